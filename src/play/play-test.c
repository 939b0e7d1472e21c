#include "play/play-test.h"

#include "base/error.h"
#include "base/files.h"
#include "games/rulebook.h"
#include "games/solving/trace.h"
#include "play/replay.h"

#include <glib/gi18n-lib.h>

typedef struct {
    guint n_ticks;
    guint n_deaths;
    gboolean is_won;
} Tally;

static void
visit_clear (gpointer visit)
{
    g_array_unref (((Visit *) visit)->places);
}

static void
add_visits (PlayTest *test, const Project *project, const GArray *places)
{
    const Waypoint *first = (const Waypoint *) places->data;

    for (guint start = 0, end = 0; start < places->len; start = end) {
        guint level = first[start].level;

        while (end < places->len && first[end].level == level)
            end++;
        if (level < project_n_levels (project)) {
            Visit visit = { project_level (project, level)->id,
                            g_array_new (FALSE, FALSE, sizeof (Waypoint)) };

            g_array_append_vals (visit.places, first + start, end - start);
            g_array_append_val (test->visits, visit);
        }
    }
}

PlayTest *
play_test_load (const char *path, const Project *project, GError **error)
{
    g_autoptr (GBytes) bytes = file_read (path, error);
    g_autoptr (GArray) lives = bytes ? replay_list_lives (bytes, project, error) : NULL;
    g_autoptr (PlayTest) test = g_new (PlayTest, 1);

    test->visits = g_array_new (FALSE, FALSE, sizeof (Visit));
    g_array_set_clear_func (test->visits, visit_clear);
    if (!bytes)
        return NULL;
    for (guint i = 0; lives && i < lives->len; i++) {
        const Life *life = &g_array_index (lives, Life, i);
        g_autoptr (Trace) trace =
            life->places->len ? NULL : trace_route (project, life->puzzle, life->route);

        add_visits (test, project, trace ? trace->waypoints : life->places);
    }
    if (test->visits->len > 0)
        return g_steal_pointer (&test);
    if (lives)
        fail (error, TILESPOOL_ERROR_INPUT, _ ("None of this replay’s levels can be shown"));
    file_blame (path, error);
    return NULL;
}

void
play_test_free (PlayTest *test)
{
    g_array_unref (test->visits);
    g_free (test);
}

/* One for each of the project's levels. */
static Tally *
tally_levels (const PlayTest *test, const Project *project)
{
    Tally *tallies = g_new0 (Tally, project_n_levels (project));

    for (guint i = 0; i < test->visits->len; i++) {
        const Visit *visit = &g_array_index (test->visits, Visit, i);
        int level = project_find_level (project, visit->level);

        for (guint tick = 0; level != NO_LEVEL && tick < visit->places->len; tick++) {
            guint8 outcome = g_array_index (visit->places, Waypoint, tick).outcome;

            tallies[level].n_ticks++;
            tallies[level].n_deaths += outcome == OUTCOME_LOST;
            tallies[level].is_won |= outcome == OUTCOME_WON;
        }
    }
    return tallies;
}

guint
play_test_find_hardest (const PlayTest *test, const Project *project)
{
    g_autofree Tally *tallies = tally_levels (test, project);
    const Visit *last = &g_array_index (test->visits, Visit, test->visits->len - 1);
    guint hardest = MAX (project_find_level (project, last->level), 0);

    for (guint level = 0; level < project_n_levels (project); level++)
        if (tallies[level].n_deaths > tallies[hardest].n_deaths)
            hardest = level;
    return hardest;
}

static char *
describe (Tally tally, const Project *project)
{
    guint seconds =
        (tally.n_ticks + game_ticks_per_second (project) - 1) / game_ticks_per_second (project);
    g_autofree char *deaths = g_strdup_printf (
        ngettext ("%u life lost", "%u lives lost", tally.n_deaths), tally.n_deaths);

    /* Translators: minutes and seconds, and then something like "3 lives lost". */
    return g_strdup_printf (tally.is_won ? _ ("won, %u:%02u played, %s") : _ ("%u:%02u played, %s"),
                            seconds / 60, seconds % 60, deaths);
}

char *
play_test_dup_summary (const PlayTest *test, const Project *project)
{
    g_autofree Tally *tallies = tally_levels (test, project);
    Tally total = { 0 };

    for (guint level = 0; level < project_n_levels (project); level++) {
        total.n_ticks += tallies[level].n_ticks;
        total.n_deaths += tallies[level].n_deaths;
    }
    return describe (total, project);
}

char *
play_test_dup_report (const PlayTest *test, const Project *project)
{
    g_autofree Tally *tallies = tally_levels (test, project);
    GString *report = g_string_new (NULL);

    for (guint level = 0; level < project_n_levels (project); level++) {
        g_autofree char *line = describe (tallies[level], project);

        if (tallies[level].n_ticks == 0)
            continue;
        g_string_append (report, report->len ? "\n" : "");
        g_string_append_printf (report,
                                project->schema->rooms ? _ ("Room %u: %s") : _ ("Level %u: %s"),
                                level + 1, line);
    }
    return g_string_free (report, FALSE);
}
