#include "games/runner/a5200/symbols.h"
#include "games/runner/zx81/symbols.h"
#include "support/lockstep.h"
#include "support/route.h"
#include "support/runner-levels.h"

static RulesReport
start (const Project *project, const Level *level)
{
    runner_load (level->tiles);
    return (RulesReport){ &runner, runner.outcome };
}

static RulesReport
tick (guint8 input)
{
    runner_tick (input);
    return (RulesReport){ &runner, runner.outcome, runner.events };
}

static const Rulebook rules = { start, tick };

#define ZX81_LAYOUT                                                                                \
    RUNNER_ZX81_RUNNER, RUNNER_ZX81_TICK_INPUT, RUNNER_ZX81_TICK_COUNT,                            \
        offsetof (RunnerState, events) + 1

static const Rig rigs[] = {
    { "zx81-50hz", &rules, TARGET_ZX81, 50, ZX81_LAYOUT },
    { "zx81-60hz", &rules, TARGET_ZX81, 60, ZX81_LAYOUT },
    { "5200", &rules, TARGET_A5200, 60, RUNNER_A5200_RUNNER, RUNNER_A5200_TICK_INPUT,
      RUNNER_A5200_TICK_COUNT, offsetof (RunnerState, events) + 1 },
};

static Coverage
wander_through (const Rig *rig, const Project *project, guint n_ticks, GRand *random)
{
    Coverage coverage = { 0 };

    for (guint level = 0; level < project_n_levels (project); level++) {
        g_autoptr (GByteArray) route =
            runner_random_route (project_level (project, level), n_ticks, random);

        run_in_lockstep (rig, project, level, route, &coverage);
    }
    g_test_message ("%u ticks, at worst %.0f ms late", coverage.n_ticks, coverage.lateness * 1000);
    return coverage;
}

static void
test_random_levels (gconstpointer data)
{
    const Rig *rig = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (1 + (rig - rigs));
    g_autoptr (Project) project = project_new (&runner_game.schema, "");
    Coverage coverage;

    for (guint i = 0; i < (g_test_thorough () ? 1000 : 40); i++) {
        g_autoptr (Level) level = runner_random_level (&runner_game.schema, random);

        project_insert_level (project, i, level, NULL);
    }
    coverage = wander_through (rig, project, 600, random);
    g_assert_cmphex (coverage.events, ==,
                     EVENT_GOLD | EVENT_DIG | EVENT_TRAPPED | EVENT_BURIED | EVENT_RESPAWNED |
                         EVENT_LADDERS | EVENT_HOLE_SHUT);
    g_assert_true (coverage.outcomes & 1 << OUTCOME_LOST);
}

static void
test_classic_levels (gconstpointer rig)
{
    g_autoptr (Project) project = runner_project_from_reference ("runner/classic.txt");
    g_autoptr (GRand) random = g_rand_new_with_seed (1983);

    if (project)
        g_assert_cmpfloat (
            wander_through (rig, project, g_test_thorough () ? 2000 : 200, random).lateness, <,
            MOST_LATENESS_SECONDS);
}

static void
test_sample_is_won (gconstpointer rig)
{
    g_autoptr (Project) sample = game_new_sample (&runner_game);
    Coverage coverage = { 0 };

    for (guint level = 0; level < project_n_levels (sample); level++) {
        g_autoptr (GByteArray) route = route_for_sample (sample, level);

        run_in_lockstep (rig, sample, level, route, &coverage);
    }
    g_assert_cmphex (coverage.outcomes, ==, 1 << OUTCOME_WON);
    g_assert_cmpfloat (coverage.lateness, <, MOST_LATENESS_SECONDS);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), "sample", test_sample_is_won);
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), "random-levels", test_random_levels);
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), "classic-levels", test_classic_levels);
    return g_test_run ();
}
