#include "games/dungeon/blueprint/script.h"

#define USUAL_INSTRUCTIONS 8

static void
rule_free (gpointer data)
{
    Rule *rule = data;

    g_array_unref (rule->instructions);
    g_free (rule);
}

GPtrArray *
script_new (void)
{
    return g_ptr_array_new_with_free_func (rule_free);
}

Rule *
script_add_rule (GPtrArray *script, guint8 place, guint8 causes, const Record *source)
{
    Rule *rule = g_new (Rule, 1);

    *rule = (Rule){ place, causes, source, NULL,
                    g_array_sized_new (FALSE, FALSE, sizeof (Instruction), USUAL_INSTRUCTIONS) };
    g_ptr_array_add (script, rule);
    return rule;
}

void
rule_append (Rule *rule, Instruction instruction)
{
    g_array_append_val (rule->instructions, instruction);
}

void
rule_require_flag (Rule *rule, guint flag, gboolean is_set)
{
    const guint8 op = is_set ? OP_IF_SET : OP_IF_CLEAR;

    if (flag != NO_FLAG && !rule_has (rule, op, flag))
        RULE_ADD (rule, op, flag);
}

void
rule_set_flag (Rule *rule, guint flag)
{
    if (flag != NO_FLAG && !rule_has (rule, OP_SET, flag))
        RULE_ADD (rule, OP_SET, flag);
}

void
rule_give (Rule *rule, const Item *item, guint amount)
{
    if (item->supply != NO_SUPPLY)
        RULE_ADD (rule, OP_GIVE, supply_variable (item->supply), amount, item->most);
    for (guint i = 0; item->effect > EFFECT_KEY && i < MIN (amount, HALF_HEARTS_AT_MOST / 2); i++)
        RULE_ADD (rule, OP_PICK_UP, item_as_pickup (item));
}

const Instruction *
rule_instruction (const Rule *rule, guint index)
{
    return (const Instruction *) rule->instructions->data + index;
}

const Instruction *
rule_find (const Rule *rule, guint8 op)
{
    FOR_EACH_INSTRUCTION (instruction, rule)
        if (instruction->op == op)
            return instruction;
    return NULL;
}

gboolean
rule_has (const Rule *rule, guint8 op, guint operand)
{
    FOR_EACH_INSTRUCTION (instruction, rule)
        if (instruction->op == op && instruction->operands[0] == operand)
            return TRUE;
    return FALSE;
}

gboolean
rule_wins (const Rule *rule)
{
    return rule_has (rule, OP_STORE, VARIABLE (outcome));
}
