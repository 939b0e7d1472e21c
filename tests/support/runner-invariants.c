#include "support/runner-invariants.h"

#include "games/runner/rules.h"

#include <glib.h>

static void
check_figure (const Figure *figure)
{
    g_assert_cmpuint (figure->x, <, RUNNER_COLUMNS);
    g_assert_cmpuint (figure->y, <, RUNNER_ROWS);
    g_assert_cmpuint (figure->step_x, <, RUNNER_STEPS_PER_CELL);
    g_assert_cmpuint (figure->step_y, <, RUNNER_STEPS_PER_CELL);
    g_assert_cmpuint (figure->carrying, <=, RUNNER_COLUMNS);
    g_assert_cmpuint (figure->trapped, <=, RUNNER_TRAPPED_STEPS);
    if (!figure->respawn && runner.outcome != OUTCOME_LOST)
        g_assert_cmpuint (RUNNER_CELL (runner, figure->x, figure->y) & CELL_TERRAIN, <,
                          TERRAIN_BLOCK);
}

void
runner_assert_invariants (void)
{
    guint gold = 0, guards = 0, holes = 0, being_dug = 0, timers = 0;

    for (guint i = 0; i < sizeof runner.map; i++) {
        guint terrain = runner.map[i] & CELL_TERRAIN;

        gold += terrain == TERRAIN_GOLD || terrain == TERRAIN_GOLD_ON_HIDDEN_LADDER;
        holes += terrain >= TERRAIN_HOLE && terrain <= TERRAIN_HOLE_NEARLY_SHUT;
        being_dug += terrain > TERRAIN_BRICK;
        guards += (runner.map[i] & CELL_GUARD) != 0;
    }
    check_figure (&runner.player);
    for (const Figure *guard = runner.guards; guard < runner.guards + runner.n_guards; guard++) {
        check_figure (guard);
        gold += guard->carrying != 0;
        if (!guard->respawn) {
            g_assert_true (RUNNER_CELL (runner, guard->x, guard->y) & CELL_GUARD);
            guards--;
        }
    }
    for (guint i = 0; i < RUNNER_MAX_HOLES; i++)
        timers += runner.hole_ticks[i] != 0;

    g_assert_cmpuint (guards, ==, 0); /* so no two share a cell, and no flag is left behind */
    g_assert_cmpuint (gold, ==, runner.gold_left);
    g_assert_cmpuint (holes, ==, timers);
    g_assert_cmpuint (being_dug, ==, runner.dig_ticks != 0);
    if (RUNNER_CELL (runner, runner.player.x, runner.player.y) & CELL_GUARD)
        g_assert_cmpuint (runner.outcome, ==, OUTCOME_LOST);
}
