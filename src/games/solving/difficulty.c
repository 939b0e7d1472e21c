#include "games/solving/difficulty.h"

#include "games/rulebook.h"
#include "games/solving/trace.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOMENTS_PER_SECOND 3
#define WATCHED_SECONDS 2 /* after a delay, for a loss */

/* Either of these alone gets a level half way up the scale. */
#define MIDDLING_ACTIONS 50.0
#define MIDDLING_TIGHT_SECONDS 30.0

static const double delay_seconds[] = { 0.1, 0.2, 0.4, 0.8 };

gboolean
difficulty_is_rated (const Project *project)
{
    const Game *game = game_of (project->schema);

    return game_can_be_won (game) && game->solver->state_size > 0;
}

/* Whether the rulebook's game is lost if it waits, and then plays the next few of @keys. */
static gboolean
is_lost_if_late (const Project *project, const Playlist *levels, double seconds, const guint8 *keys,
                 guint n_keys)
{
    const Solver *solver = game_of (project->schema)->solver;
    const guint rate = game_ticks_per_second (project);

    for (long tick = lround (seconds * rate); tick > 0; tick--)
        solver->tick (0);
    for (guint tick = 0; tick < MIN (n_keys, WATCHED_SECONDS * rate); tick++)
        solver->tick (keys[tick]);
    return solver->locate (solver->state (), project, levels).outcome == OUTCOME_LOST;
}

/* Each moment counts for the share of the delays that lose there. */
static double
measure_tight_seconds (const Project *project, guint level, const Route *route)
{
    const Solver *solver = game_of (project->schema)->solver;
    const guint rate = game_ticks_per_second (project);
    const guint spacing = MAX (rate / MOMENTS_PER_SECOND, 1);
    G_GNUC_UNUSED g_autoptr (GByteArray) data = solver->start (project, level);
    g_autoptr (Playlist) levels = game_list_played_levels (project, level);
    g_autofree void *saved = g_malloc (solver->state_size);
    guint n_losses = 0;

    for (guint tick = 0; tick < route->len; tick++) {
        if (solver->next_life &&
            solver->locate (solver->state (), project, levels).outcome == OUTCOME_LOST)
            solver->next_life ();
        for (guint i = 0; tick % spacing == 0 && i < G_N_ELEMENTS (delay_seconds); i++) {
            memcpy (saved, solver->state (), solver->state_size);
            n_losses += is_lost_if_late (project, levels, delay_seconds[i], route->data + tick,
                                         route->len - tick);
            memcpy (solver->state (), saved, solver->state_size);
        }
        solver->tick (route->data[tick]);
    }
    return (double) n_losses * spacing / rate / (double) G_N_ELEMENTS (delay_seconds);
}

Difficulty
difficulty_rate (const Project *project, guint level, const Route *route)
{
    g_autoptr (Trace) trace = trace_route (project, level, route);
    const double tight_seconds = measure_tight_seconds (project, level, route);
    const double load =
        trace->n_actions / MIDDLING_ACTIONS + tight_seconds / MIDDLING_TIGHT_SECONDS;
    const double rating = DIFFICULTY_MOST - (DIFFICULTY_MOST - DIFFICULTY_LEAST) * exp2 (-load);

    return (Difficulty){ round (rating * 10) / 10, trace->n_actions, tight_seconds };
}

static int
compare_levels (gconstpointer a, gconstpointer b, gpointer data)
{
    const Difficulty *difficulties = data;
    const double first = difficulties[*(const guint *) a].rating;
    const double second = difficulties[*(const guint *) b].rating;

    return (first > second) - (first < second);
}

Playlist *
difficulty_sort (const Difficulty *difficulties, guint n_levels)
{
    Playlist *order = playlist_new_range (0, 0);

    for (guint level = 0; level < n_levels; level++)
        if (difficulties[level].rating > 0)
            g_array_append_val (order, level);
    g_array_sort_with_data (order, compare_levels, (gpointer) difficulties);
    for (guint level = 0; level < n_levels; level++)
        if (difficulties[level].rating == 0)
            g_array_insert_val (order, level, level);
    return order;
}

char *
difficulty_describe (const Difficulty *difficulty, const Project *project)
{
    const Solver *solver = game_of (project->schema)->solver;
    g_autofree char *actions =
        solver->dup_actions ? solver->dup_actions (difficulty->n_actions) : NULL;

    if (!actions)
        return g_strdup_printf (_ ("Difficulty %.1f: %.0f s of tight timing"), difficulty->rating,
                                difficulty->tight_seconds);
    /* Translators: %s is something like "3 digs". */
    return g_strdup_printf (_ ("Difficulty %.1f: %s, %.0f s of tight timing"), difficulty->rating,
                            actions, difficulty->tight_seconds);
}
