#include "games/dungeon/solving/prospect.h"

#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/solving/walks.h"

gboolean
reach_has_effect (const Reach *reach, Effect effect)
{
    const Item *const *items = reach->survey->blueprint->ledger->supplies;

    for (guint supply = 0; supply < QUEST_MAX_ITEMS && items[supply]; supply++)
        if (items[supply]->effect == effect && reach_count (reach, supply) > 0)
            return TRUE;
    return FALSE;
}

static gboolean
may_be (const Reach *reach, guint flag, gboolean is_set)
{
    return (reach->flags[flag] & (is_set ? MAY_BE_SET : MAY_BE_CLEAR)) != 0;
}

static gboolean
is_possible (const Reach *reach, const Variant *variant)
{
    for (guint i = 0; i < variant->n_terms; i++)
        if (!may_be (reach, variant->terms[i].flag, variant->terms[i].is_set))
            return FALSE;
    return TRUE;
}

Prospect
prospect_of (const Reach *reach, guint room)
{
    const Blueprint *blueprint = reach->survey->blueprint;
    const RoomPlan *plan = &blueprint->rooms[room];
    const RoomSurvey *surveyed = &reach->survey->rooms[room];
    Prospect prospect = { surveyed->floor, surveyed->walls, surveyed->doors };
    CellSet water = surveyed->water, clear = { 0 };

    if (!blueprint->is_adventure)
        return prospect;
    for (guint i = 0; i < plan->variants->len; i++) {
        const Variant *variant = &g_array_index (plan->variants, Variant, i);
        guint8 walk;

        if (!is_possible (reach, variant))
            continue;
        walk = room_plan_cleared_walk (blueprint, plan, variant);
        cell_set_add (STOPS_MISSILES (walk) ? &prospect.walls : &clear, variant->cell);
        if (walk == CELL_DOOR)
            cell_set_add (&prospect.doors, variant->cell);
        if (walk == CELL_FREE || walk == CELL_WATER)
            cell_set_add (walk == CELL_FREE ? &prospect.passable : &water, variant->cell);
    }
    prospect.walls = cell_set_without (prospect.walls, clear);
    if (reach_has_effect (reach, EFFECT_WADING))
        prospect.passable = cell_set_union (prospect.passable, water);
    return prospect;
}

static gboolean
is_in_line (const Reach *reach, guint room, guint target)
{
    const Prospect prospect = prospect_of (reach, room);

    for (Side side = 0; side < N_SIDES; side++) {
        for (int cell = cell_number_beside (target, side); cell != NO_CELL_NUMBER;
             cell = cell_number_beside (cell, side)) {
            if (cell_set_has (&reach->rooms[room].cells, cell))
                return TRUE;
            if (cell_set_has (&prospect.walls, cell))
                break;
        }
    }
    return FALSE;
}

static gboolean
may_be_shot (const Reach *reach, guint room, const Rule *rule, guint armed)
{
    const Ledger *ledger = reach->survey->blueprint->ledger;
    const CellSet around = cell_set_surround (reach->rooms[room].cells);

    for (guint weapon = 0; weapon < ledger->n_usable; weapon++) {
        const Item *item = ledger->supplies[weapon];
        guint move;

        if (!(item_shot (item) & rule->causes) || (rule->tool && rule->tool != item))
            continue;
        move = survey_find_move (reach->survey, room, MOVE_SHOT, weapon);
        if (move == NO_MOVE ? reach_count (reach, weapon) == 0
                            : !reach->made[move] && weapon != armed)
            continue;
        if (item->effect == EFFECT_BOMBS ? cell_set_has (&around, rule->place)
                                         : is_in_line (reach, room, rule->place))
            return TRUE;
    }
    return FALSE;
}

static gboolean
is_beside (const Reach *reach, guint room, guint cell)
{
    const CellSet near = cell_set_widen (reach->rooms[room].cells);

    return cell_set_has (&near, cell);
}

static gboolean
may_be_caused (const Reach *reach, guint room, const Rule *rule, guint armed)
{
    const gboolean by_hand = rule->causes == BY_HAND && reach_count (reach, rule->tool->supply) > 0;

    if (rule->place >= ROOM_CELLS)
        return rule->place != PLACE_LOOK;
    if (rule->causes == BY_STEP)
        return cell_set_has (&reach->rooms[room].cells, rule->place);
    if ((by_hand || rule->causes & (BY_TOUCH | BY_SWORD)) && is_beside (reach, room, rule->place))
        return TRUE;
    return may_be_shot (reach, room, rule, armed);
}

static gboolean
may_be_cleared (const Reach *reach, guint room)
{
    const RoomPlan *plan = &reach->survey->blueprint->rooms[room];
    const guint ordinary = (1U << (plan->n_monsters - plan->n_hidden)) - 1;

    return (reach->rooms[room].killed & ordinary) == ordinary;
}

static gboolean
may_hold (const Reach *reach, guint room, const Instruction *test, guint free)
{
    const guint first = test->operands[0];

    switch (test->op) {
    case OP_IF_SET:
    case OP_IF_CLEAR:
        return may_be (reach, first, test->op == OP_IF_SET);
    case OP_IF_AT_LEAST:
        return supply_of_variable (first) == NO_SUPPLY || supply_of_variable (first) == free ||
               reach_count (reach, supply_of_variable (first)) >= test->operands[1];
    case OP_IF_BELOW:
        return first != VARIABLE (n_alive) || may_be_cleared (reach, room);
    default:
        return TRUE;
    }
}

gboolean
rule_may_run (const Reach *reach, guint room, const Rule *rule, guint free, guint armed)
{
    FOR_EACH_INSTRUCTION (instruction, rule) {
        /* A block gets to a cell only if he can. A thing's own cell is tested for a bush. */
        if (instruction->op == OP_IF_TILE && instruction->operands[0] != rule->place &&
            !is_beside (reach, room, instruction->operands[0]))
            return FALSE;
        if (!may_hold (reach, room, instruction, free))
            return FALSE;
    }
    return may_be_caused (reach, room, rule, armed);
}
