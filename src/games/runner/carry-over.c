#include "games/runner/carry-over.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    RunnerState *run;
    RunnerState old_start; /* the two levels as they are loaded */
    RunnerState start;
} Edit;

static guint8
terrain_at (const RunnerState *state, int x, int y)
{
    return RUNNER_CELL (*state, x, y) & CELL_TERRAIN;
}

static void
set_terrain (RunnerState *state, int x, int y, guint8 terrain)
{
    RUNNER_CELL (*state, x, y) = (RUNNER_CELL (*state, x, y) & ~CELL_TERRAIN) | terrain;
}

static gboolean
was_painted (const Edit *edit, int x, int y)
{
    return y >= 0 && y < RUNNER_ROWS &&
           terrain_at (&edit->old_start, x, y) != terrain_at (&edit->start, x, y);
}

static gboolean
became_wall (const Edit *edit, int x, int y)
{
    return was_painted (edit, x, y) && terrain_at (&edit->start, x, y) >= TERRAIN_BLOCK;
}

/* Clears the cells' flags too. The later steps put them back. */
static void
take_painted_cells (const Edit *edit)
{
    RunnerState *run = edit->run;

    for (int x = -1; x <= RUNNER_COLUMNS; x++)
        for (int y = 0; y < RUNNER_ROWS; y++)
            RUNNER_CELL (*run, x, y) =
                terrain_at (was_painted (edit, x, y) ? &edit->start : run, x, y);
    for (int i = 0; i < RUNNER_MAX_HOLES; i++)
        if (was_painted (edit, run->hole_x[i], run->hole_y[i]))
            run->hole_ticks[i] = 0;
}

static void
stop_spoilt_dig (const Edit *edit)
{
    Figure *player = &edit->run->player;
    int x = player->x + (player->pose == MOVE_DIG_LEFT ? -1 : 1);
    int y = player->y + 1;

    if (!edit->run->dig_ticks ||
        !(was_painted (edit, x, y) || became_wall (edit, player->x, player->y)))
        return;
    set_terrain (edit->run, x, y, terrain_at (&edit->start, x, y));
    edit->run->dig_ticks = 0;
    player->pose = MOVE_NONE;
}

/* Moves @figure to the nearest open cell without a guard or @taken in it. Higher cells win ties. */
static gboolean
move_to_free_cell (const RunnerState *run, Figure *figure, const Figure *taken)
{
    Figure moved = { .step_x = RUNNER_CENTRE, .step_y = RUNNER_CENTRE };
    int least = G_MAXINT;

    for (int y = 0; y < RUNNER_ROWS; y++) {
        for (int x = 0; x < RUNNER_COLUMNS; x++) {
            int distance = abs (x - figure->x) + abs (y - figure->y);

            if (distance >= least || terrain_at (run, x, y) >= TERRAIN_HOLE ||
                RUNNER_CELL (*run, x, y) & CELL_GUARD || (taken && taken->x == x && taken->y == y))
                continue;
            least = distance;
            moved.x = x;
            moved.y = y;
        }
    }
    if (least == G_MAXINT)
        return FALSE;
    moved.carrying = figure->carrying;
    *figure = moved;
    return TRUE;
}

/* Adjusts a figure that keeps its cell, so that it does not overlap a newly painted wall. */
static void
settle (const Edit *edit, Figure *figure)
{
    int lean_x = CLAMP (figure->step_x - RUNNER_CENTRE, -1, 1);
    int lean_y = CLAMP (figure->step_y - RUNNER_CENTRE, -1, 1);

    if (became_wall (edit, figure->x + lean_x, figure->y))
        figure->step_x = RUNNER_CENTRE;
    if (became_wall (edit, figure->x, figure->y + lean_y))
        figure->step_y = RUNNER_CENTRE;
    if (was_painted (edit, figure->x, figure->y))
        figure->trapped = figure->patience = 0;
}

/* A guard is known by the cell that it starts in. Returns its index in @start, or -1. */
static int
find_guard (const RunnerState *start, const Figure *at_start)
{
    for (int i = 0; i < start->n_guards; i++)
        if (start->guards[i].x == at_start->x && start->guards[i].y == at_start->y)
            return i;
    return -1;
}

static void
drop_gold_of_erased_guards (const Edit *edit)
{
    RunnerState *run = edit->run;

    for (int i = 0; i < run->n_guards; i++) {
        const Figure *guard = &run->guards[i];
        guint8 terrain = terrain_at (run, guard->x, guard->y);

        if (guard->carrying && terrain < TERRAIN_GOLD &&
            find_guard (&edit->start, &edit->old_start.guards[i]) < 0)
            set_terrain (run, guard->x, guard->y, terrain + TERRAIN_GOLD);
    }
}

/* Keeps each guard that can stay where it is. Returns a bit for each one that must move. */
static guint
keep_guards (const Edit *edit)
{
    RunnerState *run = edit->run;
    Figure guards[RUNNER_MAX_GUARDS] = { 0 };
    guint unplaced = 0;

    for (int i = 0; i < edit->start.n_guards; i++) {
        int old = find_guard (&edit->old_start, &edit->start.guards[i]);
        Figure *guard = &guards[i];

        *guard = old < 0 ? edit->start.guards[i] : run->guards[old];
        if (guard->respawn) {
            if (was_painted (edit, guard->x, guard->y))
                guard->respawn = RUNNER_RESPAWN_TICKS;
        } else if (old < 0 || became_wall (edit, guard->x, guard->y)) {
            unplaced |= 1 << i;
        } else {
            settle (edit, guard);
            RUNNER_CELL (*run, guard->x, guard->y) |= CELL_GUARD;
        }
    }
    memcpy (run->guards, guards, sizeof guards);
    run->n_guards = edit->start.n_guards;
    if (run->next_guard >= run->n_guards)
        run->next_guard = 0;
    return unplaced;
}

/* If no cell is free, the guard waits to respawn, as a buried guard does. */
static void
place_guard (RunnerState *run, Figure *guard)
{
    if (move_to_free_cell (run, guard, &run->player))
        RUNNER_CELL (*run, guard->x, guard->y) |= CELL_GUARD;
    else
        *guard = (Figure){ .step_x = RUNNER_CENTRE,
                           .step_y = RUNNER_CENTRE,
                           .respawn = RUNNER_RESPAWN_TICKS };
}

static void
count_gold (RunnerState *run)
{
    run->gold_left = 0;
    for (gsize i = 0; i < sizeof run->map; i++)
        run->gold_left += (run->map[i] & CELL_TERRAIN & ~TERRAIN_HIDDEN_LADDER) == TERRAIN_GOLD;
    for (int i = 0; i < run->n_guards; i++)
        run->gold_left += run->guards[i].carrying != 0;
}

/* New gold hides the escape ladders again. The rulebook then works out what the cells mean for
 * guards, from a level whose visible escape ladders are ordinary ones. */
static void
update_ladders_and_flags (const Edit *edit, const Level *level)
{
    RunnerState *run = edit->run;
    guint8 tiles[RUNNER_MOST_CELLS];

    run->ladders_shown = run->ladders_shown && run->gold_left == 0;
    memcpy (tiles, level->tiles, level_area (level));
    for (int i = 0; i < RUNNER_COLUMNS * RUNNER_ROWS; i++) {
        int x = i % RUNNER_COLUMNS, y = i / RUNNER_COLUMNS;

        if (terrain_at (&edit->start, x, y) != TERRAIN_HIDDEN_LADDER)
            continue;
        if (run->ladders_shown) {
            tiles[i] = TILE_LADDER;
            set_terrain (run, x, y, TERRAIN_LADDER);
        } else if (terrain_at (run, x, y) == TERRAIN_LADDER) {
            set_terrain (run, x, y, TERRAIN_HIDDEN_LADDER);
        }
    }
    runner_load (tiles);
    for (gsize i = 0; i < sizeof run->map; i++)
        run->map[i] |= runner.map[i] & ~(CELL_TERRAIN | CELL_GUARD);
}

static RunnerState
load (const Level *level)
{
    runner_load_level (level);
    return runner;
}

gboolean
runner_carry_over (RunnerState *run, const Level *old_level, const Level *level)
{
    const Edit edit = { run, load (old_level), load (level) };
    guint unplaced;

    take_painted_cells (&edit);
    stop_spoilt_dig (&edit);
    drop_gold_of_erased_guards (&edit);
    unplaced = keep_guards (&edit);
    if (!became_wall (&edit, run->player.x, run->player.y))
        settle (&edit, &run->player);
    else if (!move_to_free_cell (run, &run->player, NULL))
        return FALSE;
    for (int i = 0; i < run->n_guards; i++)
        if (unplaced >> i & 1)
            place_guard (run, &run->guards[i]);
    count_gold (run);
    update_ladders_and_flags (&edit, level);
    return TRUE;
}
