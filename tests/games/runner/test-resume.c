/* Playing from a cell, and going on with a paused run in an edited level. */
#include "games/runner/a5200/symbols.h"
#include "games/runner/carry-over.h"
#include "games/runner/zx81/symbols.h"
#include "play/session.h"
#include "support/runner-invariants.h"
#include "support/runner-levels.h"

#define GROUND (RUNNER_HEIGHT - 2)
#define FLOOR (RUNNER_HEIGHT - 1)
#define STATE_SIZE offsetof (RunnerState, points)
#define OWN_START ((Cell){ -1, -1 })

static const char *const yard[] = { " & $    H   $ S @ 0  $  0 @", "###########################",
                                    NULL };

static void
play (guint8 input, guint n_ticks)
{
    while (n_ticks-- > 0)
        runner_tick (input);
}

static RunnerState
carried_over (const RunnerState *run, const Level *level, Cell cell, guint8 tile)
{
    g_autoptr (Level) edited = level_copy (level);
    RunnerState result = *run;

    level_set (edited, 0, cell, tile);
    g_assert_true (runner_carry_over (&result, level, edited));
    runner = result;
    runner_assert_invariants ();
    return result;
}

static guint
terrain_at (int x, int y)
{
    return RUNNER_CELL (runner, x, y) & CELL_TERRAIN;
}

static void
test_edits (void)
{
    g_autoptr (Project) project = runner_project_from_rows (yard);
    const Level *level = project_level (project, 0);
    RunnerState run;

    /* The player takes one piece and digs, while a guard picks up another. */
    runner_load (level->tiles);
    play (INPUT_RIGHT, 4 * RUNNER_STEPS_PER_CELL);
    play (INPUT_DIG_LEFT, RUNNER_DIG_TICKS);
    for (guint tick = 0; tick < 100 && !runner.guards[0].carrying; tick++)
        runner_tick (0);
    run = runner;
    g_assert_cmpuint (run.guards[0].carrying, >, 0);
    g_assert_cmpuint (run.gold_left, ==, 2);

    carried_over (&run, level, (Cell){ 9, 3 }, TILE_GOLD);
    g_assert_cmpuint (runner.gold_left, ==, 3);
    g_assert_cmpuint (terrain_at (3, GROUND), ==, TERRAIN_EMPTY);
    g_assert_cmpuint (terrain_at (4, FLOOR), ==, TERRAIN_HOLE);
    g_assert_cmpmem (runner.guards, sizeof run.guards, run.guards, sizeof run.guards);

    carried_over (&run, level, (Cell){ 12, GROUND }, TILE_EMPTY);
    g_assert_cmpuint (runner.gold_left, ==, 1);

    carried_over (&run, level, (Cell){ 5, GROUND }, TILE_BLOCK);
    g_assert_cmpuint (runner.player.x, ==, 5);
    g_assert_cmpuint (runner.player.y, ==, GROUND - 1);

    carried_over (&run, level, (Cell){ 4, FLOOR }, TILE_LADDER);
    play (0, RUNNER_HOLE_TICKS);
    g_assert_cmpuint (terrain_at (4, FLOOR), ==, TERRAIN_LADDER);

    carried_over (&run, level, (Cell){ 24, GROUND }, TILE_EMPTY);
    g_assert_cmpuint (runner.n_guards, ==, 1);
    g_assert_cmpuint (terrain_at (run.guards[0].x, GROUND), ==, TERRAIN_GOLD);

    carried_over (&run, level, (Cell){ 5, GROUND }, TILE_GUARD);
    g_assert_cmpuint (runner.n_guards, ==, 3);
    g_assert_cmpmem (&runner.player, sizeof (Figure), &run.player, sizeof (Figure));
}

static void
test_new_gold_hides_the_ladders (void)
{
    g_autoptr (Project) project = runner_project_from_rows ((const char *[]){ "&$ S", NULL });
    const Level *level = project_level (project, 0);
    RunnerState run;

    runner_load (level->tiles);
    play (INPUT_RIGHT, RUNNER_STEPS_PER_CELL + 1);
    run = runner;
    carried_over (&run, level, (Cell){ 3, GROUND }, TILE_ESCAPE_LADDER);
    g_assert_cmpuint (terrain_at (3, GROUND), ==, TERRAIN_LADDER);
    carried_over (&run, level, (Cell){ 6, FLOOR }, TILE_GOLD);
    g_assert_cmpuint (terrain_at (3, FLOOR), ==, TERRAIN_HIDDEN_LADDER);
    play (INPUT_RIGHT, 6 * RUNNER_STEPS_PER_CELL);
    g_assert_cmpuint (terrain_at (3, FLOOR), ==, TERRAIN_LADDER);
}

static void
test_no_room (void)
{
    g_autoptr (Project) project = runner_project_from_rows (yard);
    g_autoptr (Level) solid = level_new (&runner_game.schema);
    RunnerState run;

    runner_load (project_level (project, 0)->tiles);
    run = runner;
    memset (solid->tiles, TILE_BLOCK, level_area (solid));
    g_assert_false (runner_carry_over (&run, project_level (project, 0), solid));
}

/* Mostly where it matters: on and beside the figures, their holes and their starts. */
static Level *
edit_at_random (const Level *level, const RunnerState *run, GRand *random)
{
    Level *edited = level_copy (level);

    for (int n = g_rand_int_range (random, 1, 12); n > 0; n--) {
        int who = g_rand_int_range (random, -1, run->n_guards);
        int hole = g_rand_int_range (random, 0, 2 * RUNNER_MAX_HOLES);
        const Figure *figure = who < 0 ? &run->player : &run->guards[who];
        Cell cell = { figure->x + g_rand_int_range (random, -1, 2),
                      figure->y + g_rand_int_range (random, -1, 2) };
        guint8 *erased = memchr (edited->tiles, g_rand_boolean (random) ? TILE_GUARD : TILE_GOLD,
                                 level_area (edited));

        if (hole < RUNNER_MAX_HOLES && run->hole_ticks[hole])
            cell = (Cell){ run->hole_x[hole], run->hole_y[hole] };
        if (erased && g_rand_int_range (random, 0, 6) == 0)
            *erased = TILE_EMPTY;
        if (level_contains (edited, cell))
            level_set (edited, 0, cell, g_rand_int_range (random, 0, N_RUNNER_TILES));
    }
    return edited;
}

static void
test_random_edits (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (5200);

    for (guint round = 0; round < 3000; round++) {
        g_autoptr (Level) level = runner_random_level (&runner_game.schema, random);
        g_autoptr (GByteArray) route =
            runner_random_route (level, g_rand_int_range (random, 1, 400), random);
        g_autoptr (Level) edited = NULL;
        RunnerState paused, run;

        runner_load (level->tiles);
        for (guint tick = g_rand_int_range (random, 0, (int) route->len), i = 0; i < tick; i++)
            runner_tick (route->data[i]);
        paused = run = runner;
        g_assert_true (runner_carry_over (&run, level, level));
        g_assert_cmpmem (&run, STATE_SIZE, &paused, STATE_SIZE);

        edited = edit_at_random (level, &run, random);
        g_assert_true (runner_carry_over (&run, level, edited));
        runner = run;
        for (guint tick = 0; tick < 250; tick++) {
            runner_assert_invariants ();
            runner_tick (route->data[tick % route->len]);
        }
    }
}

/* On the machines */

static guint8 *
ram_at (const Session *session, guint16 on_zx81, guint16 on_a5200)
{
    const Machine *machine = session->emulator->machine;
    gsize size;

    return machine->ram (session->emulator->state, &size) +
           ((machine->id == MACHINE_ZX81 ? on_zx81 : on_a5200) - machine->ram_address);
}

static RunnerState
state_of (const Session *session)
{
    RunnerState state = { 0 };

    memcpy (&state, ram_at (session, RUNNER_ZX81_RUNNER, RUNNER_A5200_RUNNER), STATE_SIZE);
    return state;
}

static Session *
start (const Trial *trial, const Project *project, TargetId target)
{
    Session *session = session_new (trial_boot (trial, project, target, ADD_ONS_NONE, 0, NULL));

    session_follow_trial (session, trial, project, 0);
    return session;
}

static void
hold (Session *session, Controls controls, guint n_frames)
{
    session->gamepad = controls;
    while (n_frames-- > 0)
        session_run_frame (session);
}

static void
lose_a_life (Session *session)
{
    hold (session, CONTROL_GIVE_UP, 6);
    hold (session, 0, 150);
}

static void
test_start_cell (gconstpointer target)
{
    g_autoptr (Project) project = runner_project_from_rows (yard);
    const Level *level = project_level (project, 0);
    g_auto (Trial) trial = { .start = { 8, GROUND } };
    g_autoptr (Session) session = start (&trial, project, GPOINTER_TO_INT (target));

    g_assert_false (runner_resuming.check_start (project, level, (Cell){ 8, FLOOR }, NULL));
    g_assert_false (runner_resuming.check_start (project, level, (Cell){ 18, GROUND }, NULL));
    runner = state_of (session);
    g_assert_cmpuint (runner.player.x, ==, 8);
    g_assert_cmpuint (terrain_at (8, GROUND), ==, TERRAIN_LADDER);
    hold (session, CONTROL_RIGHT, 30);
    g_assert_cmpuint (state_of (session).player.x, >, 8);
    lose_a_life (session);
    g_assert_cmpuint (state_of (session).player.x, ==, 8);
    session_keep_run (session, &trial);
    g_assert_null (trial.run);
}

static void
test_resume (gconstpointer data)
{
    static const guint8 scores[N_TARGETS][7] = { { 0x00, 0x02, 0x50 }, { 0, 0, 0, 0, 2, 5, 0 } };
    static const guint8 lives[N_TARGETS] = { 0x11, 11 };
    g_autoptr (Project) project = runner_project_from_rows (yard);
    g_auto (Trial) trial = { .start = OWN_START };
    g_autoptr (Session) first = NULL;

    project->lives = 12;
    first = start (&trial, project, GPOINTER_TO_INT (data));
    lose_a_life (first);
    hold (first, CONTROL_RIGHT, 40);
    hold (first, CONTROL_ACTION_LEFT, 40);
    hold (first, CONTROL_PAUSE, 6);
    hold (first, 0, 6);
    session_keep_run (first, &trial);
    level_set (project_edit_level (project, 0), 0, (Cell){ 20, 5 }, TILE_ROPE);

    for (TargetId id = 0; id < N_TARGETS; id++) {
        g_autoptr (Session) second = start (&trial, project, id);
        RunnerState before = state_of (first), after = state_of (second);
        RunnerState expected = carried_over (&before, project_level (trial.run_project, 0),
                                             (Cell){ 20, 5 }, TILE_ROPE);
        g_auto (Trial) again = { .start = OWN_START };

        g_assert_cmpuint (after.hole_ticks[0], >, 0);
        g_assert_cmpmem (&after, STATE_SIZE, &expected, STATE_SIZE);
        g_assert_cmpmem (ram_at (second, RUNNER_ZX81_SCORE, RUNNER_A5200_SCORE),
                         id == TARGET_ZX81 ? 3 : 7, scores[id], id == TARGET_ZX81 ? 3 : 7);
        g_assert_cmpuint (*ram_at (second, RUNNER_ZX81_LIVES, RUNNER_A5200_LIVES), ==, lives[id]);

        /* It waits for a move, and is kept even if none comes. */
        hold (second, 0, 30);
        session_keep_run (second, &again);
        g_assert_nonnull (again.run);

        /* Then the engine plays on just as the rulebook would. */
        hold (second, CONTROL_DOWN, 60);
        g_assert_true (
            emulator_run_to (second->emulator, 0, runner_game.engines[id]->tick_address, 10));
        after = state_of (second);
        g_assert_cmpuint (after.hole_ticks[0], <, expected.hole_ticks[0]);
        runner = expected;
        play (INPUT_DOWN, expected.hole_ticks[0] - after.hole_ticks[0]);
        g_assert_cmpmem (&after, STATE_SIZE, &runner, STATE_SIZE);
    }
}

/* Whatever frame play is left in, the run is whole or there is none. */
static void
test_pause_in_any_frame (gconstpointer target)
{
    g_autoptr (Project) project = runner_project_from_rows ((const char *[]){ "&$  0", NULL });
    g_auto (Trial) trial = { .start = OWN_START };
    g_autoptr (Session) session = start (&trial, project, GPOINTER_TO_INT (target));
    guint n_kept = 0, n_ended = 0;

    for (guint step = 0; step < 50; step++) {
        hold (session, CONTROL_RIGHT, 3);
        session_keep_run (session, &trial);
        n_kept += trial.run != NULL;
        n_ended += trial.run == NULL;
        if (trial.run) {
            g_autoptr (Session) resumed = start (&trial, project, TARGET_ZX81);

            runner = state_of (resumed);
            runner_assert_invariants ();
            g_assert_cmpuint (runner.outcome, ==, OUTCOME_PLAYING);
        }
    }
    g_assert_cmpuint (n_kept, >, 0);
    g_assert_cmpuint (n_ended, >, 0);
}

static void
add_for_machines (const char *name, GTestDataFunc test)
{
    for (TargetId id = 0; id < N_TARGETS; id++) {
        g_autofree char *path = g_strdup_printf ("/resume/%s/%s", target_get (id)->key, name);

        g_test_add_data_func (path, GINT_TO_POINTER (id), test);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/resume/edits", test_edits);
    g_test_add_func ("/resume/new-gold-hides-the-ladders", test_new_gold_hides_the_ladders);
    g_test_add_func ("/resume/no-room", test_no_room);
    g_test_add_func ("/resume/random-edits", test_random_edits);
    add_for_machines ("start-cell", test_start_cell);
    add_for_machines ("on-either-machine", test_resume);
    add_for_machines ("pause-in-any-frame", test_pause_in_any_frame);
    return g_test_run ();
}
