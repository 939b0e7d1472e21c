#include "games/dungeon/errand.h"

#include "games/dungeon/edges.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/walks.h"
#include "games/solving/beam.h"

#define MOST_TICKS (90 * DUNGEON_TICKS_PER_SECOND)

#define COST_PER_UNIT 2 /* of distance */
#define COST_PER_WOUND 2000
#define COST_PER_BLOW_LEFT 120
#define COST_PER_MONSTER 500 /* more than the walk to the next one */

typedef struct {
    Errand errand;
    guint8 *distances[ROOM_CELLS]; /* to each cell, once asked for */
} Task;

static const guint8 *
distances_to (Task *task, guint target)
{
    if (!task->distances[target]) {
        task->distances[target] = g_malloc (ROOM_CELLS);
        measure_walks (dungeon.cells, target, task->distances[target]);
    }
    return task->distances[target];
}

/* The cost of walking to @target, from the best of the cells that the hero overlaps. */
static guint
measure_walk (Task *task, guint target)
{
    const guint8 *distances = distances_to (task, target);
    int x = dungeon.x[HERO], y = dungeon.y[HERO], least = G_MAXINT;

    for (int row = y / CELL_SIZE; row * CELL_SIZE < y + CELL_SIZE; row++)
        for (int column = x / CELL_SIZE; column * CELL_SIZE < x + CELL_SIZE; column++)
            least = MIN (least, distances[row * ROOM_COLUMNS + column] * CELL_SIZE +
                                    ABS (column * CELL_SIZE - x) + ABS (row * CELL_SIZE - y));
    return least * COST_PER_UNIT;
}

/* The cost of killing the errand's remaining monsters, or 0 once they are all dead. */
static guint
measure_fight (Task *task)
{
    guint alive = task->errand.what & ~dungeon.slain[dungeon.room], cost = 0, nearest = G_MAXUINT;

    for (guint monster = 0; monster < DUNGEON_MAX_MONSTERS; monster++) {
        if (!(alive >> monster & 1))
            continue;
        cost += COST_PER_MONSTER + dungeon.half_hearts[monster] * COST_PER_BLOW_LEFT;
        nearest = MIN (nearest, measure_walk (task, walker_cell (&dungeon, monster)));
    }
    return alive ? cost + nearest : 0;
}

/* To the door, or to the nearest of the cells from which the edge can be crossed. */
static guint
measure_way_out (Task *task, const Passage *passage)
{
    guint least = measure_walk (task, passage->cell);

    for (guint place = 0; passage->crossings >> place; place++)
        if (passage->crossings >> place & 1)
            least =
                MIN (least, measure_walk (task, cell_number (edge_cell (passage->side, place))));
    return least;
}

/* Another stretch of the same edge may lead somewhere else. */
static gboolean
is_leaving_by (const Passage *passage)
{
    guint along = IS_HORIZONTAL (passage->side) ? dungeon.y[HERO] : dungeon.x[HERO];

    if (dungeon.leaving != passage->side)
        return FALSE;
    return dungeon.is_crossing ? passage->crossings >> (along / CELL_SIZE) & 1
                               : !passage->crossings;
}

static Judgement
judge (gpointer data, guint n_ticks)
{
    Task *task = data;
    guint what = task->errand.what, cost;
    Judgement judgement = { dungeon.outcome };
    gboolean is_done;

    if (task->errand.kind == ERRAND_KILL) {
        cost = measure_fight (task);
        is_done = cost == 0;
    } else if (task->errand.kind == ERRAND_TAKE) {
        cost = measure_walk (task, dungeon.item_cell[what]);
        is_done = !dungeon.item[what];
    } else {
        cost = measure_way_out (task, task->errand.passage);
        is_done = is_leaving_by (task->errand.passage);
    }
    if (judgement.outcome == OUTCOME_PLAYING && (is_done || dungeon.leaving != NO_DIRECTION))
        judgement.outcome = is_done ? OUTCOME_WON : OUTCOME_LOST;
    judgement.cost = cost + (HALF_HEARTS_AT_MOST - dungeon.half_hearts[HERO]) * COST_PER_WOUND;
    judgement.situation = dungeon.x[HERO] << 16 | dungeon.y[HERO] << 8 | dungeon.swing;
    return judgement;
}

gboolean
errand_run (Errand errand, Search *search, guint beam_width, Route *route)
{
    enum {
        L = DUNGEON_LEFT,
        R = DUNGEON_RIGHT,
        U = DUNGEON_UP,
        D = DUNGEON_DOWN,
        F = DUNGEON_ATTACK
    };
    static const guint8 inputs[] = { 0, L, R, U, D, F | L, F | R, F | U, F | D };
    Task task = { errand };
    Beam beam = { &dungeon, sizeof dungeon, dungeon_tick, inputs, sizeof inputs, 2, judge, &task };
    gboolean is_done = beam_play (&beam, search, beam_width, MOST_TICKS, route) == OUTCOME_WON;

    if (dungeon.leaving != NO_DIRECTION) {
        dungeon_tick (0);
        route_hold (route, 0, 1);
    }
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        g_free (task.distances[cell]);
    return is_done;
}
