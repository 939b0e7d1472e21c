#include "play/replayer.h"

#include "base/error.h"
#include "games/rulebook.h"
#include "link/link.h"

#include <glib/gi18n-lib.h>

/* Longer than any game takes between ticks, even to begin a life. */
#define TICK_LIMIT_FRAMES 600

guint8 *
replayer_find_input (const Engine *engine, Emulator *emulator)
{
    return machine_ram_at (emulator->machine, emulator->state, engine->input_address);
}

static gboolean
is_at (const Waypoint *a, const Waypoint *b)
{
    return a->level == b->level && a->x == b->x && a->y == b->y && a->outcome == b->outcome;
}

static gboolean
check_fit (const Project *project, TargetId target, const Playlist *levels, GError **error)
{
    return link_budget (project, target, levels, NULL).n_fitting == levels->len ||
           fail (error, TILESPOOL_ERROR_TOO_BIG,
                 _ ("The %s has no room for all of it. Make it smaller, or replay it on the rules"),
                 target_get (target)->name);
}

gboolean
replayer_play (const Project *project, TargetId target, guint level, const Route *route,
               Waypoint *end, GError **error)
{
    const Game *game = game_of (project->schema);
    const Engine *engine = game_engine (project, target);
    guint puzzle = puzzle_of_level (project, level);
    g_autoptr (Playlist) levels = game_list_played_levels (project, puzzle);
    g_autoptr (Trace) trace = trace_route (project, puzzle, route);
    g_autoptr (Emulator) emulator = emulator_new_preview (project, target, puzzle, error);
    gboolean is_between_ticks = FALSE;
    const guint8 *state;

    *end = (Waypoint){ puzzle, .outcome = OUTCOME_NO_PLAYER };
    if (!emulator)
        return FALSE;
    state = machine_ram_at (emulator->machine, emulator->state, engine->run_memory.state);
    for (guint tick = 0; tick < trace->n_ticks; tick++) {
        const Waypoint *expected = &g_array_index (trace->waypoints, Waypoint, tick + 1);

        if (!is_between_ticks)
            emulator_run_to (emulator, REPLAYER_WAKING_CONTROL, engine->tick_address,
                             TICK_LIMIT_FRAMES);
        *replayer_find_input (engine, emulator) = route->data[tick];
        for (guint frame = 0; frame < TICK_LIMIT_FRAMES; frame++) {
            is_between_ticks =
                emulator_run_to (emulator, REPLAYER_WAKING_CONTROL, engine->tick_address, 1);
            *end = game->solver->locate (state, project, levels);
            if (is_between_ticks || (end->outcome != OUTCOME_PLAYING && is_at (end, expected)))
                break;
        }
        if (!is_at (end, expected))
            return check_fit (project, target, levels, error) &&
                   fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("The %s game differs from the rules at tick %u, which is a bug in "
                            "Tilespool. Please report it"),
                         emulator->machine->name, tick + 1);
    }
    return TRUE;
}
