#include "games/dungeon/solving/errand.h"

#include "games/solving/beam.h"

#define MOST_TICKS (90 * DUNGEON_TICKS_PER_SECOND)
#define MOST_WALKING_TICKS (30 * DUNGEON_TICKS_PER_SECOND)

#define COST_PER_UNIT 2 /* of distance */
#define COST_PER_WOUND 2000
#define COST_PER_BLOW_LEFT 120
#define COST_PER_MONSTER 500 /* more than the walk to the next one */
#define COST_OF_TIMIDITY 100 /* more than a knock back */
#define COST_OF_HOLDING_FIRE 20
#define OUT_OF_REACH (NO_WALK * CELL_SIZE * COST_PER_UNIT)

typedef struct {
    Errand errand;
    RoomTerrain terrain;
    DungeonState before;
    guint16 *distances[ROOM_CELLS]; /* to each cell, once asked for */
} Task;

static const guint16 *
distances_to (Task *task, guint target)
{
    if (!task->distances[target]) {
        task->distances[target] = g_new (guint16, ROOM_CELLS);
        terrain_measure_walks (&task->terrain, target, task->distances[target]);
    }
    return task->distances[target];
}

/* The cost of walking to @target, from the best of the cells that the hero overlaps. */
static guint
measure_walk (Task *task, guint target)
{
    const guint16 *distances = distances_to (task, target);
    int x = dungeon.x[HERO], y = dungeon.y[HERO], least = G_MAXINT;

    for (int row = y / CELL_SIZE; row * CELL_SIZE < y + CELL_SIZE; row++)
        for (int column = x / CELL_SIZE; column * CELL_SIZE < x + CELL_SIZE; column++)
            least = MIN (least, distances[row * ROOM_COLUMNS + column] * CELL_SIZE +
                                    ABS (column * CELL_SIZE - x) + ABS (row * CELL_SIZE - y));
    return least * COST_PER_UNIT;
}

/* A monster that he cannot walk to is best met in line, and from near by. */
static guint
measure_approach (Task *task, guint monster)
{
    const guint walk = measure_walk (task, walker_cell (monster));
    const int across = ABS (dungeon.x[monster] - dungeon.x[HERO]);
    const int down = ABS (dungeon.y[monster] - dungeon.y[HERO]);

    return walk < OUT_OF_REACH ? walk : (guint) (2 * MIN (across, down) + MAX (across, down));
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
        nearest = MIN (nearest, measure_approach (task, monster));
    }
    if (task->errand.kind == ERRAND_SHOOT && !dungeon.shot)
        cost += COST_OF_HOLDING_FIRE;
    return alive ? cost + nearest : 0;
}

static gboolean
has_disturbed_anything (const Task *task)
{
    const gboolean has_pushed =
        dungeon.sound == SOUND_OF_CUT && !(dungeon.events & DUNGEON_EVENT_SWING);

    return dungeon.page || dungeon.leaving != NO_DIRECTION || has_pushed ||
           dungeon.keys < task->before.keys ||
           memcmp (dungeon.flags, task->before.flags, sizeof dungeon.flags) != 0;
}

static guint
measure (Task *task, gboolean *is_done)
{
    const Errand *errand = &task->errand;
    guint cost;

    if (errand->kind == ERRAND_WAIT) {
        *is_done = !(dungeon.shot & (SHOT_BOMB | SHOT_ARROW | SHOT_BOOMERANG));
        return 0;
    }
    cost = errand->kind == ERRAND_GO ? measure_walk (task, errand->what) : measure_fight (task);
    *is_done = cost == 0 && (errand->kind != ERRAND_GO || (!dungeon.knock[HERO] && !dungeon.swing &&
                                                           !has_disturbed_anything (task)));
    return cost;
}

static Judgement
judge (gpointer data, guint n_ticks)
{
    Task *task = data;
    Judgement judgement = { dungeon.outcome };
    gboolean is_done;

    judgement.cost = measure (task, &is_done);
    if (judgement.outcome == OUTCOME_PLAYING && (is_done || has_disturbed_anything (task)))
        judgement.outcome =
            is_done || dungeon.events & DUNGEON_EVENT_KILL ? OUTCOME_WON : OUTCOME_LOST;
    if (task->errand.is_reckless)
        judgement.cost += dungeon.hurt[HERO] ? 0 : COST_OF_TIMIDITY;
    else
        judgement.cost += (HALF_HEARTS_AT_MOST - dungeon.half_hearts[HERO]) * COST_PER_WOUND;
    judgement.situation = dungeon.x[HERO] << 16 | dungeon.y[HERO] << 8 | dungeon.swing;
    if (task->errand.kind == ERRAND_SHOOT && dungeon.shot)
        judgement.situation |= dungeon.shot_heading << 3 | (dungeon.shot_timer + 1) << 24;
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
        F = DUNGEON_ATTACK,
        X = DUNGEON_USE,
        N_SHOTS = 4
    };
    static const guint8 inputs[] = { 0,     L,     R,     U,     D,     F | L, F | R,
                                     F | U, F | D, X | L, X | R, X | U, X | D };
    Task task = { errand, *errand.terrain, dungeon };
    Beam beam = { &dungeon,
                  sizeof dungeon,
                  dungeon_tick,
                  inputs,
                  sizeof inputs - (errand.kind == ERRAND_SHOOT ? 0 : N_SHOTS),
                  2,
                  judge,
                  &task };
    gboolean is_done;

    /* Whoever sent him has cut the bushes and read the pages on his way. */
    task.terrain.bushes = task.terrain.hurting = (CellSet){ 0 };
    if (!errand.is_reckless)
        task.terrain.hurting = errand.terrain->hurting;
    task.terrain.eventful = cell_set_union (task.terrain.eventful, task.terrain.talkative);
    cell_set_remove (&task.terrain.eventful, walker_cell (HERO));
    measure (&task, &is_done);
    is_done = is_done || beam_play (&beam, search, beam_width,
                                    errand.kind == ERRAND_GO ? MOST_WALKING_TICKS : MOST_TICKS,
                                    route) == OUTCOME_WON;
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        g_free (task.distances[cell]);
    return is_done;
}
