#include "games/solving/trace.h"

#include "games/rulebook.h"

#include <glib/gi18n-lib.h>

guint
puzzle_of_level (const Project *project, guint level)
{
    const Solver *solver = game_of (project->schema)->solver;

    return solver->find_first_level ? solver->find_first_level (project) : level;
}

static void
add_waypoint (Trace *trace, const Solver *solver, const Project *project, const Playlist *levels)
{
    Waypoint waypoint = solver->locate (solver->state (), project, levels);

    g_array_append_val (trace->waypoints, waypoint);
    trace->outcome = waypoint.outcome;
    trace->n_actions += waypoint.is_acting;
    trace->n_deaths += waypoint.outcome == OUTCOME_LOST;
}

Trace *
trace_route (const Project *project, guint level, const Route *route)
{
    const Solver *solver = game_of (project->schema)->solver;
    guint puzzle = puzzle_of_level (project, level), lives = project->lives;
    g_autoptr (GByteArray) data = solver->start (project, puzzle);
    g_autoptr (Playlist) levels = game_list_played_levels (project, puzzle);
    Trace *trace = g_new0 (Trace, 1);

    trace->waypoints = g_array_sized_new (FALSE, FALSE, sizeof (Waypoint), route->len + 1);
    trace->outcome = OUTCOME_NO_PLAYER;
    if (data)
        add_waypoint (trace, solver, project, levels);
    for (; trace->n_ticks < route->len; trace->n_ticks++) {
        if (trace->outcome == OUTCOME_LOST && solver->next_life && --lives > 0)
            solver->next_life ();
        else if (trace->outcome != OUTCOME_PLAYING)
            break;
        solver->tick (route->data[trace->n_ticks]);
        add_waypoint (trace, solver, project, levels);
    }
    trace->seconds = (double) trace->n_ticks / game_ticks_per_second (project);
    return trace;
}

void
trace_free (Trace *trace)
{
    g_array_unref (trace->waypoints);
    g_free (trace);
}

char *
trace_dup_summary (const Trace *trace, const Project *project)
{
    const Solver *solver = game_of (project->schema)->solver;
    g_autofree char *actions = solver->dup_actions ? solver->dup_actions (trace->n_actions) : NULL;

    if (!actions && trace->n_deaths > 0)
        actions = g_strdup_printf (ngettext ("%u life lost", "%u lives lost", trace->n_deaths),
                                   trace->n_deaths);
    if (!actions)
        return g_strdup_printf (_ ("%.1f s"), trace->seconds);
    /* Translators: a route's length in seconds, and then something like "3 digs". */
    return g_strdup_printf (_ ("%.1f s, %s"), trace->seconds, actions);
}
