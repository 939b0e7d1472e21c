/* Feeds the same input to the rulebook and to an emulated machine, and compares the whole state
 * after every tick. Emulated time is checked on the way, so this also shows there is no slowdown.
 */
#include "games/runner/a5200/symbols.h"
#include "games/runner/zx81/symbols.h"
#include "link/link.h"
#include "play/emulator.h"
#include "support/route.h"
#include "support/runner-levels.h"

#define FRAME_LIMIT 300

/* How long after its time a tick may begin, and so how late the controls may be answered. */
#define MOST_LATENESS_SECONDS 0.1

typedef struct {
    const char *name;
    MachineId machine;
    int hz;
    guint16 state;
    guint16 tick_begins;
    guint16 tick_input;
    guint16 tick_count;
    gsize state_size;
} Target;

#define ZX81_SYMBOLS                                                                               \
    RUNNER_ZX81_RUNNER, RUNNER_ZX81_TICK_BEGINS, RUNNER_ZX81_TICK_INPUT, RUNNER_ZX81_TICK_COUNT

/* The ZX81 has no sound, so it keeps no events. */
G_STATIC_ASSERT (RUNNER_ZX81_RUNNER_END - RUNNER_ZX81_RUNNER == offsetof (RunnerState, events));

static const Target targets[] = {
    { "zx81-50hz", MACHINE_ZX81, 50, ZX81_SYMBOLS, offsetof (RunnerState, events) },
    { "zx81-60hz", MACHINE_ZX81, 60, ZX81_SYMBOLS, offsetof (RunnerState, events) },
    { "5200", MACHINE_A5200, 60, RUNNER_A5200_RUNNER, RUNNER_A5200_TICK_BEGINS,
      RUNNER_A5200_TICK_INPUT, RUNNER_A5200_TICK_COUNT, offsetof (RunnerState, events) + 1 },
};

/* What the runs so far have exercised. */
typedef struct {
    guint8 events;
    guint outcomes;
    guint n_ticks;
    double lateness;
} Coverage;

static guint8 *
ram_at (Emulator *emulator, guint16 address)
{
    gsize size;

    return emulator->machine->ram (emulator->state, &size) +
           (address - emulator->machine->ram_address);
}

static void
compare (const Target *target, Emulator *emulator, guint level, guint tick)
{
    const guint8 *actual = ram_at (emulator, target->state);
    const guint8 *expected = (const guint8 *) &runner;

    for (gsize i = 0; i < target->state_size; i++)
        if (actual[i] != expected[i])
            g_error ("%s, level %u, after tick %u: byte %zu of the state is %u, not %u",
                     target->name, level + 1, tick, i, actual[i], expected[i]);
}

static void
run_in_lockstep (const Target *target, const Project *project, guint level, const GByteArray *route,
                 Coverage *coverage)
{
    g_autoptr (GBytes) image = link_preview (project, target->machine, level, NULL);
    MachineSetup setup = { image, NULL, target->hz, .ram_seed = level + 1 };
    g_autoptr (Emulator) emulator = emulator_new (target->machine, &setup, NULL);
    const Engine *engine = runner_game.engines[target->machine];
    double tick_seconds, due;

    g_assert_true (emulator_run_to (emulator, 0, engine->ready_address, FRAME_LIMIT));
    g_assert_true (emulator_run_to (emulator, CONTROL_DOWN, target->tick_begins, FRAME_LIMIT));
    tick_seconds = target->hz / emulator->machine->frames_per_second (emulator->state) /
                   RUNNER_TICKS_PER_SECOND;
    due = emulator->machine->seconds (emulator->state);
    runner_load (project_level (project, level)->tiles);
    compare (target, emulator, level, 0);

    for (guint tick = 0; tick < route->len; tick++, due += tick_seconds) {
        guint8 count = *ram_at (emulator, target->tick_count);

        coverage->lateness =
            MAX (coverage->lateness, emulator->machine->seconds (emulator->state) - due);
        *ram_at (emulator, target->tick_input) = route->data[tick];
        runner_tick (route->data[tick]);
        if (runner.outcome == OUTCOME_PLAYING)
            g_assert_true (emulator_run_to (emulator, 0, target->tick_begins, FRAME_LIMIT));
        for (guint frame = 0;
             frame < FRAME_LIMIT && *ram_at (emulator, target->tick_count) == count; frame++)
            emulator_run_frame (emulator, 0);
        compare (target, emulator, level, tick + 1);
        coverage->events |= runner.events;
        coverage->n_ticks++;
    }
    coverage->outcomes |= 1 << runner.outcome;
}

static Coverage
wander_through (const Target *target, const Project *project, guint n_ticks, GRand *random)
{
    Coverage coverage = { 0 };

    for (guint level = 0; level < project_n_levels (project); level++) {
        g_autoptr (GByteArray) route =
            runner_random_route (project_level (project, level), n_ticks, random);

        run_in_lockstep (target, project, level, route, &coverage);
    }
    g_test_message ("%u ticks, at worst %.0f ms late", coverage.n_ticks, coverage.lateness * 1000);
    return coverage;
}

static void
test_random_levels (gconstpointer data)
{
    const Target *target = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (1 + (target - targets));
    g_autoptr (Project) project = project_new (&runner_game.schema, "");
    Coverage coverage;

    for (guint i = 0; i < (g_test_thorough () ? 1000 : 40); i++) {
        g_autoptr (Level) level = runner_random_level (random);

        project_insert_level (project, i, level, NULL);
    }
    coverage = wander_through (target, project, 600, random);
    g_assert_cmphex (coverage.events, ==,
                     EVENT_GOLD | EVENT_DIG | EVENT_TRAPPED | EVENT_BURIED | EVENT_RESPAWNED |
                         EVENT_LADDERS | EVENT_HOLE_SHUT);
    g_assert_true (coverage.outcomes & 1 << OUTCOME_LOST);
}

static void
test_classic_levels (gconstpointer target)
{
    g_autoptr (Project) project = runner_project_from_reference ("runner/classic.txt");
    g_autoptr (GRand) random = g_rand_new_with_seed (1983);

    if (project)
        g_assert_cmpfloat (
            wander_through (target, project, g_test_thorough () ? 2000 : 200, random).lateness, <,
            MOST_LATENESS_SECONDS);
}

static void
test_sample_is_won (gconstpointer target)
{
    g_autoptr (Project) sample = game_new_sample (&runner_game);
    Coverage coverage = { 0 };

    for (guint level = 0; level < project_n_levels (sample); level++) {
        g_autoptr (GByteArray) route = route_for_sample (level);

        run_in_lockstep (target, sample, level, route, &coverage);
    }
    g_assert_cmphex (coverage.outcomes, ==, 1 << OUTCOME_WON);
    g_assert_cmpfloat (coverage.lateness, <, MOST_LATENESS_SECONDS);
}

static void
add_for_targets (const char *name, GTestDataFunc test)
{
    for (guint i = 0; i < G_N_ELEMENTS (targets); i++) {
        g_autofree char *path = g_strdup_printf ("/lockstep/%s/%s", targets[i].name, name);

        g_test_add_data_func (path, &targets[i], test);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_for_targets ("sample", test_sample_is_won);
    add_for_targets ("random-levels", test_random_levels);
    add_for_targets ("classic-levels", test_classic_levels);
    return g_test_run ();
}
