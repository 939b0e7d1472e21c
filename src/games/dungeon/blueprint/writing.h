/* Writes a blueprint's scripts. */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"

/* thing-rules.c */

/* What the room's triggers, things and cracks do. */
void write_rules_of_things (Blueprint *blueprint, RoomPlan *room);

/* A rule for one thing, while it is being written. */
typedef struct {
    Blueprint *blueprint;
    RoomPlan *room;
    const Record *thing;
    Rule *rule;
} Writer;

/* Each of these adds to the rule. The first is for the flags that reveal and remove @thing. */
void write_presence (Writer *writer, const Record *thing);
gboolean write_block_test (Writer *writer, guint cell); /* FALSE if no block can be there */
void write_speech (Writer *writer, guint property);     /* does nothing if it is empty */
void write_receipt (Writer *writer, const Item *item, guint amount); /* says what the hero got */
void write_clearing (Writer *writer, guint flag);
void write_sound (Writer *writer, guint sound);
void write_warp (Writer *writer, guint property);

/* trigger-rules.c */

void write_trigger (Writer *writer);

/* look-rules.c */

/* What makes the room match the flags. */
void write_look_rules (Blueprint *blueprint, RoomPlan *room);

/* Of Instruction. */
GArray *conditions_of_terms (const Term *terms, guint n_terms);

/* A rule for PLACE_LOOK with just these @conditions, and space for another instruction. */
Rule *find_look_rule (RoomPlan *room, const GArray *conditions);

void write_spawning (Rule *rule, const RoomPlan *room, guint monster);

/* common-rules.c */

/* What items do, in any room. */
void write_common_rules (Blueprint *blueprint);
