#include "games/dungeon/solving/survey.h"

#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/edges.h"
#include "games/dungeon/footing.h"

const Move *
survey_move (const Survey *survey, guint index)
{
    return &g_array_index (survey->moves, Move, index);
}

const Rule *
survey_rule_of_move (const Survey *survey, const Move *move)
{
    return survey->blueprint->rooms[move->room].script->pdata[move->what];
}

guint
survey_find_move (const Survey *survey, guint room, MoveKind kind, guint what)
{
    for (guint i = survey->rooms[room].first_move;
         i < survey->moves->len && survey_move (survey, i)->room == room; i++)
        if (survey_move (survey, i)->kind == kind && survey_move (survey, i)->what == what)
            return i;
    return NO_MOVE;
}

gboolean
rule_is_once (const Blueprint *blueprint, const Rule *rule)
{
    FOR_EACH_INSTRUCTION (instruction, rule)
        if (instruction->op == OP_IF_CLEAR && rule_has (rule, OP_SET, instruction->operands[0]) &&
            !ledger_flag (blueprint->ledger, instruction->operands[0])->is_cleared)
            return TRUE;
    return FALSE;
}

gboolean
rule_has_effects (const Rule *rule)
{
    static const guint8 effects[] = { OP_SET, OP_CLEAR, OP_GIVE, OP_TAKE, OP_PICK_UP, OP_WARP };

    FOR_EACH_INSTRUCTION (instruction, rule)
        if (memchr (effects, instruction->op, sizeof effects))
            return rule->place != PLACE_LOOK;
    return rule_wins (rule);
}

gboolean
room_has_ending (const RoomPlan *room)
{
    for (guint i = 0; i < room->n_monsters; i++)
        if (WINS_WHEN_KILLED (room->monsters[i].type))
            return TRUE;
    for (guint i = 0; i < room->script->len; i++)
        if (rule_wins (room->script->pdata[i]))
            return TRUE;
    return FALSE;
}

gboolean
survey_has_ending (const Survey *survey)
{
    FOR_EACH_ROOM (room, survey->blueprint)
        if (room_has_ending (room))
            return TRUE;
    return FALSE;
}

/* Arrivals */

static guint8
with_side (guint8 walk, guint cell)
{
    return walk == CELL_DOOR ? walk | dungeon_side_of_door (cell) << 5 : walk;
}

/* Asks the rulebook where the hero arrives among its `cells`. If that cell may be blocked, it asks
 * again without it. */
static CellSet
ask_for_arrivals (CellSet changing)
{
    CellSet arrivals = { 0 };

    for (;;) {
        const guint8 cell = dungeon_find_arrival ();

        if (dungeon.cells[cell] != CELL_FREE)
            return cell_set_everything (); /* as there is no floor, he is left in some wall */
        cell_set_add (&arrivals, cell);
        if (!cell_set_has (&changing, cell))
            return arrivals;
        dungeon.cells[cell] = CELL_WALL;
    }
}

/* Tries it with no changing door, and then with each. */
static CellSet
work_out_arrivals (const Blueprint *blueprint, const RoomPlan *room)
{
    CellSet changing = { 0 }, free = { 0 }, doors = { 0 }, arrivals = { 0 };

    for (guint i = 0; i < room->variants->len; i++) {
        const Variant *variant = &g_array_index (room->variants, Variant, i);
        const guint8 walk = blueprint_piece (blueprint, variant->piece)->walk;

        if (walk == CELL_FREE)
            cell_set_add (&free, variant->cell);
        else
            cell_set_add (&changing, variant->cell);
        if (walk == CELL_DOOR)
            cell_set_add (&doors, variant->cell);
    }
    for (int door = NO_CELL_NUMBER;;) {
        for (guint cell = 0; cell < ROOM_CELLS; cell++) {
            if (cell_set_has (&free, cell))
                dungeon.cells[cell] = CELL_FREE;
            else
                dungeon.cells[cell] = cell_set_has (&changing, cell)
                                          ? CELL_WALL
                                          : with_side (room->walks[cell], cell);
        }
        if (door != NO_CELL_NUMBER)
            dungeon.cells[door] = with_side (CELL_DOOR, door);
        arrivals = cell_set_union (arrivals, ask_for_arrivals (changing));
        if ((door = cell_set_next (&doors, door + 1)) == NO_CELL_NUMBER)
            return arrivals;
    }
}

CellSet
survey_find_arrivals (const Survey *survey, guint room, Side leaving, guint place)
{
    RoomSurvey *surveyed = &survey->rooms[room];
    CellSet *arrivals;

    if (!surveyed->arrivals)
        surveyed->arrivals = g_new0 (CellSet, N_SIDES * ROOM_COLUMNS);
    arrivals = &surveyed->arrivals[leaving * ROOM_COLUMNS + place];
    if (cell_set_is_empty (*arrivals)) {
        const DungeonState saved = dungeon;
        const guint8 cell = cell_number (edge_cell (leaving, place));

        dungeon.leaving = leaving;
        dungeon.x[HERO] = X_OF (cell);
        dungeon.y[HERO] = Y_OF (cell);
        *arrivals = work_out_arrivals (survey->blueprint, &survey->blueprint->rooms[room]);
        dungeon = saved;
    }
    return *arrivals;
}

/* Making a survey */

static void
survey_cells (const Blueprint *blueprint, const RoomPlan *room, RoomSurvey *surveyed)
{
    CellSet changing = { 0 };

    for (guint i = 0; i < room->variants->len; i++)
        cell_set_add (&changing, g_array_index (room->variants, Variant, i).cell);
    for (guint cell = 0; cell < ROOM_CELLS; cell++) {
        const guint8 walk =
            blueprint->is_adventure
                ? room_plan_cleared_walk (blueprint, room, &(Variant){ cell, room->pieces[cell] })
                : room->walks[cell];

        if (cell_set_has (&changing, cell))
            continue;
        if (walk == CELL_FREE)
            cell_set_add (&surveyed->floor, cell);
        if (walk == CELL_WATER)
            cell_set_add (&surveyed->water, cell);
        if (walk == CELL_DOOR)
            cell_set_add (&surveyed->doors, cell);
        if (STOPS_MISSILES (walk))
            cell_set_add (&surveyed->walls, cell);
    }
}

static gboolean
is_ammunition (const Ledger *ledger, guint supply)
{
    for (guint weapon = 0; weapon < ledger->n_usable; weapon++) {
        const Item *ammunition = ledger_find_ammunition (ledger, ledger->supplies[weapon]);

        if (ammunition && ammunition->supply == supply)
            return TRUE;
    }
    return FALSE;
}

/* A ware that never sells out can be bought until the hero can carry no more. */
static guint
count_sure_times (const Blueprint *blueprint, const Rule *rule)
{
    const Instruction *gift = rule_find (rule, OP_GIVE);

    if (rule->source->kind != &ware_kind || !record_value (rule->source, WARE_IS_ENDLESS))
        return 1;
    if (!gift || is_ammunition (blueprint->ledger, supply_of_variable (gift->operands[0])))
        return ENDLESSLY;
    return (gift->operands[2] + gift->operands[1] - 1) / gift->operands[1];
}

static guint
add_move (Survey *survey, Move move)
{
    return g_array_append_val (survey->moves, move)->len - 1;
}

static guint
add_move_for_rule (Survey *survey, guint room, guint index, const gboolean *is_spent)
{
    const Rule *rule = survey->blueprint->rooms[room].script->pdata[index];
    const Instruction *taking = rule_find (rule, OP_TAKE);
    Move move = { MOVE_RULE, room, index, NO_SUPPLY, .sure_times = 1 };

    if (!rule_has_effects (rule))
        return NO_MOVE;
    FOR_EACH_INSTRUCTION (test, rule) {
        const guint supply =
            test->op == OP_IF_AT_LEAST ? supply_of_variable (test->operands[0]) : NO_SUPPLY;

        if (supply != NO_SUPPLY)
            survey->most_asked[supply] = MAX (survey->most_asked[supply], test->operands[1]);
        if (supply == NO_SUPPLY ||
            (taking && memcmp (taking->operands, test->operands, sizeof test->operands) == 0))
            continue;
        survey->kept[supply] = MAX (survey->kept[supply], test->operands[1]);
        if (is_spent[supply])
            move.supply = supply;
    }
    if (taking)
        move = (Move){ MOVE_RULE,
                       room,
                       index,
                       supply_of_variable (taking->operands[0]),
                       taking->operands[1],
                       !rule_is_once (survey->blueprint, rule),
                       count_sure_times (survey->blueprint, rule) };
    return move.supply == NO_SUPPLY ? NO_MOVE : add_move (survey, move);
}

static gboolean
answers_to (const RoomPlan *room, guint8 cause)
{
    for (guint i = 0; i < room->script->len; i++) {
        const Rule *rule = room->script->pdata[i];

        if (rule->place < ROOM_CELLS && rule->causes & cause)
            return TRUE;
    }
    return FALSE;
}

static void
add_moves (Survey *survey, guint index, const gboolean *is_spent)
{
    const Ledger *ledger = survey->blueprint->ledger;
    const RoomPlan *room = &survey->blueprint->rooms[index];

    survey->rooms[index].first_rule = survey->moves_of_rules->len;
    survey->rooms[index].first_move = survey->moves->len;
    for (Side side = 0; side < N_SIDES; side++)
        if (room->special >> SPECIAL_LOCKS_SHIFT >> side & 1 && room->links[side] != NO_ROOM_INDEX)
            add_move (survey, (Move){ MOVE_LOCK, index, side, SUPPLY_KEYS, 1, FALSE, 1 });
    for (guint i = 0; i < room->script->len; i++)
        g_array_append_vals (survey->moves_of_rules,
                             &(guint){ add_move_for_rule (survey, index, i, is_spent) }, 1);
    for (guint weapon = 0; weapon < ledger->n_usable; weapon++) {
        const Item *ammunition = ledger_find_ammunition (ledger, ledger->supplies[weapon]);

        if (ammunition && answers_to (room, item_shot (ledger->supplies[weapon])))
            add_move (survey, (Move){ MOVE_SHOT, index, weapon, ammunition->supply, 1, FALSE, 1 });
        if (ammunition && index == survey->start)
            add_move (survey,
                      (Move){ MOVE_WASTE, index, weapon, ammunition->supply, 0, FALSE, ENDLESSLY });
    }
}

static void
find_what_is_spent (Survey *survey, gboolean *is_spent)
{
    const Ledger *ledger = survey->blueprint->ledger;

    FOR_EACH_ROOM (room, survey->blueprint) {
        is_spent[SUPPLY_KEYS] |= room->special >> SPECIAL_LOCKS_SHIFT != 0;
        for (guint i = 0; i < room->script->len; i++) {
            const Instruction *taking = rule_find (room->script->pdata[i], OP_TAKE);

            if (taking)
                is_spent[supply_of_variable (taking->operands[0])] = TRUE;
        }
    }
    for (guint supply = 0; supply < QUEST_MAX_ITEMS; supply++) {
        const Item *item = ledger->supplies[supply];

        is_spent[supply] |= is_ammunition (ledger, supply);
        survey->kept[supply] = item && (item->number || item->effect == EFFECT_WADING);
    }
}

Survey *
survey_new (const Project *project)
{
    Blueprint *blueprint = blueprint_new (project);
    const guint start = blueprint_find_start_room (blueprint);
    Survey *survey = g_new (Survey, 1);
    gboolean is_spent[N_SUPPLIES] = { FALSE };

    *survey = (Survey){ blueprint,
                        start,
                        room_plan_find_start (blueprint, &blueprint->rooms[start]),
                        g_new0 (RoomSurvey, blueprint->n_rooms),
                        g_array_new (FALSE, FALSE, sizeof (Move)),
                        g_array_new (FALSE, FALSE, sizeof (guint)) };
    find_what_is_spent (survey, is_spent);
    for (guint supply = 0; supply < N_SUPPLIES; supply++)
        survey->most_asked[supply] = 1;
    for (guint i = 0; i < blueprint->n_rooms; i++) {
        survey_cells (blueprint, &blueprint->rooms[i], &survey->rooms[i]);
        add_moves (survey, i, is_spent);
    }
    return survey;
}

void
survey_free (Survey *survey)
{
    for (guint i = 0; i < survey->blueprint->n_rooms; i++)
        g_free (survey->rooms[i].arrivals);
    g_free (survey->rooms);
    g_array_unref (survey->moves);
    g_array_unref (survey->moves_of_rules);
    blueprint_free (survey->blueprint);
    g_free (survey);
}
