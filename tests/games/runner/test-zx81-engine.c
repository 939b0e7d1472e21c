/* The ZX81 game as a player meets it: through its keys and its screen. */
#include "games/runner/zx81/art.h"
#include "games/runner/zx81/symbols.h"
#include "link/link.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/zx81.h"
#include "support/runner-levels.h"
#include "support/zx81-player.h"

#define ENGINE_SIZE_LIMIT 4200
#define PRINTER_BUFFER 0x403C

static const char *const corridor[] = { "&                          $",
                                        "############################", NULL };

static guint8
field_cell (Emulator *zx81, guint x, guint y)
{
    return screen_row (zx81, RUNNER_ZX81_FIELD_ROW + y)[RUNNER_ZX81_FIELD_COLUMN + x];
}

static const RunnerState *
state (Emulator *zx81)
{
    return (const RunnerState *) ram_at (zx81, RUNNER_ZX81_RUNNER);
}

static Emulator *
start_game (const Project *project, const Codec *codec, int hz)
{
    g_autoptr (GBytes) image = link_game (project, TARGET_ZX81, NULL, codec, NULL);
    Emulator *zx81 = emulator_new (MACHINE_ZX81, &(MachineSetup){ image, NULL, hz, hz }, NULL);

    hold_until (zx81, 0, "PRESS 0 TO PLAY");
    hold_until (zx81, CONTROL_START, "MOVE TO START");
    return zx81;
}

static void
test_size (void)
{
    g_autoptr (Project) sample = game_new_sample (&runner_game);
    gsize variables = ZX81_RAM_ADDRESS + ZX81_RAM_SIZE - RUNNER_ZX81_RUNNER +
                      RUNNER_ZX81_PRINTER_BUFFER_FREE - PRINTER_BUFFER;
    gsize size;

    sample->has_high_scores = FALSE; /* which is an optional part */
    size = link_budget (sample, TARGET_ZX81, NULL, NULL).engine + variables;
    g_test_message ("%zu bytes with the decoder, variables and stack", size);
    g_assert_cmpuint (size, <=, ENGINE_SIZE_LIMIT);
}

static void
test_pace (gconstpointer hz)
{
    g_autoptr (Project) project = runner_project_from_rows (corridor);

    for (project->speed_percent = 50; project->speed_percent <= 150; project->speed_percent += 50) {
        g_autoptr (Emulator) zx81 = start_game (project, NULL, GPOINTER_TO_INT (hz));
        double start = zx81_machine.seconds (zx81->state);

        while (state (zx81)->player.x < 24)
            hold (zx81, CONTROL_RIGHT, 1);
        g_assert_cmpfloat_with_epsilon (23.6 / (zx81_machine.seconds (zx81->state) - start),
                                        0.06 * project->speed_percent, 0.25);
    }
}

static void
test_answers_promptly (gconstpointer hz)
{
    g_autoptr (Project) project = runner_project_from_rows (
        (const char *[]){ "00000", "#####", "          &                $", corridor[1], NULL });
    g_autoptr (Emulator) zx81 = start_game (project, NULL, GPOINTER_TO_INT (hz));

    hold (zx81, CONTROL_DOWN, 5);
    /* A tap of one frame, at each phase of the tick, changes the figure within 100 ms. */
    for (guint phase = 0; phase < 10; phase++) {
        guint8 standing = field_cell (zx81, 10, 14);
        guint frames = 1;

        for (hold (zx81, phase % 2 ? CONTROL_LEFT : CONTROL_RIGHT, 1);
             field_cell (zx81, 10, 14) == standing; frames++) {
            g_assert_cmpuint (frames + 1, <, GPOINTER_TO_INT (hz) / 10);
            hold (zx81, 0, 1);
        }
        hold (zx81, 0, 6 + phase);
    }
}

static void
test_whole_game (gconstpointer codec)
{
    g_autoptr (Project) project = game_new_project (&runner_game, "Short");
    g_autoptr (Emulator) zx81 = NULL;

    project_insert_level (project, 1, project_level (project, 0), NULL);
    level_set (project_edit_level (project, 1), 0, (Cell){ 5, 14 }, TILE_GOLD);
    project->lives = 9;
    zx81 = start_game (project, codec, 50);
    g_assert_true (shows_status (zx81, 0, 9, 1));
    hold (zx81, CONTROL_RIGHT, 250);
    hold (zx81, CONTROL_UP, 130);
    hold_until (zx81, 0, "MOVE TO START");
    g_assert_true (shows_status (zx81, 1750, 10, 2));
    hold (zx81, CONTROL_RIGHT, 250);
    hold (zx81, CONTROL_UP, 250);
    g_assert_true (shows_status (zx81, 3750, 11, 2));
    hold_until (zx81, 0, "PRESS 0 TO PLAY");
    hold_until (zx81, CONTROL_START, "MOVE TO START");
    g_assert_true (shows_status (zx81, 0, 9, 1));
}

static void
test_pause_and_give_up (void)
{
    g_autoptr (Project) project = runner_project_from_rows (corridor);
    g_autoptr (Emulator) zx81 = NULL;
    guint8 x;

    project->lives = 2;
    zx81 = start_game (project, NULL, 50);
    hold (zx81, CONTROL_RIGHT, 20);
    hold (zx81, CONTROL_PAUSE, 20);
    x = state (zx81)->player.x;
    hold (zx81, CONTROL_RIGHT, 30);
    g_assert_true (shows (zx81, "PAUSED"));
    g_assert_cmpuint (state (zx81)->player.x, ==, x);
    hold (zx81, CONTROL_PAUSE | CONTROL_RIGHT, 30);
    g_assert_false (shows (zx81, "PAUSED"));
    g_assert_cmpuint (state (zx81)->player.x, >, x);

    hold (zx81, CONTROL_GIVE_UP, 200);
    g_assert_true (shows_status (zx81, 0, 1, 1));
    g_assert_cmpuint (state (zx81)->player.x, ==, 0);
    hold (zx81, 0, 5);
    hold_until (zx81, CONTROL_GIVE_UP, "G A M E   O V E R");
    hold_until (zx81, 0, "PRESS 0 TO PLAY");
}

static void
test_no_player_never_starts (void)
{
    g_autoptr (Project) project =
        runner_project_from_rows ((const char *[]){ "0  $", "####", NULL });
    g_autoptr (Emulator) zx81 = emulator_new_preview (project, TARGET_ZX81, 0, NULL);

    g_assert_false (emulator_run_to (zx81, CONTROL_RIGHT, RUNNER_ZX81_TICK_BEGINS, 50));
    g_assert_cmphex (field_cell (zx81, 3, 14), ==,
                     runner_zx81_tile_character (project_art (project, ART_ZX81), TILE_GOLD));
}

/* With every figure drawn as one character, which nothing else uses, each frame must show them all.
 */
static void
test_no_flicker (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (81);
    const guint8 mark = zx81_code_from_char ('Z');
    guint n_checked = 0;

    for (guint i = 0; i < 20; i++) {
        g_autoptr (Project) project = project_new (&runner_game.schema, "");
        g_autoptr (Level) level = runner_random_level (&runner_game.schema, random);
        g_autoptr (Emulator) zx81 = NULL;
        Art *art = project->art->pdata[ART_ZX81];
        Controls controls = CONTROL_DOWN;

        for (guint sheet = GLYPHS_PLAYER_STAND; sheet <= GLYPHS_GUARD_HATCHING; sheet++)
            for (guint frame = 0; frame < art->kind->sheets[sheet].n_frames; frame++)
                art_set (art, sheet, frame, 0, 0, mark);
        project_insert_level (project, 0, level, NULL);
        zx81 = start_game (project, NULL, 60);
        hold (zx81, controls, 4);
        for (guint frame = 0; frame < 400 && state (zx81)->outcome == OUTCOME_PLAYING; frame++) {
            guint present = 1, shown = 0;

            for (guint guard = 0; guard < state (zx81)->n_guards; guard++)
                present += !state (zx81)->guards[guard].respawn;
            for (guint cell = 0; cell < RUNNER_WIDTH * RUNNER_HEIGHT; cell++)
                shown += field_cell (zx81, cell % RUNNER_WIDTH, cell / RUNNER_WIDTH) == mark;
            g_assert_cmpuint (shown, >=, present);
            g_assert_cmpuint (shown, <=, state (zx81)->n_guards + 2);
            if (frame % 20 == 0)
                controls = 1 << g_rand_int_range (random, 0, 6);
            hold (zx81, controls, 1);
            n_checked++;
        }
    }
    g_assert_cmpuint (n_checked, >, 2000);
}

static void
test_any_title (void)
{
    static const char *const titles[] = {
        "",
        "   ",
        "Été \"76\"",
        "日本語",
        "Supercalifragilisticexpialidocious and then some",
        "a b c d e f g h i j k l m n o p q r s t u v w x y z a b c d e f g h i j k l m n o p q r s",
    };

    for (guint i = 0; i < G_N_ELEMENTS (titles); i++) {
        g_autoptr (Project) project = game_new_project (&runner_game, titles[i]);
        g_autoptr (Emulator) zx81 = start_game (project, NULL, 50);

        for (guint row = 0; row < ZX81_ROWS; row++)
            g_assert_cmphex (screen_row (zx81, row)[ZX81_COLUMNS], ==, ZX81_NEWLINE);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/runner/zx81/size", test_size);
    g_test_add_data_func ("/runner/zx81/pace/50hz", GINT_TO_POINTER (50), test_pace);
    g_test_add_data_func ("/runner/zx81/pace/60hz", GINT_TO_POINTER (60), test_pace);
    g_test_add_data_func ("/runner/zx81/answers/50hz", GINT_TO_POINTER (50), test_answers_promptly);
    g_test_add_data_func ("/runner/zx81/answers/60hz", GINT_TO_POINTER (60), test_answers_promptly);
    g_test_add_data_func ("/runner/zx81/whole-game/rle", &rle_codec, test_whole_game);
    g_test_add_data_func ("/runner/zx81/whole-game/raw", &raw_codec, test_whole_game);
    g_test_add_func ("/runner/zx81/pause-and-give-up", test_pause_and_give_up);
    g_test_add_func ("/runner/zx81/no-player", test_no_player_never_starts);
    g_test_add_func ("/runner/zx81/no-flicker", test_no_flicker);
    g_test_add_func ("/runner/zx81/any-title", test_any_title);
    return g_test_run ();
}
