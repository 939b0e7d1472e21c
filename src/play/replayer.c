#include "play/replayer.h"

#include "base/error.h"
#include "games/rulebook.h"
#include "link/link.h"

#include <glib/gi18n-lib.h>

/* Longer than any game takes between ticks, even to begin a life. */
#define TICK_LIMIT_FRAMES 600

/* A level waits for the first move, whatever it is. */
#define WAKING_CONTROL CONTROL_DOWN

static guint8 *
ram_at (Emulator *emulator, guint16 address)
{
    return machine_ram_at (emulator->machine, emulator->state, address);
}

Emulator *
replayer_boot (Replayer *replayer, const Project *project, MachineId machine, guint level,
               const Route *route, GError **error)
{
    *replayer = (Replayer){ game_of (project->schema)->engines[machine], route };
    return emulator_new_preview (project, machine, puzzle_of_level (project, level), error);
}

static void
feed_tick (Replayer *replayer, Emulator *emulator)
{
    const Route *route = replayer->route;

    *ram_at (emulator, replayer->engine->input_address) =
        replayer->n_ticks < route->len ? route->data[replayer->n_ticks++] : 0;
}

gboolean
replayer_run_frame (Replayer *replayer, Emulator *emulator)
{
    Controls controls = replayer->n_ticks < replayer->route->len ? WAKING_CONTROL : 0;

    while (emulator_run_to (emulator, controls, replayer->engine->tick_address, 1))
        feed_tick (replayer, emulator);
    return replayer->n_ticks < replayer->route->len;
}

static gboolean
is_at (const Waypoint *a, const Waypoint *b)
{
    return a->level == b->level && a->x == b->x && a->y == b->y && a->outcome == b->outcome;
}

static gboolean
check_fit (const Project *project, MachineId machine, guint puzzle, GError **error)
{
    g_autoptr (Playlist) levels = game_of (project->schema)->solver->find_first_level
                                      ? playlist_or_all (NULL, project_n_levels (project))
                                      : playlist_new_range (puzzle, 1);

    return link_budget (project, machine, levels, NULL).n_fitting == levels->len ||
           fail (error, TILESPOOL_ERROR_TOO_BIG,
                 _ ("The %s has no room for all of it. Make it smaller, or replay it on the rules"),
                 machine_get (machine)->name);
}

gboolean
replayer_play (const Project *project, MachineId machine, guint level, const Route *route,
               Waypoint *end, GError **error)
{
    const Solver *solver = game_of (project->schema)->solver;
    guint puzzle = puzzle_of_level (project, level);
    g_autoptr (Trace) trace = trace_route (project, puzzle, route);
    g_autoptr (GByteArray) data = solver->start (project, puzzle);
    Replayer replayer;
    g_autoptr (Emulator) emulator = replayer_boot (&replayer, project, machine, puzzle, route, error);
    const guint8 *state;

    *end = (Waypoint){ puzzle, .outcome = OUTCOME_NO_PLAYER };
    if (!emulator)
        return FALSE;
    if (trace->n_ticks == 0)
        return TRUE;
    state = ram_at (emulator, replayer.engine->run_memory.state);
    emulator_run_to (emulator, WAKING_CONTROL, replayer.engine->tick_address, TICK_LIMIT_FRAMES);
    while (replayer.n_ticks < trace->n_ticks) {
        const Waypoint *expected = &g_array_index (trace->waypoints, Waypoint, replayer.n_ticks + 1);
        gboolean is_between_ticks = FALSE;

        feed_tick (&replayer, emulator);
        for (guint frame = 0; frame < TICK_LIMIT_FRAMES; frame++) {
            is_between_ticks =
                emulator_run_to (emulator, WAKING_CONTROL, replayer.engine->tick_address, 1);
            *end = solver->locate (state, project, puzzle);
            if (is_between_ticks || (end->outcome != OUTCOME_PLAYING && is_at (end, expected)))
                break;
        }
        if (!is_at (end, expected))
            return check_fit (project, machine, puzzle, error) &&
                   fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("The %s strays from the rulebook at tick %u, which is a fault in "
                            "Tilespool. Please report it"),
                         emulator->machine->name, replayer.n_ticks);
        if (!is_between_ticks && replayer.n_ticks < trace->n_ticks)
            emulator_run_to (emulator, WAKING_CONTROL, replayer.engine->tick_address,
                             TICK_LIMIT_FRAMES);
    }
    return TRUE;
}
