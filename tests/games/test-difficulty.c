/* Ratings rise with digs and with danger, and sorting moves only the levels that have one. */
#include "games/solving/clear-check.h"
#include "games/solving/difficulty.h"
#include "support/runner-levels.h"
#include "support/scroller-levels.h"

static Difficulty
rate_keys (const char *const *rows, const char *keys)
{
    g_autoptr (Project) project = runner_project_from_rows (rows);
    g_autoptr (Route) route = g_byte_array_new ();
    g_autoptr (Trace) trace = NULL;

    for (int y = 0; y < RUNNER_HEIGHT - 1; y++)
        level_set (project_edit_level (project, 0), 0, (Cell){ 0, y }, TILE_LADDER);
    g_assert_true (route_append_text (route, keys, "LRUDZX", NULL));
    trace = trace_route (project, 0, route);
    g_assert_cmpuint (trace->outcome, ==, OUTCOME_WON);
    return difficulty_rate (project, 0, g_byte_array_set_size (route, trace->n_ticks));
}

static void
test_runner (void)
{
    const char *const empty[] = { "       $ &", "############", NULL };
    const char *const chased[] = { "       $ & 0", "############", NULL };
    const Difficulty stroll = rate_keys (empty, "50L 90U");
    const Difficulty dig = rate_keys (empty, "14X 50L 90U");
    const Difficulty chase = rate_keys (chased, "45L 90U");

    g_assert_cmpfloat (stroll.rating, ==, DIFFICULTY_LEAST);
    g_assert_cmpfloat (stroll.tight_seconds, ==, 0);
    g_assert_cmpuint (dig.n_actions, ==, 1);
    g_assert_cmpfloat (dig.rating, >, stroll.rating);
    g_assert_cmpuint (chase.n_actions, ==, 0);
    g_assert_cmpfloat (chase.tight_seconds, >, 0);
}

static Difficulty
rate_stage (const Project *project)
{
    g_autoptr (Clearance) clearance =
        clear_check (project, 0, &(ClearOptions){ G_MAXINT, 1000000 });

    g_assert_cmpuint (clearance->verdict, ==, VERDICT_WON);
    return difficulty_rate (project, 0, clearance->route);
}

static void
test_scroller (void)
{
    g_autoptr (Project) project = scroller_empty_project (60);
    Level *level = project_edit_level (project, 0);

    g_assert_cmpfloat (rate_stage (project).rating, ==, DIFFICULTY_LEAST);
    for (guint row = 20; row < 56; row += 6)
        for (int x = 0; x < 4; x++)
            level_set (level, LAYER_WALKABILITY,
                       scroller_cell (level, row % 12 == 2 ? x : 6 - x, row), PASSAGE_CRASH);
    g_assert_cmpfloat (rate_stage (project).rating, >, DIFFICULTY_LEAST);
}

static void
test_sorting (void)
{
    const Difficulty difficulties[] = { { 5 }, { 0 }, { 2 }, { 5 }, { 1 }, { 0 } };
    const guint expected[] = { 4, 1, 2, 0, 3, 5 };
    g_autoptr (Playlist) order = difficulty_sort (difficulties, G_N_ELEMENTS (difficulties));

    g_assert_cmpmem (order->data, order->len * sizeof (guint), expected, sizeof expected);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/difficulty/runner", test_runner);
    g_test_add_func ("/difficulty/scroller", test_scroller);
    g_test_add_func ("/difficulty/sorting", test_sorting);
    return g_test_run ();
}
