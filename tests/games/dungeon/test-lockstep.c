#include "support/dungeon-levels.h"
#include "support/dungeon-lockstep.h"

static void
test_random_rooms (gconstpointer data)
{
    const Target *target = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (1 + target->machine + target->hz);
    Coverage coverage = { 0 };

    for (guint i = 0; i < (g_test_thorough () ? 200 : 16); i++) {
        g_autoptr (Project) project = dungeon_random_project (random, 1 + i % 3, 1 + i / 3 % 3);
        g_autoptr (GByteArray) route = dungeon_random_route (project, 900, random);

        run_in_lockstep (target, project, 0, route, &coverage);
    }
    g_test_message ("%u ticks, at worst %.0f ms late, and %.0f ms to change rooms",
                    coverage.n_ticks, coverage.lateness * 1000, coverage.longest_stop * 1000);
    g_assert_cmphex (coverage.events, ==, 2 * DUNGEON_EVENT_ROOM - 1);
    g_assert_true (coverage.outcomes & 1 << OUTCOME_WON);
    g_assert_cmpfloat (coverage.longest_stop, <, MOST_ROOM_CHANGE_SECONDS);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    dungeon_lockstep_add_test ("random-rooms", test_random_rooms);
    return g_test_run ();
}
