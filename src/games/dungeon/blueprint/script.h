/* A script before it is encoded. Its instructions are those of adventure/quest.h, but that a tile
 * is a piece, a page is a whole text, and a room is the index of a level. */
#pragma once

#include "games/dungeon/adventure/quest.h"
#include "games/dungeon/blueprint/ledger.h"

#define MOST_OPERANDS 4

/* Shows a room's story cards. Its operand is the room. */
#define OP_CARD N_OPS

typedef struct {
    guint8 op;
    guint operands[MOST_OPERANDS]; /* those of OP_ASK are the question, and the reply to a no */
} Instruction;

typedef struct {
    guint8 place;
    guint8 causes;
    const Record *source; /* the thing that it was written for, or NULL */
    const Item *tool;     /* the only item that causes it, or NULL */
    GArray *instructions; /* of Instruction */
} Rule;

/* A script is an array of Rules, which it frees. */
GPtrArray *script_new (void);
Rule *script_add_rule (GPtrArray *script, guint8 place, guint8 causes, const Record *source);

#define RULE_ADD(rule, op, ...) rule_append (rule, (Instruction){ op, { __VA_ARGS__ } })
void rule_append (Rule *rule, Instruction instruction);

/* These do nothing with NO_FLAG. */
void rule_require_flag (Rule *rule, guint flag, gboolean is_set);
void rule_set_flag (Rule *rule, guint flag);

void rule_give (Rule *rule, const Item *item, guint amount);

const Instruction *rule_instruction (const Rule *rule, guint index);

/* The first instruction with @op, or NULL. */
const Instruction *rule_find (const Rule *rule, guint8 op);

/* Whether the rule has an instruction with @op and this first operand. */
gboolean rule_has (const Rule *rule, guint8 op, guint operand);

gboolean rule_wins (const Rule *rule);

#define FOR_EACH_INSTRUCTION(instruction, rule)                                                    \
    for (const Instruction *(instruction) = (const Instruction *) (rule)->instructions->data;      \
         (instruction) < rule_instruction (rule, (rule)->instructions->len); (instruction)++)
