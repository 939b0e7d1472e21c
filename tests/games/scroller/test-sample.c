/* The sample game and a new one. sample-routes.txt has a winning route for each stage, one a line.
 */
#include "base/resource.h"
#include "games/scroller/deep.h"
#include "games/scroller/packing.h"
#include "games/solving/clear-check.h"
#include "link/link.h"
#include "project/project-json.h"
#include "support/route.h"
#include "support/scroller-levels.h"
#include "support/scroller-lockstep.h"

#define N_STAGES 4
#define LEAST_SECONDS (5 * 60)
#define FRAME_LIMIT 1000
#define TICKS_TO_LOOK (3 * SCROLLER_TICKS_PER_SECOND)

static Project *sample;

static void
assert_no_problems (const Project *project, const Level *level)
{
    g_autoptr (GPtrArray) problems = scroller_check (project, level);

    g_assert_cmpuint (problems->len, ==, 0);
}

/* Returns a bit for each of deep.h's sounds that was made on the way. */
static guint
assert_wins (const Project *project, const Level *level, const GByteArray *route)
{
    guint sounds = 0;

    scroller_begin (project, level);
    for (guint tick = 0; tick < route->len; tick++) {
        g_assert_cmpuint (scroller.outcome, ==, OUTCOME_PLAYING);
        scroller_tick (route->data[tick]);
        sounds |= 1U << scroller.sound;
    }
    g_assert_cmpuint (scroller.outcome, ==, OUTCOME_WON);
    return sounds;
}

static void
test_has_sound_stages (void)
{
    g_assert_cmpuint (project_n_levels (sample), ==, N_STAGES);
    for (guint i = 0; i < N_STAGES; i++) {
        g_assert_cmpstr (project_level (sample, i)->name, !=, "");
        assert_no_problems (sample, project_level (sample, i));
        for (guint other = 0; other < i; other++)
            g_assert_cmpuint (project_level (sample, other)->room.map, !=,
                              project_level (sample, i)->room.map);
    }
}

static void
test_is_as_saved (void)
{
    g_autoptr (GBytes) shipped = resource_bytes (scroller_game.sample);
    g_autoptr (GBytes) saved = project_to_bytes (sample);

    g_assert_true (g_bytes_equal (shipped, saved));
}

/* So the lockstep below covers all of these. */
static void
test_routes_win (void)
{
    const guint wanted =
        1U << SOUND_PICKUP | 1U << SOUND_BLAST | 1U << SOUND_BREAK | 1U << SOUND_BOSS_HIT;

    for (guint i = 0; i < N_STAGES; i++) {
        g_autoptr (GByteArray) route = route_for_sample (sample, i);

        g_assert_cmphex (assert_wins (sample, project_level (sample, i), route) & wanted, ==,
                         wanted);
    }
}

static void
test_is_proved (void)
{
    guint n_ticks = 0;

    for (guint i = 0; i < N_STAGES; i++) {
        g_autoptr (Clearance) clearance =
            clear_check (sample, i, &(ClearOptions){ .seconds = 600 });

        g_assert_cmpuint (clearance->verdict, ==, VERDICT_WON);
        g_assert_cmpuint (clearance->checkpoints->len, >, 1);
        for (guint n = 0; n < clearance->checkpoints->len; n++)
            g_assert_true (g_array_index (clearance->checkpoints, CheckpointProof, n).is_won);
        n_ticks += clearance->route->len;
    }
    g_test_message ("The proved win takes %u s", n_ticks / SCROLLER_TICKS_PER_SECOND);
    g_assert_cmpuint (n_ticks, >, LEAST_SECONDS * SCROLLER_TICKS_PER_SECOND);
}

static void
assert_next_life_has_time_to_look (const Level *level)
{
    ScrollerState flying = scroller;

    scroller_start_life ();
    for (guint tick = 0; tick < TICKS_TO_LOOK; tick++)
        scroller_tick (0);
    if (scroller.outcome != OUTCOME_PLAYING) {
        g_test_message ("%s: a ship that waits at row %u is lost by row %u", level->name,
                        flying.checkpoint.row, scroller.place.row);
        g_test_fail ();
    }
    scroller = flying;
}

static void
test_checkpoints_leave_time_to_look (void)
{
    for (guint i = 0; i < N_STAGES; i++) {
        g_autoptr (GByteArray) route = route_for_sample (sample, i);

        scroller_begin (sample, project_level (sample, i));
        for (guint tick = 0; tick < route->len; scroller_tick (route->data[tick++]))
            if (tick == 0 || scroller.events & SCROLLER_EVENT_CHECKPOINT)
                assert_next_life_has_time_to_look (project_level (sample, i));
    }
}

static void
test_new_stage_is_won_by_firing (void)
{
    g_autoptr (Project) project = game_new_project (&scroller_game, "New");
    guint8 events = 0;

    assert_no_problems (project, project_level (project, 0));
    scroller_begin (project, project_level (project, 0));
    for (; scroller.outcome == OUTCOME_PLAYING; events |= scroller.events)
        scroller_tick (SCROLLER_FIRE);
    g_assert_cmpuint (scroller.outcome, ==, OUTCOME_WON);
    g_assert_true (events & SCROLLER_EVENT_KILL);
}

static void
test_export_is_won (gconstpointer data)
{
    const Rig *rig = data;
    g_autoptr (GBytes) image = link_game (sample, rig->target, NULL, NULL, NULL);
    MachineSetup setup = { image, NULL, rig->hz, .ram_seed = 1 };
    g_autoptr (Emulator) emulator = emulator_new (target_get (rig->target)->machine, &setup, NULL);
    guint16 ready = game_engine (sample, rig->target)->ready_address;
    Coverage coverage = { 0 };

    g_assert_false (emulator_run_to (emulator, 0, ready, FRAME_LIMIT / 4)); /* the title waits */
    for (guint i = 0; i < N_STAGES; i++) {
        g_autoptr (GByteArray) route = route_for_sample (sample, i);

        g_assert_true (i == 0 ? emulator_run_to (emulator, CONTROL_FIRE, ready, FRAME_LIMIT)
                              : run_past_stories (emulator, ready));
        play_in_lockstep (rig, emulator, sample, i, route, &coverage);
    }
    g_test_message ("%u ticks, at worst %.0f ms late", coverage.n_ticks, coverage.lateness * 1000);
    g_assert_cmphex (coverage.outcomes, ==, 1 << OUTCOME_WON);
    g_assert_cmpfloat (coverage.lateness, <, MOST_LATENESS_SECONDS);
    g_assert_true (run_past_stories (emulator, rig->ending));
}

int
main (int argc, char **argv)
{
    g_autoptr (Project) project = game_new_sample (&scroller_game);

    sample = project;
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/scroller/sample/stages", test_has_sound_stages);
    g_test_add_func ("/scroller/sample/as-saved", test_is_as_saved);
    g_test_add_func ("/scroller/sample/routes", test_routes_win);
    g_test_add_func ("/scroller/sample/proved", test_is_proved);
    g_test_add_func ("/scroller/sample/time-to-look", test_checkpoints_leave_time_to_look);
    g_test_add_func ("/scroller/new-stage", test_new_stage_is_won_by_firing);
    scroller_lockstep_add_deep_test ("sample", test_export_is_won);
    return g_test_run ();
}
