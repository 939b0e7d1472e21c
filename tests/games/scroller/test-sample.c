/* The sample game and a new one. sample-routes.txt has a winning route for each stage, one a line.
 */
#include "base/resource.h"
#include "games/scroller/packing.h"
#include "link/link.h"
#include "project/project-json.h"
#include "support/route.h"
#include "support/scroller-levels.h"
#include "support/scroller-lockstep.h"

#define N_STAGES 3
#define FRAME_LIMIT 1000
#define TICKS_TO_LOOK (3 * SCROLLER_TICKS_PER_SECOND)

static Project *sample;

static void
assert_no_problems (const Project *project, const Level *level)
{
    g_autoptr (GPtrArray) problems = scroller_check (project, level);

    g_assert_cmpuint (problems->len, ==, 0);
}

/* Returns the events on the way. */
static guint8
assert_wins (const Project *project, const Level *level, const GByteArray *route)
{
    guint8 events = 0;

    scroller_begin (project, level);
    for (guint tick = 0; tick < route->len; tick++) {
        g_assert_cmpuint (scroller.outcome, ==, OUTCOME_PLAYING);
        scroller_tick (route->data[tick]);
        events |= scroller.events;
    }
    g_assert_cmpuint (scroller.outcome, ==, OUTCOME_WON);
    return events;
}

static void
test_has_sound_stages (void)
{
    g_assert_cmpuint (project_n_levels (sample), ==, N_STAGES);
    for (guint i = 0; i < N_STAGES; i++) {
        g_assert_cmpstr (project_level (sample, i)->name, !=, "");
        assert_no_problems (sample, project_level (sample, i));
    }
}

static void
test_is_as_saved (void)
{
    g_autoptr (GBytes) shipped = resource_bytes (scroller_game.sample);
    g_autoptr (GBytes) saved = project_to_bytes (sample);

    g_assert_true (g_bytes_equal (shipped, saved));
}

static void
test_routes_win (void)
{
    for (guint i = 0; i < N_STAGES; i++) {
        g_autoptr (GByteArray) route = route_for_sample (sample, i);

        g_assert_true (assert_wins (sample, project_level (sample, i), route) &
                       SCROLLER_EVENT_BOSS);
    }
}

/* The later stages' routes take the secret passages, so they crash once those are shut. */
static void
test_secrets (void)
{
    g_autoptr (Project) shut = project_copy (sample);

    for (guint i = 1; i < N_STAGES; i++) {
        g_autoptr (GByteArray) route = route_for_sample (sample, i);
        Level *level = project_edit_level (shut, i);

        memset (level->tiles + LAYER_WALKABILITY * level_area (level), PASSAGE_AS_TILE,
                level_area (level));
        scroller_begin (shut, level);
        for (guint tick = 0; tick < route->len; tick++)
            scroller_tick (route->data[tick]);
        g_assert_cmpuint (scroller.outcome, ==, OUTCOME_LOST);
    }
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
    guint16 ready = scroller_game.engines[rig->target]->ready_address;
    Coverage coverage = { 0 };

    g_assert_false (emulator_run_to (emulator, 0, ready, FRAME_LIMIT / 4)); /* the title waits */
    for (guint i = 0; i < N_STAGES; i++) {
        g_autoptr (GByteArray) route = route_for_sample (sample, i);

        g_assert_true (emulator_run_to (emulator, i == 0 ? CONTROL_FIRE : 0, ready, FRAME_LIMIT));
        play_in_lockstep (rig, emulator, sample, i, route, &coverage);
    }
    g_test_message ("%u ticks, at worst %.0f ms late", coverage.n_ticks, coverage.lateness * 1000);
    g_assert_cmphex (coverage.outcomes, ==, 1 << OUTCOME_WON);
    g_assert_cmpfloat (coverage.lateness, <, MOST_LATENESS_SECONDS);
    g_assert_true (emulator_run_to (emulator, 0, rig->ending, FRAME_LIMIT));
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
    g_test_add_func ("/scroller/sample/secrets", test_secrets);
    g_test_add_func ("/scroller/sample/time-to-look", test_checkpoints_leave_time_to_look);
    g_test_add_func ("/scroller/new-stage", test_new_stage_is_won_by_firing);
    scroller_lockstep_add_test ("sample", test_export_is_won);
    return g_test_run ();
}
