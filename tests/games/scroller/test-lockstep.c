#if __has_include("games/scroller/a5200/symbols.h")
#include "games/scroller/a5200/symbols.h"
#endif
#if __has_include("games/scroller/zx81/symbols.h")
#include "games/scroller/zx81/symbols.h"
#endif
#include "support/lockstep.h"
#include "support/scroller-levels.h"

static RulesReport
report (void)
{
    return (RulesReport){ &scroller, scroller.outcome, scroller.events };
}

static RulesReport
start (const Project *project, const Level *level)
{
    scroller_begin (project, level);
    return report ();
}

static RulesReport
tick (guint8 input)
{
    scroller_tick (input);
    return report ();
}

static RulesReport
next_life (void)
{
    scroller_start_life ();
    return report ();
}

G_GNUC_UNUSED static const Rulebook rules = { start, tick, next_life };

/* The ZX81 has no sound, so it keeps no events. */
#define ZX81_LAYOUT                                                                                \
    SCROLLER_ZX81_SCROLLER, SCROLLER_ZX81_TICK_INPUT, SCROLLER_ZX81_TICK_COUNT,                    \
        offsetof (ScrollerState, events)

static const Target targets[] = {
#ifdef SCROLLER_ZX81_SCROLLER
    { "zx81-50hz", &rules, MACHINE_ZX81, 50, ZX81_LAYOUT },
    { "zx81-60hz", &rules, MACHINE_ZX81, 60, ZX81_LAYOUT },
#endif
#ifdef SCROLLER_A5200_SCROLLER
    { "5200", &rules, MACHINE_A5200, 60, SCROLLER_A5200_SCROLLER, SCROLLER_A5200_TICK_INPUT,
      SCROLLER_A5200_TICK_COUNT, offsetof (ScrollerState, events) + 1 },
#endif
};

static void
test_random_stages (gconstpointer data)
{
    const Target *target = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (1 + target->machine + target->hz);
    Coverage coverage = { 0 };

    for (guint i = 0; i < (g_test_thorough () ? 200 : 12); i++) {
        g_autoptr (Project) project =
            scroller_random_project (random, i % 2 ? FIRST_SCREEN_ROWS + i : 140 + i / 2);
        g_autoptr (GByteArray) route = scroller_random_route (project, 600, random);

        run_in_lockstep (target, project, 0, route, &coverage);
    }
    g_test_message ("%u ticks, at worst %.0f ms late", coverage.n_ticks, coverage.lateness * 1000);
    g_assert_cmphex (coverage.events, ==, 2 * SCROLLER_EVENT_CROWDED - 1);
    g_assert_true (coverage.outcomes & 1 << OUTCOME_WON);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    lockstep_add_test (targets, sizeof targets / sizeof (Target), "random-stages",
                       test_random_stages);
    return g_test_run ();
}
