#include "games/runner/mender.h"
#include "games/runner/reach.h"
#include "games/runner/runner.h"
#include "games/runner/steps.h"

#include <glib/gi18n-lib.h>

static GByteArray *
start (const Project *project, guint level)
{
    runner_load_level (project_level (project, level));
    return g_byte_array_new ();
}

static void *
state (void)
{
    return &runner;
}

static Waypoint
locate (const void *bytes, const Project *project, const Playlist *levels)
{
    RunnerState run;

    memcpy (&run, bytes, runner_resuming.state_size);
    return (Waypoint){
        playlist_get (levels, 0),
        (float) run.player.x + ((float) run.player.step_x + 0.5F) / RUNNER_STEPS_PER_CELL,
        (float) run.player.y + ((float) run.player.step_y + 0.5F) / RUNNER_STEPS_PER_CELL,
        run.outcome, run.dig_ticks == 1
    };
}

static Obstacle *
find_obstacle (const Project *project, guint index)
{
    const Level *level = project_level (project, index);

    if (!level_contains (level, runner_find_player (level)))
        return obstacle_new ("no-player",
                             _ ("There is no player. Paint one where the run should begin"));
    return runner_find_obstacle (level, index);
}

static void
find_traps (const Project *project, guint level, guint8 *traps)
{
    Cells cells = runner_find_traps (project_level (project, level));

    for (int y = 0; y < RUNNER_ROWS; y++)
        for (int x = 0; x < RUNNER_COLUMNS; x++)
            *traps++ = cells_have (&cells, (Cell){ x, y });
}

static char *
dup_progress (guint done, guint goal)
{
    if (done == goal)
        return g_strdup (_ ("all the gold, but not out"));
    return g_strdup_printf (ngettext ("%u of %u piece of gold", "%u of %u pieces of gold", goal),
                            done, goal);
}

static char *
dup_actions (guint count)
{
    return g_strdup_printf (ngettext ("%u dig", "%u digs", count), count);
}

const Solver runner_solver = {
    .keys = "LRUDZX",
    .start = start,
    .tick = runner_tick,
    .state = state,
    .state_size = sizeof (RunnerState),
    .locate = locate,
    .find_obstacle = find_obstacle,
    .find_traps = find_traps,
    .complete_level = runner_complete_level,
    .search = runner_search,
    .shorten = runner_shorten,
    .mend = runner_mend,
    .dup_progress = dup_progress,
    .dup_actions = dup_actions,
};
