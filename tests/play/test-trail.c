/* Recording, rewinding and watching a run, for every game on both machines. */
#include "games/rulebook.h"
#include "games/solving/clear-check.h"
#include "play/session.h"

typedef struct {
    const Game *game;
    TargetId target;
} Case;

static Session *
start_with_add_ons (const Project *project, TargetId target, AddOns add_ons, const Trial *trial,
                    guint level, Trail *trail)
{
    Session *session = session_new (trial_boot (trial, project, target, add_ons, level, NULL));

    session_follow_trial (session, trial, project, level);
    session_record (session, trail);
    return session;
}

static Session *
start (const Project *project, TargetId target, const Trial *trial, guint level, Trail *trail)
{
    return start_with_add_ons (project, target, ADD_ONS_NONE, trial, level, trail);
}

static void
run (Session *session, Controls controls, guint n_frames)
{
    session->gamepad = controls;
    while (n_frames--)
        session_run_frame (session);
}

static const Waypoint *
last_place (const Trail *trail)
{
    return &trail_step (trail, trail_length (trail) - 1)->place;
}

static void
test_win_is_a_proof (gconstpointer data)
{
    const Case *test = data;
    g_autoptr (Project) project = game_new_project (test->game, "Test");
    g_autoptr (Clearance) found = clear_check (project, 0, &(ClearOptions){ G_MAXINT });
    g_autoptr (Clearance) recalled = NULL;
    g_autoptr (Proofs) proofs = proofs_new ();
    g_autoptr (Trail) trail = trail_new ();
    guint first = puzzle_of_level (project, 0);
    g_autoptr (Session) session = start (project, test->target, &(Trial){ NO_CELL }, first, trail);

    session_play_route (session, found->route);
    run (session, 0, 65);
    g_assert_false (trail_offer_proof (trail, proofs, project, first));
    session_rewind (session);
    session_rewind (session);
    while (last_place (trail)->outcome == OUTCOME_PLAYING && !session_is_over (session))
        session_run_frame (session);
    g_assert_true (trail_offer_proof (trail, proofs, project, first));
    recalled = clear_check_quickly (project, 0, proofs);
    g_assert_true (route_equal (recalled->route, found->route));
}

static void
test_death_and_resuming (gconstpointer data)
{
    const Case *test = data;
    g_autoptr (Project) project = game_new_project (test->game, "Test");
    g_autoptr (Trail) trail = trail_new ();
    guint first = puzzle_of_level (project, 0), n_deaths = 0;
    g_autoptr (Session) session = start (project, test->target, &(Trial){ NO_CELL }, first, trail);
    g_autoptr (Session) resumed = NULL;
    g_auto (Trial) trial = { 0 };
    Waypoint place;
    int step;

    run (session, CONTROL_RIGHT, 30);
    place = *last_place (trail);
    run (session, CONTROL_RIGHT, 20);
    run (session, CONTROL_GIVE_UP, 10);
    for (guint frame = 0; frame < 900 && session->progress.is_ticking; frame++)
        run (session, 0, 1);
    for (guint i = 0; i < trail_length (trail); i++)
        n_deaths += trail_step (trail, i)->place.outcome == OUTCOME_LOST;
    g_assert_cmpuint (n_deaths, ==, 1);

    step = trail_find_step (trail, first, place.x, place.y, 1);
    g_assert_cmpint (step, >, 0);
    place = trail_step (trail, step)->place;
    trial = trail_dup_trial (trail, step);
    trail_truncate (trail, step);
    resumed = start (project, N_TARGETS - 1 - test->target, &trial, first, trail);
    run (resumed, CONTROL_LEFT, 20);
    g_assert_cmpfloat (trail_step (trail, step)->place.x, ==, place.x);
    g_assert_cmpfloat (trail_step (trail, step)->place.y, ==, place.y);
}

/* On a stock ZX81, then an expanded one, then the stock one again. */
static void
test_switching_add_ons (gconstpointer game)
{
    g_autoptr (Project) project = game_new_project (game, "Test");
    g_autoptr (Trail) trail = trail_new ();
    g_auto (Trial) trial = { NO_CELL };
    const guint first = puzzle_of_level (project, 0);
    float x = 0;

    for (guint leg = 0; leg < 3; leg++) {
        const guint length = trail_length (trail);
        g_autoptr (Session) session = start_with_add_ons (
            project, TARGET_ZX81, leg % 2 ? ADD_ONS_ALL : ADD_ONS_NONE, &trial, first, trail);

        for (guint frame = 0; frame < 300 && trail_length (trail) < length + 4; frame++)
            run (session, CONTROL_RIGHT, 1);
        g_assert_cmpfloat (trail_step (trail, length)->place.x, >=, x);
        x = last_place (trail)->x;
        g_assert_cmpfloat (x, >, trail_step (trail, length)->place.x);
        session_keep_run (session, &trial);
    }
}

static void
test_rewinding_half_a_minute (gconstpointer target)
{
    g_autoptr (Project) project = game_new_sample (game_list ()[1]);
    g_autoptr (Trail) trail = trail_new ();
    g_autoptr (Session) session =
        start (project, GPOINTER_TO_UINT (target), &(Trial){ NO_CELL }, 0, trail);
    g_autoptr (Emulator) then = NULL;
    guint n_frames = 31 * 60, length;

    run (session, CONTROL_FIRE, 100);
    then = emulator_copy (session->emulator);
    length = trail_length (trail);
    run (session, CONTROL_FIRE | CONTROL_LEFT, n_frames);
    for (guint i = 0; i < n_frames / REWIND_FRAMES_APART; i++)
        session_rewind (session);
    g_assert_cmpuint (trail_length (trail), ==, length);
    g_assert_cmpmem (session->emulator->state, then->machine->state_size, then->state,
                     then->machine->state_size);
}

int
main (int argc, char **argv)
{
    g_autoptr (GPtrArray) cases = g_ptr_array_new_with_free_func (g_free);

    g_test_init (&argc, &argv, NULL);
    for (TargetId target = 0; target < N_TARGETS; target++) {
        const char *name = target_get (target)->key;
        g_autofree char *rewinding = g_strdup_printf ("/trail/%s/rewinding", name);

        g_test_add_data_func (rewinding, GUINT_TO_POINTER (target), test_rewinding_half_a_minute);
        for (const Game *const *game = game_list (); *game; game++) {
            Case *test = g_memdup2 (&(Case){ *game, target }, sizeof *test);
            g_autofree char *win = g_strdup_printf ("/trail/%s/%s/win", name, (*game)->schema.key);
            g_autofree char *death =
                g_strdup_printf ("/trail/%s/%s/death", name, (*game)->schema.key);

            g_ptr_array_add (cases, test);
            g_test_add_data_func (win, test, test_win_is_a_proof);
            g_test_add_data_func (death, test, test_death_and_resuming);
        }
    }
    for (const Game *const *game = game_list (); *game; game++) {
        g_autofree char *name = g_strdup_printf ("/trail/add-ons/%s", (*game)->schema.key);

        g_test_add_data_func (name, *game, test_switching_add_ons);
    }
    return g_test_run ();
}
