#include "support/lockstep.h"

#include "games/rulebook.h"
#include "link/link.h"
#include "support/player.h"

#define FRAME_LIMIT 600
#define PRESS_FRAMES 10

static void
compare (const Rig *rig, Emulator *emulator, const guint8 *expected, guint level, guint tick)
{
    const guint8 *actual = ram_at (emulator, rig->state);

    for (gsize i = 0; i < rig->state_size; i++)
        if (actual[i] != expected[i])
            g_error ("%s, level %u, after tick %u: byte %zu of the state is %u, not %u", rig->name,
                     level + 1, tick, i, actual[i], expected[i]);
}

gboolean
run_past_stories (Emulator *emulator, guint16 address)
{
    for (guint n = 0; n < FRAME_LIMIT / PRESS_FRAMES; n++)
        if (emulator_run_to (emulator, n % 2 ? CONTROL_FIRE : 0, address, PRESS_FRAMES))
            return TRUE;
    return FALSE;
}

void
play_in_lockstep (const Rig *rig, Emulator *emulator, const Project *project, guint level,
                  const GByteArray *route, Coverage *coverage)
{
    const Engine *engine = game_engine (project, rig->target);
    RulesReport report = rig->rules->start (project, project_level (project, level));
    double tick_seconds, due;

    g_assert_true (emulator_run_to (emulator, CONTROL_DOWN, engine->tick_address, FRAME_LIMIT));
    tick_seconds = rig->hz / emulator->machine->frames_per_second (emulator->state) /
                   game_ticks_per_second (project);
    due = emulator->machine->seconds (emulator->state);
    compare (rig, emulator, report.state, level, 0);

    for (guint tick = 0; tick < route->len; tick++, due += tick_seconds) {
        double began;
        guint8 count;

        if (report.outcome == OUTCOME_LOST) {
            report = rig->rules->next_life ();
            g_assert_true (emulator_run_to (emulator, 0, engine->tick_address, FRAME_LIMIT));
            due = emulator->machine->seconds (emulator->state);
            compare (rig, emulator, report.state, level, tick);
        }
        count = *ram_at (emulator, rig->tick_count);
        began = emulator->machine->seconds (emulator->state);
        coverage->lateness = MAX (coverage->lateness, began - due);
        *ram_at (emulator, rig->tick_input) = route->data[tick];
        report = rig->rules->tick (route->data[tick]);
        if (report.shows_story)
            g_assert_true (run_past_stories (emulator, engine->tick_address));
        else if (report.outcome == OUTCOME_PLAYING)
            g_assert_true (emulator_run_to (emulator, 0, engine->tick_address, FRAME_LIMIT));
        for (guint frame = 0; *ram_at (emulator, rig->tick_count) == count; frame++) {
            g_assert_cmpuint (frame, <, FRAME_LIMIT);
            emulator_run_frame (emulator, 0);
        }
        compare (rig, emulator, report.state, level, tick + 1);
        if (report.events & rig->rules->stopping_events || report.shows_page) {
            double ended = emulator->machine->seconds (emulator->state);

            if (!report.shows_story)
                coverage->longest_stop = MAX (coverage->longest_stop, ended - began);
            due = ended - tick_seconds;
        }
        coverage->events |= report.events;
        coverage->n_ticks++;
    }
    coverage->outcomes |= 1 << report.outcome;
}

void
run_in_lockstep (const Rig *rig, const Project *project, guint level, const GByteArray *route,
                 Coverage *coverage)
{
    g_autoptr (GBytes) image = link_preview (project, rig->target, level, NULL);
    MachineSetup setup = { image, NULL, rig->hz, .ram_seed = level + 1 };
    g_autoptr (Emulator) emulator = emulator_new (target_get (rig->target)->machine, &setup, NULL);
    const Engine *engine = game_engine (project, rig->target);

    g_assert_true (emulator_run_to (emulator, 0, engine->ready_address, FRAME_LIMIT));
    play_in_lockstep (rig, emulator, project, level, route, coverage);
}

/* A computer runs the 5200's own code, so a few tests of each engine are enough there. */
static void
add_for_computer (const Rig *console, const char *name, GTestDataFunc test)
{
    static const char *const names[] = { "sample", "password", "new-games", "without-weapons",
                                         NULL };
    static GSList *rigs; /* GLib would free only those whose tests are run */
    g_autofree char *path = g_strdup_printf ("/lockstep/xex-50hz/%s", name);
    Rig rig = *console;

    if (!g_strv_contains (names, name))
        return;
    rig.name = "xex-50hz";
    rig.target = TARGET_A800;
    rig.hz = 50;
    rigs = g_slist_prepend (rigs, g_memdup2 (&rig, sizeof rig));
    g_test_add_data_func (path, rigs->data, test);
}

void
lockstep_add_test (const Rig *rigs, guint n_rigs, const char *name, GTestDataFunc test)
{
    for (guint i = 0; i < n_rigs; i++) {
        g_autofree char *path = g_strdup_printf ("/lockstep/%s/%s", rigs[i].name, name);

        g_test_add_data_func (path, &rigs[i], test);
        if (rigs[i].target == TARGET_A5200)
            add_for_computer (&rigs[i], name, test);
    }
}
