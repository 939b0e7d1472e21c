/* After an edit, the last proof is mended, and the mended route really wins. */
#include "games/solving/clear-check.h"
#include "support/runner-levels.h"
#include "support/scroller-levels.h"

#define EDITS_PER_LEVEL 12

static void
prove (const Project *project, guint level, Proofs *proofs)
{
    g_autoptr (Clearance) clearance =
        clear_check (project, level, &(ClearOptions){ G_MAXINT, 20000000, .proofs = proofs });

    g_assert_cmpuint (clearance->verdict, ==, VERDICT_WON);
}

static gboolean
needs_mending (const Project *project, guint level, Proofs *proofs)
{
    g_autoptr (Clearance) clearance = clear_check_quickly (project, level, proofs);

    return clearance->verdict == VERDICT_UNKNOWN;
}

static gboolean
mend (const Project *project, guint level, Proofs *proofs)
{
    g_autoptr (Clearance) clearance =
        clear_check_by_mending (project, level, &(ClearOptions){ G_MAXINT, .proofs = proofs });
    g_autoptr (Trace) trace = NULL;

    if (clearance->verdict != VERDICT_WON)
        return FALSE;
    trace = trace_route (project, level, clearance->route);
    g_assert_cmpuint (trace->outcome, ==, OUTCOME_WON);
    g_assert_false (needs_mending (project, level, proofs));
    return TRUE;
}

static void
test_runner_edits (void)
{
    g_autoptr (Project) project = game_new_sample (&runner_game);
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    guint n_broken = 0, n_mended = 0;

    for (guint level = 0; level < 4; level++) {
        g_autoptr (Proofs) proofs = proofs_new ();

        prove (project, level, proofs);
        for (guint n = 0; n < EDITS_PER_LEVEL; n++) {
            g_autoptr (Project) edited = project_copy (project);
            const Cell cell = { g_rand_int_range (random, 0, RUNNER_WIDTH),
                                g_rand_int_range (random, 0, RUNNER_HEIGHT) };

            level_set (project_edit_level (edited, level), 0, cell,
                       g_rand_int_range (random, 0, N_RUNNER_TILES));
            if (needs_mending (edited, level, proofs)) {
                n_broken++;
                n_mended += mend (edited, level, proofs);
            }
        }
    }
    g_assert_cmpuint (n_broken, >=, 8);
    g_assert_cmpuint (n_mended, >, n_broken / 2);
}

static void
test_other_levels_are_not_mended (void)
{
    g_autoptr (Project) project = game_new_sample (&runner_game);
    g_autoptr (Proofs) proofs = proofs_new ();

    prove (project, 1, proofs);
    g_assert_false (mend (project, 0, proofs));
}

static void
test_wall_in_the_ships_way (void)
{
    g_autoptr (Project) project = scroller_empty_project (70);
    g_autoptr (Proofs) proofs = proofs_new ();
    Level *level;

    prove (project, 0, proofs);
    level = project_edit_level (project, 0);
    for (int x = 0; x < (int) level->width - 1; x++)
        level_set (level, LAYER_WALKABILITY, scroller_cell (level, x, 50), PASSAGE_CRASH);
    g_assert_true (needs_mending (project, 0, proofs));
    g_assert_true (mend (project, 0, proofs));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/mending/runner", test_runner_edits);
    g_test_add_func ("/mending/other-levels", test_other_levels_are_not_mended);
    g_test_add_func ("/mending/scroller", test_wall_in_the_ships_way);
    return g_test_run ();
}
