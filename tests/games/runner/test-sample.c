/* The sample game. sample-routes.txt has a winning route for each level, one a line. */
#include "games/runner/rules.h"
#include "games/runner/runner.h"
#include "support/route.h"

#define N_LEVELS 10
#define SECONDS_TO_LOOK 4

static Project *sample;

static void
test_has_ten_sound_levels (void)
{
    g_assert_cmpuint (project_n_levels (sample), ==, N_LEVELS);
    for (guint i = 0; i < N_LEVELS; i++) {
        const Level *level = project_level (sample, i);
        g_autoptr (GPtrArray) problems = runner_check (sample, level);

        g_assert_cmpstr (level->name, !=, "");
        g_assert_cmpuint (problems->len, ==, 0);
    }
}

static void
test_routes_win (void)
{
    for (guint i = 0; i < N_LEVELS; i++) {
        g_autoptr (GByteArray) route = route_for_sample (sample, i);

        g_test_message ("%s", project_level (sample, i)->name);
        g_assert_cmpuint (route->data[0], !=, 0); /* the machines wait for the first move */
        runner_load (project_level (sample, i)->tiles);
        for (guint tick = 0; tick < route->len; tick++) {
            g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
            runner_tick (route->data[tick]);
        }
        g_assert_cmpuint (runner.outcome, ==, OUTCOME_WON);
    }
}

static void
test_leaves_time_to_look (void)
{
    for (guint i = 0; i < N_LEVELS; i++) {
        g_test_message ("%s", project_level (sample, i)->name);
        runner_load (project_level (sample, i)->tiles);
        for (guint tick = 0; tick < SECONDS_TO_LOOK * RUNNER_TICKS_PER_SECOND; tick++)
            runner_tick (0);
        g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
    }
}

int
main (int argc, char **argv)
{
    g_autoptr (Project) project = game_new_sample (&runner_game);

    sample = project;
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/runner/sample/levels", test_has_ten_sound_levels);
    g_test_add_func ("/runner/sample/routes", test_routes_win);
    g_test_add_func ("/runner/sample/time-to-look", test_leaves_time_to_look);
    return g_test_run ();
}
