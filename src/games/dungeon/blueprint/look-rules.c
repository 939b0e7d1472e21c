#include "games/dungeon/blueprint/crossings.h"
#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/blueprint/writing.h"
#include "games/words/stories.h"

#define MOST_LOOK_INSTRUCTIONS 48 /* so that a rule's size fits in a byte */

GArray *
conditions_of_terms (const Term *terms, guint n_terms)
{
    GArray *conditions = g_array_new (FALSE, FALSE, sizeof (Instruction));

    for (guint i = 0; i < n_terms; i++)
        g_array_append_vals (
            conditions,
            &(Instruction){ terms[i].is_set ? OP_IF_SET : OP_IF_CLEAR, { terms[i].flag } }, 1);
    return conditions;
}

static gboolean
has_just_conditions (const Rule *rule, const GArray *conditions)
{
    for (guint i = 0; i < conditions->len; i++) {
        const Instruction *wanted = &g_array_index (conditions, Instruction, i);

        if (i == rule->instructions->len || rule_instruction (rule, i)->op != wanted->op ||
            rule_instruction (rule, i)->operands[0] != wanted->operands[0])
            return FALSE;
    }
    return rule->instructions->len > conditions->len &&
           rule_instruction (rule, conditions->len)->op > OP_IF_BELOW;
}

Rule *
find_look_rule (RoomPlan *room, const GArray *conditions)
{
    Rule *rule;

    for (guint i = 0; i < room->script->len; i++) {
        rule = room->script->pdata[i];
        if (rule->place == PLACE_LOOK && rule->instructions->len < MOST_LOOK_INSTRUCTIONS &&
            has_just_conditions (rule, conditions))
            return rule;
    }
    rule = script_add_rule (room->script, PLACE_LOOK, BY_ANYTHING, NULL);
    g_array_append_vals (rule->instructions, conditions->data, conditions->len);
    return rule;
}

/* Whether play can lead from one variant of a cell to the other. */
static gboolean
can_become (const Blueprint *blueprint, const Variant *from, const Variant *to)
{
    for (const Term *was = from->terms; was < from->terms + from->n_terms; was++)
        for (const Term *now = to->terms; now < to->terms + to->n_terms; now++)
            if (was->flag == now->flag && was->is_set && !now->is_set &&
                !ledger_flag (blueprint->ledger, was->flag)->is_cleared)
                return FALSE;
    return TRUE;
}

static void
add_swap (RoomPlan *room, const Variant *to, guint old_piece, guint new_piece)
{
    const Term *last = &to->terms[to->n_terms - 1];
    const Instruction swap = { last->is_set ? OP_SWAP_IF_SET : OP_SWAP_IF_CLEAR,
                               { last->flag, to->cell, old_piece, new_piece } };
    g_autoptr (GArray) conditions = conditions_of_terms (to->terms, to->n_terms - 1);
    Rule *rule = find_look_rule (room, conditions);

    FOR_EACH_INSTRUCTION (other, rule)
        if (other->op == swap.op &&
            memcmp (other->operands, swap.operands, sizeof swap.operands) == 0)
            return;
    rule_append (rule, swap);
}

/* The hero may have cut a bush or pushed a block off, so what lies under those changes too. */
static void
write_change (const Blueprint *blueprint, RoomPlan *room, const Variant *from, const Variant *to)
{
    for (guint old_piece = from->piece, new_piece = to->piece; old_piece != new_piece;) {
        const Piece *old = blueprint_piece (blueprint, old_piece);
        const Piece *new = blueprint_piece (blueprint, new_piece);

        add_swap (room, to, old_piece, new_piece);
        if (old->trait != TRAIT_BUSH && old->trait != TRAIT_BLOCK)
            return;
        old_piece = old->turns_into;
        if (new->trait == old->trait)
            new_piece = new->turns_into;
    }
}

static void
write_changes (const Blueprint *blueprint, RoomPlan *room)
{
    const Variant *variants = (const Variant *) room->variants->data;

    for (guint to = 0; to < room->variants->len; to++)
        for (guint from = 0; from < room->variants->len; from++)
            if (variants[from].cell == variants[to].cell &&
                can_become (blueprint, &variants[from], &variants[to]))
                write_change (blueprint, room, &variants[from], &variants[to]);
}

void
write_spawning (Rule *rule, const RoomPlan *room, guint monster)
{
    const Monster *hidden = &room->monsters[monster];

    if (hidden->flag != NO_FLAG)
        RULE_ADD (rule, OP_SPAWN, monster, hidden->cell, hidden->type);
    if (room->giant == (int) monster)
        RULE_ADD (rule, OP_GIANT, monster);
}

static void
write_monsters (RoomPlan *room)
{
    for (guint i = 0; i < room->n_monsters; i++) {
        const Term term = { room->monsters[i].flag, TRUE };
        g_autoptr (GArray) conditions = conditions_of_terms (&term, term.flag != NO_FLAG);

        if (term.flag != NO_FLAG || room->giant == (int) i)
            write_spawning (find_look_rule (room, conditions), room, i);
    }
}

static void
write_card (Blueprint *blueprint, RoomPlan *room)
{
    const guint seen = ledger_get_flag (blueprint->ledger, room->level->id, ROLE_CARD);
    Rule *rule = script_add_rule (room->script, PLACE_LOOK, BY_ANYTHING, NULL);

    rule_require_flag (rule, seen, FALSE);
    rule_set_flag (rule, seen);
    RULE_ADD (rule, OP_CARD, room - blueprint->rooms);
}

void
write_look_rules (Blueprint *blueprint, RoomPlan *room)
{
    crossings_write_rules (blueprint, room);
    write_changes (blueprint, room);
    write_monsters (room);
    if (stories_have_card (blueprint->project, room->level))
        write_card (blueprint, room);
}
