/* The ZX81 scroller as a player meets it: through its keys and its screen. */
#include "games/scroller/zx81/art.h"
#include "games/scroller/zx81/symbols.h"
#include "link/link.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/program.h"
#include "support/add-ons.h"
#include "support/scroller-levels.h"
#include "support/scroller-zx81.h"

#define LEAST_ROOM_FOR_STAGES 7000
#define STACK_MARGIN 64

static void
hold_key (Emulator *zx81, const char *name, guint n_frames)
{
    guint key = 0;

    while (!g_str_equal (zx81->machine->key_names[key], name))
        key++;
    while (n_frames-- > 0)
        machine_run_frame (zx81->machine, zx81->state, (MachineKeys) 1 << key);
}

static void
test_whole_game (gconstpointer hz)
{
    g_autoptr (Project) project = scroller_empty_project (12);
    g_autoptr (Emulator) zx81 = NULL;

    scroller_place_enemy (project, 0, 3, 8, HABITAT_BOSS)->values[ENEMY_PROPERTY_SCORE] = 9950;
    project_insert_level (project, 1, project_level (project, 0), NULL);
    scroller_place_enemy (project, 1, 3, 6, HABITAT_GROUND)->values[ENEMY_PROPERTY_SCORE] = 10000;
    project->lives = 9;
    zx81 = get_ready (project, GPOINTER_TO_INT (hz));
    g_assert_true (shows_status (zx81, 0, 9, 1));
    hold_until (zx81, CONTROL_FIRE, "STAGE CLEAR");
    g_assert_true (shows_status (zx81, 21950, 10, 1));
    hold_until (zx81, 0, READY_MESSAGE);
    g_assert_true (shows_status (zx81, 21950, 10, 2));
    hold_until (zx81, 0, project->title);
    hold_until (zx81, CONTROL_FIRE, "STAGE CLEAR");

    /* Still firing neither dismisses the ending nor starts another game. */
    hold (zx81, CONTROL_FIRE, 600);
    g_assert_true (shows_status (zx81, 33900, 11, 2));
    hold_until (zx81, 0, TITLE_MESSAGE);
    hold_until (zx81, CONTROL_FIRE, READY_MESSAGE);
    g_assert_true (shows_status (zx81, 0, 9, 1));
}

static void
test_score_and_lives_stop (void)
{
    g_autoptr (Project) project = scroller_empty_project (FIRST_SCREEN_ROWS);
    g_autoptr (Emulator) zx81 = NULL;

    project->lives = PROJECT_MAX_LIVES;
    zx81 = get_ready (project, 50);
    memcpy (ram_at (zx81, SCROLLER_ZX81_SCORE), (const guint8[]){ 0x99, 0x85, 0x50 }, 3);
    hold_until (zx81, CONTROL_FIRE, "STAGE CLEAR");
    g_assert_true (shows_status (zx81, 999999, 99, 1));
}

static void
test_waits_for_the_player (void)
{
    g_autoptr (Project) project = scroller_empty_project (40);
    g_autoptr (Emulator) zx81 = switch_on (project, 50);

    hold_until (zx81, 0, TITLE_MESSAGE);
    g_assert_false (emulator_run_to (zx81, CONTROL_START, SCROLLER_ZX81_TICK_BEGINS, 100));
    g_assert_false (emulator_run_to (zx81, 0, SCROLLER_ZX81_TICK_BEGINS, 100));
    g_assert_true (shows (zx81, READY_MESSAGE));
    g_assert_true (emulator_run_to (zx81, CONTROL_START, SCROLLER_ZX81_TICK_BEGINS, 5));
}

static void
test_keys (void)
{
    static const struct {
        const char *name;
        guint8 input;
    } keys[] = {
        { "5", SCROLLER_LEFT }, { "8", SCROLLER_RIGHT },    { "7", SCROLLER_UP },
        { "6", SCROLLER_DOWN }, { "O", SCROLLER_LEFT },     { "P", SCROLLER_RIGHT },
        { "Q", SCROLLER_UP },   { "A", SCROLLER_DOWN },     { "0", SCROLLER_FIRE },
        { "Z", SCROLLER_FIRE }, { "SPACE", SCROLLER_FIRE }, { "M", 0 },
    };
    g_autoptr (Project) project = scroller_empty_project (200);
    g_autoptr (Emulator) zx81 = get_ready (project, 60);

    hold (zx81, CONTROL_DOWN, 10);
    /* A tap of two frames counts, at each phase of the tick. */
    for (guint i = 0; i < 4 * G_N_ELEMENTS (keys); i++) {
        guint8 seen = 0;

        hold (zx81, 0, 8);
        g_assert_true (emulator_run_to (zx81, 0, SCROLLER_ZX81_TICK_BEGINS, 5));
        hold (zx81, 0, 1 + i % 4);
        hold_key (zx81, keys[i / 4].name, 2);
        for (guint frame = 0; frame < 8; frame++) {
            seen |= *ram_at (zx81, SCROLLER_ZX81_TICK_INPUT);
            hold (zx81, 0, 1);
        }
        g_assert_cmphex (seen, ==, keys[i / 4].input);
    }
}

static void
test_bombing_for_a_life (gconstpointer key)
{
    g_autoptr (Project) project = scroller_bombing_project ();
    g_autoptr (GBytes) image = link_with_extras (project, EXTRAS_ALL);
    g_autoptr (Emulator) zx81 = switch_on_with (image, ADD_ON_JOYSTICK, 50);

    hold_until (zx81, 0, "BOMB  X       OR C");
    hold_until (zx81, CONTROL_START, READY_MESSAGE);
    hold (zx81, 0, 25);
    hold_key (zx81, key, 150);
    g_assert_true (g_str_equal (key, "Z") ? shows_status (zx81, 0, 9, 1)
                                          : shows_status (zx81, 150, 10, 1));
}

static void
test_pause_crash_and_give_up (void)
{
    g_autoptr (Project) project = scroller_empty_project (80);
    Level *level = project_edit_level (project, 0);
    g_autoptr (Emulator) zx81 = NULL;
    ScrollerState paused;

    level_set (level, LAYER_WALKABILITY, scroller_cell (level, 3, 45), PASSAGE_CRASH);
    project->lives = 3;
    zx81 = get_ready (project, 50);
    hold (zx81, CONTROL_DOWN, 20);
    hold (zx81, CONTROL_PAUSE, 20);
    paused = scroller_state_in (zx81);
    hold (zx81, CONTROL_UP, 60);
    g_assert_true (shows (zx81, "PAUSED"));
    g_assert_cmpmem (ram_at (zx81, SCROLLER_ZX81_SCROLLER), offsetof (ScrollerState, events),
                     &paused, offsetof (ScrollerState, events));
    hold (zx81, CONTROL_PAUSE, 200);
    g_assert_false (shows (zx81, "PAUSED"));

    hold_until (zx81, 0, READY_MESSAGE);
    g_assert_true (shows_status (zx81, 0, 2, 1));
    g_assert_cmpuint (scroller_state_in (zx81).place.row, ==,
                      SCROLLER_CHECKPOINT_ROWS + FIRST_SCREEN_ROWS);
    g_assert_false (emulator_run_to (zx81, 0, SCROLLER_ZX81_TICK_BEGINS, 40));
    g_assert_true (emulator_run_to (zx81, 0, SCROLLER_ZX81_TICK_BEGINS, 20));

    hold (zx81, CONTROL_GIVE_UP, 200);
    g_assert_true (shows_status (zx81, 0, 1, 1));
    hold (zx81, 0, 5);
    hold (zx81, CONTROL_GIVE_UP, 100);
    g_assert_true (shows_status (zx81, 0, 0, 1));
    hold_until (zx81, 0, TITLE_MESSAGE);
}

/* Sweeps from side to side, to shoot the bosses down. */
static void
fly_to_the_end (Emulator *zx81, guint n_rows)
{
    for (guint frame = 0; scroller_state_in (zx81).place.row < n_rows; frame++) {
        renew_shield (zx81);
        hold (zx81, CONTROL_FIRE | (frame / 90 % 2 ? CONTROL_LEFT : CONTROL_RIGHT), 1);
        g_assert_cmpuint (frame, <, 21 * n_rows);
    }
}

/* Short stages are added to one of 600 random rows until no more fit. */
static void
test_full_tape (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (600);
    g_autoptr (Project) project = scroller_random_project (random, 600);
    g_autoptr (Project) filler = scroller_random_project (random, FIRST_SCREEN_ROWS);
    Budget budget = link_budget (project, TARGET_ZX81, NULL, NULL);
    g_autoptr (GBytes) image = NULL;
    g_autoptr (Emulator) zx81 = NULL;
    g_autoptr (Emulator) ready = NULL;
    const guint8 *tape;
    gsize last, end;

    g_test_message ("The engine takes %zu bytes and 600 rows %zu, of %zu", budget.engine,
                    budget.levels, budget.capacity);
    g_assert_cmpuint (budget.capacity - budget.engine, >=, LEAST_ROOM_FOR_STAGES);
    g_assert_cmpuint (budget.n_fitting, ==, 1);
    for (last = 0; link_budget (project, TARGET_ZX81, NULL, NULL).n_fitting > last; last++)
        project_insert_level (project, last + 1, project_level (filler, 0), NULL);
    project_remove_level (project, last);

    image = link_with_extras (project, EXTRAS_NONE);
    tape = g_bytes_get_data (image, &end);
    g_assert_cmpuint (ZX81_PROGRAM_ADDRESS + end, >, SCROLLER_ZX81_FIRST_PAGE - 100);
    g_assert_cmpuint (ZX81_PROGRAM_ADDRESS + end, <=, SCROLLER_ZX81_FIRST_PAGE);
    zx81 = get_ready (project, 50);
    ready = emulator_copy (zx81);
    fly_to_the_end (zx81, 600);
    assert_pages_well_formed (project, zx81, ready);
    /* The tape that is played has extras, which change only its first instruction for good. */
    g_assert_cmpmem (ram_at (zx81, ZX81_CODE_ADDRESS + 3), end - ZX81_PROGRAM_OVERHEAD - 3,
                     tape + ZX81_CODE_ADDRESS + 3 - ZX81_PROGRAM_ADDRESS,
                     end - ZX81_PROGRAM_OVERHEAD - 3);
    g_assert_cmpmem (ram_at (zx81, SCROLLER_ZX81_BELOW_STACK_FREE), STACK_MARGIN,
                     ram_at (ready, SCROLLER_ZX81_BELOW_STACK_FREE), STACK_MARGIN);
}

static void
test_drawn_title (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (81);
    g_autoptr (Project) project = scroller_empty_project (40);
    g_autoptr (Emulator) zx81 = NULL;
    const guint8 *drawn;

    draw_at_random (project, SCROLLER_SHEET_TITLE, random);
    drawn = art_frame (project_art (project, ART_ZX81), SCROLLER_SHEET_TITLE, 0);
    zx81 = switch_on (project, 50);
    hold (zx81, 0, 30);
    for (gsize row = 0; row < ZX81_ROWS; row++)
        g_assert_cmpmem (screen_row (zx81, row), ZX81_COLUMNS, drawn + row * ZX81_COLUMNS,
                         ZX81_COLUMNS);
    hold_until (zx81, CONTROL_START, READY_MESSAGE);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_at_both_rates ("/scroller/zx81/whole-game", test_whole_game);
    g_test_add_func ("/scroller/zx81/score-and-lives-stop", test_score_and_lives_stop);
    g_test_add_func ("/scroller/zx81/waits-for-the-player", test_waits_for_the_player);
    g_test_add_func ("/scroller/zx81/keys", test_keys);
    g_test_add_data_func ("/scroller/zx81/bomb/x", "X", test_bombing_for_a_life);
    g_test_add_data_func ("/scroller/zx81/bomb/c", "C", test_bombing_for_a_life);
    g_test_add_data_func ("/scroller/zx81/bomb/stick", "STICK-FIRE", test_bombing_for_a_life);
    g_test_add_data_func ("/scroller/zx81/bomb/not-fire", "Z", test_bombing_for_a_life);
    g_test_add_func ("/scroller/zx81/pause-crash-and-give-up", test_pause_crash_and_give_up);
    g_test_add_func ("/scroller/zx81/full-tape", test_full_tape);
    g_test_add_func ("/scroller/zx81/drawn-title", test_drawn_title);
    return g_test_run ();
}
