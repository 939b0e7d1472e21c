#include "games/dungeon/solving/options.h"

#include "games/dungeon/edges.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/solving/pushing.h"
#include "games/dungeon/solving/survey.h"

#define TICKS_PER_CELL (CELL_SIZE / 2)
#define TICKS_PER_DEED 6
#define TICKS_PER_PUSH 16
#define TICKS_PER_MONSTER 40

/* The hero's view of the room. */
typedef struct {
    Options *options;
    const Actor *actor;
    const RoomPlan *room;
    const RoomTerrain *terrain;
    guint16 distances[ROOM_CELLS];
} Lookout;

static void
pushes_unref (gpointer pushes)
{
    if (pushes)
        g_array_unref (pushes);
}

Options
options_new (void)
{
    return (Options){ g_array_new (FALSE, FALSE, sizeof (Deed)),
                      g_array_new (FALSE, FALSE, sizeof (Option)),
                      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, pushes_unref) };
}

void
options_clear (Options *options)
{
    g_array_unref (options->deeds);
    g_array_unref (options->options);
    g_hash_table_unref (options->puzzles);
}

static void
add_deeds (const Lookout *lookout, const Deed *deeds, guint count, guint n_ticks)
{
    Options *options = lookout->options;

    g_array_append_vals (options->options, &(Option){ options->deeds->len, count, n_ticks }, 1);
    g_array_append_vals (options->deeds, deeds, count);
}

static guint
distance_to (const Lookout *lookout, int cell)
{
    return cell == NO_CELL_NUMBER ? NO_WALK : lookout->distances[cell];
}

static void
add_deed (const Lookout *lookout, Deed deed)
{
    if (distance_to (lookout, deed.cell) != NO_WALK)
        add_deeds (lookout, &deed, 1,
                   TICKS_PER_DEED + distance_to (lookout, deed.cell) * TICKS_PER_CELL);
}

/* Does it facing @target, from the nearest cell beside it. Returns whether there is one. */
static gboolean
add_deed_beside (const Lookout *lookout, guint target, DeedKind kind, guint8 item)
{
    Deed best = { 0 };
    guint least = NO_WALK;

    for (Side side = 0; side < N_SIDES; side++) {
        const int cell = cell_number_beside (target, side);

        if (distance_to (lookout, cell) < least) {
            least = distance_to (lookout, cell);
            best = (Deed){ kind, cell, OPPOSITE (side), item };
        }
    }
    if (least != NO_WALK)
        add_deed (lookout, best);
    return least != NO_WALK;
}

/* Ways out */

static gboolean
may_open (Side side)
{
    return dungeon.links[side] != NO_ROOM &&
           (!(dungeon.closed_sides >> side & 1) ||
            (dungeon.locked_sides >> side & 1 && dungeon.keys > 0));
}

/* One crossing for each stretch of the edge, as another may lead somewhere else. */
static void
add_crossings (const Lookout *lookout, Side side)
{
    int best = NO_CELL_NUMBER;

    for (guint place = 0; place <= edge_length (side); place++) {
        const int cell = place < edge_length (side) && !IS_EDGE_BLOCKED (dungeon, side, place)
                             ? cell_number (edge_cell (side, place))
                             : NO_CELL_NUMBER;

        if (distance_to (lookout, cell) < distance_to (lookout, best))
            best = cell;
        if (distance_to (lookout, cell) == NO_WALK && best != NO_CELL_NUMBER) {
            add_deed (lookout, (Deed){ DEED_WALK, best, side });
            best = NO_CELL_NUMBER;
        }
    }
}

static void
add_exits (const Lookout *lookout)
{
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        if (dungeon.cells[cell] & CELL_DOOR && may_open (SIDE_OF_DOOR (dungeon.cells[cell])))
            add_deed_beside (lookout, cell, DEED_WALK, 0);
    for (Side side = 0; side < N_SIDES; side++)
        if (may_open (side))
            add_crossings (lookout, side);
}

/* Things */

static gboolean
can_fire (const Ledger *ledger, const Item *weapon)
{
    const Item *ammunition = ledger_find_ammunition (ledger, weapon);

    return dungeon.carried[weapon->supply] > 0 &&
           (!ammunition || VARIABLES_OF (dungeon)[supply_variable (ammunition->supply)] > 0);
}

static void
add_bombing (const Lookout *lookout, guint target, guint8 bombs)
{
    const CellSet around = cell_set_surround (cell_set_of (target));
    guint best = target;

    FOR_EACH_CELL (cell, &around)
        if (lookout->distances[cell] < lookout->distances[best])
            best = cell;
    add_deed (lookout, (Deed){ DEED_USE, best, .item = bombs });
}

/* From each side, and from as near as he can get. */
static void
add_shots (const Lookout *lookout, guint target, guint8 weapon)
{
    for (Side side = 0; side < N_SIDES; side++) {
        int cell = cell_number_beside (target, side);

        while (cell != NO_CELL_NUMBER && distance_to (lookout, cell) == NO_WALK &&
               !STOPS_MISSILES (dungeon.cells[cell]))
            cell = cell_number_beside (cell, side);
        if (cell != NO_CELL_NUMBER)
            add_deed (lookout, (Deed){ DEED_USE, cell, OPPOSITE (side), weapon });
    }
}

static void
add_causes (const Lookout *lookout, const Rule *rule)
{
    const Ledger *ledger = lookout->actor->blueprint->ledger;
    const gboolean is_free = !(dungeon.cells[rule->place] & CELL_WALK);

    if (rule->causes & BY_STEP && cell_set_has (&lookout->terrain->floor, rule->place))
        add_deed_beside (lookout, rule->place, DEED_WALK, 0);
    if (rule->causes == BY_HAND && dungeon.carried[rule->tool->supply] > 0)
        add_deed_beside (lookout, rule->place, DEED_USE, rule->tool->number);
    if ((rule->causes & BY_TOUCH && !is_free &&
         add_deed_beside (lookout, rule->place, DEED_TOUCH, 0)) ||
        (rule->causes & BY_SWORD && add_deed_beside (lookout, rule->place, DEED_SWING, 0)))
        return;
    for (guint supply = 0; supply < ledger->n_usable; supply++) {
        const Item *weapon = ledger->supplies[supply];

        if (!(item_shot (weapon) & rule->causes) || (rule->tool && rule->tool != weapon) ||
            !can_fire (ledger, weapon))
            continue;
        if (weapon->effect == EFFECT_BOMBS)
            add_bombing (lookout, rule->place, weapon->number);
        else
            add_shots (lookout, rule->place, weapon->number);
    }
}

static void
add_puzzle (const Lookout *lookout, PushGoal goal)
{
    const RoomTerrain *terrain = lookout->terrain;
    const CellSet region = terrain_find_region (terrain, walker_cell (HERO));
    const guint64 key = digest_bytes (
        digest_bytes (cell_set_next (&region, 0), terrain, sizeof *terrain), &goal, sizeof goal);
    gpointer known;
    const GArray *pushes;

    if (!g_hash_table_lookup_extended (lookout->options->puzzles, &key, NULL, &known)) {
        known = pushing_solve (terrain, walker_cell (HERO), &goal, &lookout->actor->search->effort);
        g_hash_table_insert (lookout->options->puzzles, g_memdup2 (&key, sizeof key), known);
    }
    if ((pushes = known) && pushes->len > 0)
        add_deeds (lookout, (const Deed *) pushes->data, pushes->len, pushes->len * TICKS_PER_PUSH);
}

static gboolean
is_under_bush (guint cell)
{
    quest_cell = cell;
    return (quest_trait () & TRAIT_KIND) == TRAIT_BUSH;
}

/* For a rule whose other conditions hold: cuts the bush over it, or pushes the blocks for it. */
static void
add_preparations (const Lookout *lookout, const Rule *rule)
{
    PushGoal goal = { 0 };

    FOR_EACH_INSTRUCTION (test, rule) {
        if (test->op != OP_IF_TILE)
            continue;
        if (is_under_bush (test->operands[0])) {
            add_deed_beside (lookout, test->operands[0], DEED_SWING, 0);
            return;
        }
        if (test->operands[0] != rule->place)
            cell_set_add (&goal.covered, test->operands[0]);
    }
    if (rule->place < ROOM_CELLS)
        goal.reached = cell_set_widen (cell_set_of (rule->place));
    if (!cell_set_is_empty (goal.covered))
        add_puzzle (lookout, goal);
}

/* Returns the cells that have a rule that could do something. */
static CellSet
add_things (const Lookout *lookout)
{
    const Blueprint *blueprint = lookout->actor->blueprint;
    CellSet cells = { 0 };

    for (guint i = 0; i < lookout->room->script->len; i++) {
        const Rule *rule = lookout->room->script->pdata[i];

        if (!rule_has_effects (rule) || !rule_is_live (blueprint, lookout->room, rule, FALSE))
            continue;
        if (rule->place < ROOM_CELLS)
            cell_set_add (&cells, rule->place);
        if (!rule_is_live (blueprint, lookout->room, rule, TRUE))
            add_preparations (lookout, rule);
        else if (rule->place < ROOM_CELLS)
            add_causes (lookout, rule);
    }
    return cells;
}

/* Pushes blocks aside to get to each part of the floor that they cut off, and to any cell under one
 * from which he could leave or reach one of @things. */
static void
add_shoves (const Lookout *lookout, CellSet things)
{
    const RoomTerrain *terrain = lookout->terrain;
    const CellSet region = terrain_find_region (terrain, walker_cell (HERO));
    RoomTerrain cleared = *terrain;
    CellSet beyond, parts;

    cleared.floor = cell_set_union (terrain->floor, terrain->blocks);
    beyond = cell_set_without (terrain_find_region (&cleared, walker_cell (HERO)), region);
    for (parts = cell_set_without (beyond, terrain->blocks); !cell_set_is_empty (parts);) {
        const CellSet part = cell_set_spread (cell_set_of (cell_set_next (&parts, 0)), parts);

        add_puzzle (lookout, (PushGoal){ .reached = part });
        parts = cell_set_without (parts, part);
    }
    beyond = cell_set_intersection (beyond, terrain->blocks);
    FOR_EACH_CELL (block, &beyond) {
        for (Side side = 0; side < N_SIDES; side++) {
            const int beside = cell_number_beside (block, side);

            if (beside == NO_CELL_NUMBER || dungeon.cells[beside] & CELL_DOOR ||
                cell_set_has (&things, beside) || cell_set_has (&things, block)) {
                add_puzzle (lookout, (PushGoal){ .reached = cell_set_of (block) });
                break;
            }
        }
    }
}

/* Items and monsters */

static void
add_items (const Lookout *lookout, gboolean is_at_hand)
{
    for (guint i = 0; i <= REWARD; i++)
        if (dungeon_can_use (dungeon.item[i]) && (is_at_hand || dungeon.item[i] != ITEM_HEART))
            add_deed (lookout, (Deed){ DEED_TAKE, dungeon.item_cell[i] });
}

static gboolean
is_worth_clearing (const Lookout *lookout)
{
    const Blueprint *blueprint = lookout->actor->blueprint;

    for (guint i = 0; i < lookout->room->script->len; i++) {
        const Rule *rule = lookout->room->script->pdata[i];

        if (rule_has (rule, OP_IF_BELOW, VARIABLE (n_alive)) &&
            rule_is_live (blueprint, lookout->room, rule, FALSE))
            return TRUE;
    }
    return dungeon.special & (SPECIAL_SHUT | SPECIAL_REWARD) || blueprint->ledger->drops->len > 0;
}

static guint8
find_missile_weapon (const Ledger *ledger)
{
    guint8 number = 0;

    for (guint supply = 0; supply < ledger->n_usable; supply++) {
        const Item *weapon = ledger->supplies[supply];

        if (item_shot (weapon) & (number ? SHOT_ARROW : SHOT_ARROW | SHOT_BOOMERANG) &&
            can_fire (ledger, weapon))
            number = weapon->number;
    }
    return number;
}

/* A monster that began in a wall may come out of it. */
static void
add_fights (const Lookout *lookout)
{
    const guint8 weapon = find_missile_weapon (lookout->actor->blueprint->ledger);
    guint alive = 0, near = 0, bosses = 0;

    for (guint i = 0; i < DUNGEON_MAX_MONSTERS; i++) {
        if (dungeon.monster_state[i] == MONSTER_ABSENT || dungeon.monster_state[i] == MONSTER_DYING)
            continue;
        alive |= 1 << i;
        bosses |= WINS_WHEN_KILLED (dungeon.monster_type[i]) << i;
        if (lookout->distances[walker_cell (i)] != NO_WALK ||
            dungeon.cells[walker_cell (i)] & CELL_WALK ||
            cell_set_has (&lookout->terrain->eventful, walker_cell (i)))
            near |= 1 << i;
    }
    if (bosses & near || (bosses && weapon))
        alive = bosses & near ? bosses & near : bosses;
    else if (!is_worth_clearing (lookout))
        return;
    if (alive & near)
        add_deeds (lookout, &(Deed){ DEED_FIGHT, .monsters = alive & near }, 1,
                   __builtin_popcount (alive & near) * TICKS_PER_MONSTER);
    else if (alive && weapon)
        add_deeds (lookout, &(Deed){ DEED_FIGHT, .item = weapon, .monsters = alive }, 1,
                   __builtin_popcount (alive) * 4 * TICKS_PER_MONSTER);
}

void
options_list (Options *options, const Actor *actor, const RoomTerrain *terrain, gboolean is_at_hand)
{
    Lookout lookout = { options, actor, actor_room (actor), terrain };
    CellSet things;

    g_array_set_size (options->options, 0);
    terrain_measure_walks (terrain, walker_cell (HERO), lookout.distances);
    add_exits (&lookout);
    things = add_things (&lookout);
    if (!cell_set_is_empty (terrain->blocks))
        add_shoves (&lookout, things);
    add_items (&lookout, is_at_hand);
    add_fights (&lookout);
}
