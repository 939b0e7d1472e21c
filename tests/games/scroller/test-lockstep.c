#include "support/scroller-levels.h"
#include "support/scroller-lockstep.h"

enum {
    EVERY_EVENT = 2 * SCROLLER_EVENT_CROWDED - 1,
    MOST_STAGES = 200
};

/* Stages are drawn until everything that the rulebook reports has happened at least once. */
static void
test_random_stages (gconstpointer data)
{
    const Rig *rig = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (1 + rig->target + rig->hz);
    Coverage coverage = { 0 };
    guint least_stages = g_test_thorough () ? MOST_STAGES : 12;

    for (guint i = 0; i < least_stages || (coverage.events != EVERY_EVENT && i < MOST_STAGES);
         i++) {
        g_autoptr (Project) project =
            scroller_random_project (random, i % 2 ? FIRST_SCREEN_ROWS + i : 140 + i / 2);
        g_autoptr (GByteArray) route = scroller_random_route (project, 600, random);

        run_in_lockstep (rig, project, 0, route, &coverage);
    }
    g_test_message ("%u ticks, at worst %.0f ms late", coverage.n_ticks, coverage.lateness * 1000);
    g_assert_cmphex (coverage.events, ==, EVERY_EVENT);
    g_assert_true (coverage.outcomes & 1 << OUTCOME_WON);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    scroller_lockstep_add_test ("random-stages", test_random_stages);
    return g_test_run ();
}
