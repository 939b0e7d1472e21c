/* The part of reach.h that moves the hero about. */
#include "games/dungeon/edges.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/solving/prospect.h"

/* The rooms that are waiting to be explored. */
typedef struct {
    Reach *reach;
    GArray *waiting;
} Explorer;

void
reach_enter (Reach *reach, guint room, CellSet cells)
{
    reach->rooms[room].cells = cell_set_union (reach->rooms[room].cells, cells);
    reach->rooms[room].is_stale = TRUE;
}

static void
arrive (Explorer *explorer, guint room, CellSet cells, guint8 unlocked)
{
    RoomReach *there = &explorer->reach->rooms[room];

    unlocked &= explorer->reach->survey->blueprint->rooms[room].special >> SPECIAL_LOCKS_SHIFT;
    if (cell_set_is_empty (cells) || (cell_set_is_empty (cell_set_without (cells, there->cells)) &&
                                      !(unlocked & ~there->unlocked)))
        return;
    there->unlocked |= unlocked;
    reach_enter (explorer->reach, room, cells);
    g_array_append_val (explorer->waiting, room);
}

/* A cell in a wall counts once the room is reached: the sword may reach in, or a monster walk out.
 */
static gboolean
gets_to (const Reach *reach, guint room, const Prospect *prospect, guint cell)
{
    return cell_set_has (&reach->rooms[room].cells, cell) ||
           (!cell_set_has (&prospect->passable, cell) && reach_has_room (reach, room));
}

gboolean
reach_gets_to (const Reach *reach, guint room, guint cell)
{
    const Prospect prospect = prospect_of (reach, room);

    return gets_to (reach, room, &prospect, cell);
}

/* Where a monster might be struck by his boomerang, arrows or bombs. */
static CellSet
find_line_of_fire (const Reach *reach, guint room, const Prospect *prospect)
{
    CellSet cells = reach->rooms[room].cells;

    if (reach_has_effect (reach, EFFECT_BOOMERANG) || reach_has_effect (reach, EFFECT_BOW))
        cells = cell_set_spread (cells, cell_set_without (cell_set_everything (), prospect->walls));
    else if (!reach_has_effect (reach, EFFECT_BOMBS))
        return (CellSet){ 0 };
    return cell_set_spread (cell_set_intersection (cell_set_surround (cells), prospect->passable),
                            prospect->passable);
}

static void
fight (Reach *reach, guint room, const Prospect *prospect)
{
    const RoomPlan *plan = &reach->survey->blueprint->rooms[room];
    const CellSet exposed = find_line_of_fire (reach, room, prospect);

    for (guint i = 0; i < plan->n_monsters; i++) {
        const Monster *monster = &plan->monsters[i];

        if ((monster->flag == NO_FLAG || reach->flags[monster->flag] & MAY_BE_SET) &&
            (plan->giant == (int) i || gets_to (reach, room, prospect, monster->cell) ||
             cell_set_has (&exposed, monster->cell))) {
            reach->rooms[room].killed |= 1 << i;
            reach->wins |= WINS_WHEN_KILLED (monster->type);
        }
    }
}

int
reach_find_jailer (const Reach *reach, guint room)
{
    const RoomPlan *plan = &reach->survey->blueprint->rooms[room];

    for (guint i = 0; plan->special & SPECIAL_SHUT && i < plan->n_monsters - plan->n_hidden; i++)
        if (!(reach->rooms[room].killed >> i & 1))
            return (int) i;
    return -1;
}

/* A rule that is a move takes him on only once that has been made. */
static void
follow_rules (Explorer *explorer, guint room)
{
    Reach *reach = explorer->reach;
    const Survey *survey = reach->survey;
    const GPtrArray *script = survey->blueprint->rooms[room].script;

    for (guint i = 0; i < script->len; i++) {
        const Rule *rule = script->pdata[i];
        const Instruction *warp = rule_find (rule, OP_WARP);
        const guint move =
            g_array_index (survey->moves_of_rules, guint, survey->rooms[room].first_rule + i);

        if ((!warp && !rule_wins (rule)) ||
            !(move == NO_MOVE ? rule_may_run (reach, room, rule, NO_SUPPLY, NO_WEAPON)
                              : reach->made[move]))
            continue;
        if (warp)
            arrive (explorer, warp->operands[0], cell_set_of (warp->operands[1]), 0);
        else
            reach->wins = TRUE;
    }
}

static CellSet
find_doors_at_hand (const Reach *reach, guint room, const Prospect *prospect, Side side)
{
    CellSet doors =
        cell_set_intersection (prospect->doors, cell_set_widen (reach->rooms[room].cells));

    FOR_EACH_CELL (door, &doors)
        if (dungeon_side_of_door (door) != side)
            cell_set_remove (&doors, door);
    return doors;
}

/* The cells of the next room that he can step onto over the edge. */
static CellSet
find_landings (const Reach *reach, guint room, Side side)
{
    const RoomPlan *plan = &reach->survey->blueprint->rooms[room];
    const guint changing = plan->changing_edges[side];
    const CellSet open =
        changing ? prospect_of (reach, plan->links[side]).passable : (CellSet){ 0 };
    CellSet landings = { 0 };

    for (guint place = 0; place < edge_length (side); place++) {
        guint facing;

        if (!cell_set_has (&reach->rooms[room].cells, cell_number (edge_cell (side, place))))
            continue;
        facing = cell_number (edge_cell (side_opposite (side), place));
        if (changing >> place & 1 ? cell_set_has (&open, facing)
                                  : !(plan->blocked_edges[side] >> place & 1))
            cell_set_add (&landings, facing);
    }
    return landings;
}

gboolean
reach_is_at_side (const Reach *reach, guint room, Side side)
{
    const Prospect prospect = prospect_of (reach, room);

    return reach->survey->blueprint->rooms[room].links[side] != NO_ROOM_INDEX &&
           !(cell_set_is_empty (find_doors_at_hand (reach, room, &prospect, side)) &&
             cell_set_is_empty (find_landings (reach, room, side)));
}

/* Where he arrives depends on how far along the side he left, give or take a cell. */
static CellSet
find_arrivals (const Reach *reach, guint behind, Side side, CellSet doors)
{
    const guint slack = reach->options & REACH_PLAINLY ? 0 : 1;
    CellSet arrivals = { 0 }, passable;

    if (cell_set_is_empty (doors))
        return arrivals;
    FOR_EACH_CELL (door, &doors) {
        const guint along = IS_HORIZONTAL (side) ? door / ROOM_COLUMNS : door % ROOM_COLUMNS;

        for (guint place = MAX (along, slack) - slack;
             place <= along + slack && place < edge_length (side); place++)
            arrivals = cell_set_union (arrivals,
                                       survey_find_arrivals (reach->survey, behind, side, place));
    }
    if (cell_set_is_empty (cell_set_without (cell_set_everything (), arrivals)))
        return slack ? arrivals : (CellSet){ 0 };
    passable = prospect_of (reach, behind).passable;
    return cell_set_intersection (arrivals, passable);
}

static void
explore_room (Explorer *explorer, guint room)
{
    Reach *reach = explorer->reach;
    const RoomPlan *plan = &reach->survey->blueprint->rooms[room];
    const Prospect prospect = prospect_of (reach, room);
    RoomReach *here = &reach->rooms[room];

    here->is_stale = FALSE;
    here->cells = cell_set_spread (here->cells, prospect.passable);
    fight (reach, room, &prospect);
    follow_rules (explorer, room);
    if (reach_find_jailer (reach, room) >= 0 && !(reach->options & REACH_THROUGH_SHUT))
        return;
    for (Side side = 0; side < N_SIDES; side++) {
        const int behind = plan->links[side];

        if (behind == NO_ROOM_INDEX || LOCKED_SIDES (plan->special, here->unlocked) >> side & 1)
            continue;
        arrive (explorer, behind,
                cell_set_union (find_landings (reach, room, side),
                                find_arrivals (reach, behind, side,
                                               find_doors_at_hand (reach, room, &prospect, side))),
                1 << SIDE_UNLOCKED_BY (side));
    }
}

void
reach_explore (Reach *reach)
{
    g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (guint));
    Explorer explorer = { reach, waiting };

    for (guint room = 0; room < reach->survey->blueprint->n_rooms; room++)
        if (reach->rooms[room].is_stale && reach_has_room (reach, room))
            g_array_append_val (waiting, room);
    for (guint i = 0; i < waiting->len; i++)
        if (reach->rooms[g_array_index (waiting, guint, i)].is_stale)
            explore_room (&explorer, g_array_index (waiting, guint, i));
}
