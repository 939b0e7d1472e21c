#include "games/dungeon/blueprint/crossings.h"

#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/blueprint/writing.h"
#include "games/dungeon/edges.h"
#include "games/dungeon/footing.h"

#define PLACES_IN_BYTE 8

/* A block is back in its place whenever the hero arrives, so it bars the way in. */
static guint8
walk_on_arrival (const Blueprint *blueprint, const RoomPlan *room, const Variant *variant)
{
    return blueprint_piece (blueprint, piece_when_cut (blueprint, variant->piece))->trait ==
                   TRAIT_BLOCK
               ? CELL_WALL
               : room_plan_cleared_walk (blueprint, room, variant);
}

static gboolean
can_be_stood_on (guint8 walk)
{
    return walk == CELL_FREE || walk == CELL_WATER;
}

static gboolean
may_be_stood_on (const Blueprint *blueprint, const RoomPlan *room, guint cell)
{
    const Variant *variants;
    Variant only;

    for (guint i = room_plan_list_variants (room, cell, &only, &variants); i-- > 0;)
        if (can_be_stood_on (room_plan_cleared_walk (blueprint, room, &variants[i])))
            return TRUE;
    return FALSE;
}

static guint
list_facing (const Blueprint *blueprint, const RoomPlan *room, Side side, guint place,
             Variant *only, const Variant **variants)
{
    return room_plan_list_variants (&blueprint->rooms[room->links[side]],
                                    cell_number (edge_cell (side_opposite (side), place)), only,
                                    variants);
}

static void
plan_place (const Blueprint *blueprint, RoomPlan *room, Side side, guint place)
{
    const RoomPlan *beyond = &blueprint->rooms[room->links[side]];
    const guint cell = cell_number (edge_cell (side, place));
    const gboolean is_closed = room->level->room.values[ROOM_PROPERTY_CLOSED_EDGES] ||
                               beyond->level->room.values[ROOM_PROPERTY_CLOSED_EDGES];
    const Variant *variants;
    Variant only;
    gboolean is_always_open = !is_closed, is_ever_open = FALSE;

    if (!may_be_stood_on (blueprint, room, cell))
        return;
    for (guint i = list_facing (blueprint, room, side, place, &only, &variants); i-- > 0;) {
        const guint8 walk = walk_on_arrival (blueprint, beyond, &variants[i]);

        is_always_open &= walk == CELL_FREE || (walk == CELL_WATER && room->walks[cell] == walk);
        is_ever_open |= !is_closed && can_be_stood_on (walk);
    }
    room->blocked_edges[side] |= !is_always_open << place;
    room->changing_edges[side] |= (is_ever_open && !is_always_open) << place;
}

void
crossings_plan (const Blueprint *blueprint, RoomPlan *room)
{
    for (Side side = 0; side < N_SIDES; side++)
        for (guint place = 0; room->links[side] != NO_ROOM_INDEX && place < edge_length (side);
             place++)
            plan_place (blueprint, room, side, place);
}

/* Joins it to the last instruction with these conditions, if that is for the same byte. */
static void
add_edge_change (RoomPlan *room, const GArray *conditions, Side side, guint place, gboolean blocks)
{
    const guint byte = edge_byte (side, place / PLACES_IN_BYTE);
    const guint bit = 1 << place % PLACES_IN_BYTE;
    Rule *rule = find_look_rule (room, conditions);
    Instruction *last =
        rule->instructions->len > conditions->len
            ? &g_array_index (rule->instructions, Instruction, rule->instructions->len - 1)
            : NULL;

    if (!last || last->operands[0] != byte) {
        RULE_ADD (rule, OP_EDGE, byte, 0xFF, 0);
        last = &g_array_index (rule->instructions, Instruction, rule->instructions->len - 1);
    }
    last->operands[1] &= ~bit;
    last->operands[2] |= blocks ? bit : 0;
}

static void
write_opening (const Blueprint *blueprint, RoomPlan *room, Side side, guint place,
               const Variant *facing)
{
    const guint8 walk = walk_on_arrival (blueprint, &blueprint->rooms[room->links[side]], facing);
    g_autoptr (GArray) conditions = conditions_of_terms (facing->terms, facing->n_terms);

    if (walk == CELL_FREE)
        add_edge_change (room, conditions, side, place, FALSE);
    for (guint supply = 0; walk == CELL_WATER && supply < QUEST_MAX_ITEMS; supply++) {
        const Item *item = blueprint->ledger->supplies[supply];

        if (!item || item->effect != EFFECT_WADING)
            continue;
        g_array_set_size (conditions, facing->n_terms);
        g_array_append_vals (conditions,
                             &(Instruction){ OP_IF_AT_LEAST, { supply_variable (supply), 1 } }, 1);
        add_edge_change (room, conditions, side, place, FALSE);
    }
}

/* The first rule blocks every changing place, and later ones open some again. */
void
crossings_write_rules (const Blueprint *blueprint, RoomPlan *room)
{
    g_autoptr (GArray) always = conditions_of_terms (NULL, 0);

    for (Side side = 0; side < N_SIDES; side++)
        for (guint place = 0; room->changing_edges[side] >> place; place++)
            if (room->changing_edges[side] >> place & 1)
                add_edge_change (room, always, side, place, TRUE);
    for (Side side = 0; side < N_SIDES; side++) {
        for (guint place = 0; room->changing_edges[side] >> place; place++) {
            const Variant *variants = NULL;
            Variant only;
            const guint count = room->changing_edges[side] >> place & 1
                                    ? list_facing (blueprint, room, side, place, &only, &variants)
                                    : 0;

            for (guint i = 0; i < count; i++)
                write_opening (blueprint, room, side, place, &variants[i]);
        }
    }
}
