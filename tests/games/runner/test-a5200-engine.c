/* The runner cartridge on our own 5200, worked through its controller. */
#include "games/art/art-edit.h"
#include "games/runner/a5200/parameters.h"
#include "games/runner/a5200/sheets.h"
#include "games/runner/a5200/symbols.h"
#include "games/runner/runner.h"
#include "link/link.h"
#include "machines/a5200/a5200.h"
#include "machines/a5200/cartridge.h"
#include "support/a5200-player.h"

#include <string.h>

#define PATIENCE (15 * SECOND)

#define BRICKS "############################"

/* A level's rows from the top. The rest are empty. */
typedef const char *const Rows[RUNNER_HEIGHT];

static Rows corridor = { "", "", "  &                        $", BRICKS };
static Rows quick_win = { "&$", BRICKS };
static Rows crowd = { "", "", "&  $ @  0   0   0   0    0", BRICKS };

static void
add_level (Project *project, Rows rows)
{
    g_autoptr (Level) level = level_new (project->schema);

    for (guint y = 0; y < RUNNER_HEIGHT && rows[y]; y++)
        g_assert_true (level_parse_row (level, 0, y, rows[y], NULL));
    g_assert_true (project_insert_level (project, project_n_levels (project), level, NULL));
}

static Project *
project_with (Rows rows)
{
    Project *project = project_new (&runner_game.schema, "Test");

    project->lives = 2;
    add_level (project, rows);
    return project;
}

static guint8 *
ram (Emulator *emulator)
{
    gsize size;

    return emulator->machine->ram (emulator->state, &size);
}

static RunnerState
state (Emulator *emulator)
{
    RunnerState copy = { 0 };

    memcpy (&copy, ram (emulator) + RUNNER_A5200_RUNNER, offsetof (RunnerState, events) + 1);
    return copy;
}

static int
player_position (Emulator *emulator)
{
    Figure player = state (emulator).player;

    return player.x * RUNNER_STEPS_PER_CELL + player.step_x;
}

static gboolean
level_appears (Emulator *emulator, Controls controls)
{
    if (!emulator_run_to (emulator, controls, runner_a5200_engine.ready_address, PATIENCE))
        return FALSE;
    hold (emulator, controls, 2);
    return TRUE;
}

static gboolean
ticks (Emulator *emulator, Controls controls)
{
    return emulator_run_to (emulator, controls, RUNNER_A5200_TICK_BEGINS, SECOND / 2);
}

static Emulator *
start_game (const Project *project, const Codec *codec, guint32 seed)
{
    Emulator *emulator = boot_to_title (project, codec, seed);

    hold (emulator, CONTROL_START, 3);
    g_assert_true (level_appears (emulator, 0));
    return emulator;
}

static Emulator *
preview (Rows rows)
{
    g_autoptr (Project) project = project_with (rows);

    return emulator_new_preview (project, TARGET_A5200, 0, NULL);
}

/* Reading the picture */

static const Art *
default_art (void)
{
    static Project *project;

    if (!project)
        project = project_new (&runner_game.schema, "");
    return project_art (project, ART_A5200);
}

static GBytes *
screenshot (Emulator *emulator, int top, int bottom)
{
    GByteArray *pixels = g_byte_array_new ();

    for (int y = top; y < bottom; y++)
        for (int x = 0; x < A5200_CANVAS_WIDTH; x++)
            g_byte_array_append (pixels, &(guint8){ pixel (emulator, x, y) }, 1);
    return g_byte_array_free_to_bytes (pixels);
}

static guint
count_color (Emulator *emulator, guint8 color, int left, int top, int width, int height)
{
    guint count = 0;

    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            count += pixel (emulator, x, y) == color;
    return count;
}

static gboolean
figure_is_seen (Emulator *emulator, Figure figure, Sheet color)
{
    int left = LEVEL_LEFT + figure.x * CELL_WIDTH + figure.step_x - RUNNER_CENTRE;

    /* The picture may be a step behind the state. */
    return count_color (emulator, *art_frame (default_art (), color, 0), left - 1,
                        figure.y * CELL_HEIGHT, CELL_WIDTH + 2, CELL_HEIGHT) > 15;
}

static gboolean
shows (Emulator *emulator, const guint8 *inks, guint scale, int left, int top, int width,
       int height)
{
    const guint8 *colors = art_frame (default_art (), SHEET_SCENERY_COLORS, 0);

    for (int i = 0; i < width * height; i++)
        if (pixel (emulator, left + i % width, top + i / width) != colors[inks[i] * scale])
            return FALSE;
    return TRUE;
}

static gboolean
cell_shows (Emulator *emulator, int x, int y, guint terrain)
{
    return shows (emulator, runner_a5200_terrain_pixels (default_art (), terrain), 1,
                  LEVEL_LEFT + x * CELL_WIDTH, y * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT);
}

static gboolean
number_shows (Emulator *emulator, int column, int line, const char *digits)
{
    for (; *digits; digits++, column++)
        if (!shows (emulator, art_frame (default_art (), SHEET_DIGITS, *digits - '0'), INK_GOLD,
                    column * A5200_PIXELS_PER_BYTE, line, A5200_DIGIT_WIDTH, DIGIT_HEIGHT))
            return FALSE;
    return TRUE;
}

static gboolean
status_is (Emulator *emulator, const char *score, const char *lives, const char *level)
{
    return number_shows (emulator, STATUS_SCORE_COLUMN, STATUS_TEXT_LINE, score) &&
           number_shows (emulator, STATUS_LIVES_COLUMN, STATUS_TEXT_LINE, lives) &&
           number_shows (emulator, STATUS_LEVEL_COLUMN, STATUS_TEXT_LINE, level);
}

static GBytes *
title_screenshot (Emulator *emulator)
{
    return screenshot (emulator, 0, TITLE_FIGURE_ROW * CELL_HEIGHT);
}

static void
assert_returns_to_title (Emulator *emulator, const Project *project)
{
    g_autoptr (Emulator) fresh = boot_to_title (project, NULL, 1);
    g_autoptr (GBytes) expected = title_screenshot (fresh);
    g_autoptr (GBytes) shown = NULL;

    g_assert_false (level_appears (emulator, 0));
    shown = title_screenshot (emulator);
    g_assert_true (g_bytes_equal (shown, expected));
    g_assert_true (level_appears (emulator, CONTROL_START));
    g_assert_true (status_is (emulator, "0000000", "02", "0001"));
}

/* The tests */

static void
test_display_list (void)
{
    g_autoptr (Emulator) emulator = preview (corridor);
    guint8 expected[195];

    memset (expected, 0x0E, sizeof expected);
    memcpy (expected, (guint8[]){ 0x70, 0x70, 0x70, 0x4E, 0x00, 0x20 }, 6);
    memcpy (expected + 0x64, (guint8[]){ 0x4E, 0x00, 0x30 }, 3);
    memcpy (expected + 0xC0, (guint8[]){ 0x41, 0x00, 0x10 }, 3);
    g_assert_cmpmem (ram (emulator) + 0x1000, sizeof expected, expected, sizeof expected);
}

static void
test_cartridge_tail (void)
{
    g_autoptr (Project) project = project_with (corridor);
    g_autoptr (GBytes) image = link_game (project, TARGET_A5200, NULL, NULL, NULL);
    const guint8 *rom = g_bytes_get_data (image, NULL);

    g_assert_cmpuint (g_bytes_get_size (image), ==, A5200_CARTRIDGE_SIZE);
    g_assert_cmphex (rom[0xBFE7 - A5200_CARTRIDGE_ADDRESS], ==, 0x02);
    g_assert_cmphex (rom[0xBFFD - A5200_CARTRIDGE_ADDRESS], ==, 0xFF);
}

static void
test_start (void)
{
    g_autoptr (Project) project = project_with (corridor);
    g_autoptr (Emulator) emulator = boot_to_title (project, NULL, 1);

    g_assert_false (level_appears (emulator, CONTROL_RIGHT | CONTROL_ACTION_RIGHT));
    g_assert_true (level_appears (emulator, CONTROL_FIRE));
    g_assert_true (status_is (emulator, "0000000", "02", "0001"));
    g_assert_false (ticks (emulator, CONTROL_FIRE));
    g_assert_false (ticks (emulator, 0));
    g_assert_true (ticks (emulator, CONTROL_FIRE));
}

static void
test_player_blinks (void)
{
    g_autoptr (Emulator) emulator = preview (corridor);
    guint n_seen = 0;

    g_assert_true (figure_is_seen (emulator, state (emulator).player, SHEET_PLAYER_COLOR));
    for (guint frame = 0; frame < SECOND; frame++) {
        hold (emulator, 0, 1);
        n_seen += figure_is_seen (emulator, state (emulator).player, SHEET_PLAYER_COLOR);
    }
    g_assert_cmpuint (n_seen, >, SECOND / 2);
    g_assert_cmpuint (n_seen, <, SECOND);
}

static void
test_no_player (void)
{
    g_autoptr (Emulator) emulator = preview ((Rows){ "0", BRICKS });

    g_assert_false (ticks (emulator, CONTROL_RIGHT));
    g_assert_true (cell_shows (emulator, 0, 1, TERRAIN_BRICK));
    g_assert_true (figure_is_seen (emulator, state (emulator).guards[0], SHEET_GUARD_COLOR));
}

static void
test_every_cell_is_drawn (void)
{
    static const guint8 looks[] = {
        TERRAIN_EMPTY, TERRAIN_BLOCK,  TERRAIN_BRICK, TERRAIN_BRICK,
        TERRAIN_ROPE,  TERRAIN_LADDER, TERRAIN_EMPTY, TERRAIN_GOLD,
    };
    g_autoptr (Project) project = project_with (corridor);
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Emulator) emulator = NULL;
    Level *level = project_edit_level (project, 0);

    for (gsize i = 0; i < level_area (level); i++)
        level->tiles[i] = g_rand_int_range (random, 0, G_N_ELEMENTS (looks));
    emulator = emulator_new_preview (project, TARGET_A5200, 0, NULL);
    for (int i = 0; i < RUNNER_WIDTH * RUNNER_HEIGHT; i++)
        g_assert_true (
            cell_shows (emulator, i % RUNNER_WIDTH, i / RUNNER_WIDTH, looks[level->tiles[i]]));
}

static void
test_digging (void)
{
    static const guint8 stages[] = {
        TERRAIN_BRICK_CHIPPED, TERRAIN_BRICK_HALF_DUG, TERRAIN_BRICK_NEARLY_DUG,
        TERRAIN_HOLE,          TERRAIN_HOLE_CLOSING,   TERRAIN_HOLE_NEARLY_SHUT,
        TERRAIN_BRICK,
    };

    for (int side = -1; side <= 1; side += 2) {
        g_autoptr (Emulator) emulator = preview (corridor);
        gsize stage = 0;

        hold (emulator, side < 0 ? CONTROL_ACTION_LEFT : CONTROL_ACTION_RIGHT, 2);
        for (guint frame = 0; frame < PATIENCE && stage < G_N_ELEMENTS (stages); frame++) {
            hold (emulator, 0, 1);
            stage += cell_shows (emulator, 2 + side, 3, stages[stage]);
            g_assert_true (cell_shows (emulator, 2, 3, TERRAIN_BRICK));
        }
        g_assert_cmpuint (stage, ==, G_N_ELEMENTS (stages));
    }
}

static void
test_pause (void)
{
    g_autoptr (Emulator) emulator = preview (corridor);

    g_assert_true (ticks (emulator, CONTROL_RIGHT));
    for (guint held = 1; held <= 40; held += 13) {
        hold (emulator, CONTROL_PAUSE, held);
        hold (emulator, 0, 4);
        g_assert_false (ticks (emulator, CONTROL_RIGHT));
        g_assert_false (status_is (emulator, "0000000", "02", "0001"));
        hold (emulator, CONTROL_PAUSE, held);
        hold (emulator, 0, 8);
        g_assert_true (ticks (emulator, 0));
        g_assert_true (status_is (emulator, "0000000", "02", "0001"));
    }
}

static void
test_give_up_to_game_over (void)
{
    g_autoptr (Project) project = project_with (crowd);
    g_autoptr (Emulator) emulator = start_game (project, NULL, 1);

    /* Held all the way into the next attempt, the key still costs only one life. */
    g_assert_true (level_appears (emulator, CONTROL_GIVE_UP));
    hold (emulator, CONTROL_GIVE_UP, 2 * SECOND);
    g_assert_true (status_is (emulator, "0000000", "01", "0001"));
    hold (emulator, CONTROL_RIGHT, SECOND);
    g_assert_true (status_is (emulator, "0000250", "01", "0001"));
    press (emulator, CONTROL_GIVE_UP);
    hold (emulator, 0, 2 * SECOND);
    g_assert_true (number_shows (emulator, FINAL_SCORE_COLUMN, GAME_OVER_SCORE_LINE, "0000250"));
    assert_returns_to_title (emulator, project);
}

static void
test_caught (void)
{
    g_autoptr (Emulator) emulator = preview ((Rows){ "", "&   0 $", BRICKS });
    int start = player_position (emulator);

    press (emulator, CONTROL_RIGHT);
    g_assert_true (level_appears (emulator, 0));
    g_assert_true (status_is (emulator, "0000000", "01", "0001"));
    g_assert_cmpint (player_position (emulator), ==, start);

    /* A preview has no title to go back to. */
    press (emulator, CONTROL_RIGHT);
    g_assert_true (level_appears (emulator, 0));
    g_assert_true (status_is (emulator, "0000000", "02", "0001"));
}

static void
test_levels_to_ending (gconstpointer codec)
{
    g_autoptr (Project) project = project_with (quick_win);
    g_autoptr (Emulator) emulator = NULL;

    add_level (project, (Rows){ "  &$$", "@@@@@@" });
    emulator = start_game (project, codec, 1);
    hold (emulator, CONTROL_RIGHT, SECOND / 2);
    g_assert_true (level_appears (emulator, 0));
    g_assert_true (status_is (emulator, "0001750", "03", "0002"));
    g_assert_true (cell_shows (emulator, 0, 1, TERRAIN_BLOCK));
    hold (emulator, CONTROL_RIGHT, 4 * SECOND);
    g_assert_true (number_shows (emulator, FINAL_SCORE_COLUMN, ENDING_SCORE_LINE, "0003750"));
    assert_returns_to_title (emulator, project);
}

static void
test_largest_numbers (void)
{
    g_autoptr (Project) project = project_with (quick_win);
    g_autoptr (Emulator) emulator = NULL;

    project->lives = PROJECT_MAX_LIVES;
    while (project_n_levels (project) < PROJECT_MAX_LEVELS)
        add_level (project, quick_win);
    emulator = emulator_new_preview (project, TARGET_A5200, PROJECT_MAX_LEVELS - 1, NULL);
    memset (ram (emulator) + RUNNER_A5200_SCORE, 9, SCORE_DIGITS - 3);
    hold (emulator, CONTROL_RIGHT, SECOND / 2);
    g_assert_true (emulator_run_to (emulator, 0, RUNNER_A5200_DRAW_STATUS, PATIENCE));
    hold (emulator, 0, 4);
    g_assert_true (status_is (emulator, "9999999", "99", "4096"));
}

static void
test_answers_in_time (void)
{
    for (guint phase = 0; phase < 2; phase++) {
        g_autoptr (Emulator) emulator = preview (corridor);
        g_autoptr (GBytes) before = NULL;
        g_autoptr (GBytes) after = NULL;

        press (emulator, CONTROL_UP);
        hold (emulator, 0, phase);
        before = screenshot (emulator, 0, STATUS_TOP);
        /* The briefest of taps, seen five frames (83 ms) after it began. */
        hold (emulator, CONTROL_RIGHT, 1);
        hold (emulator, 0, 4);
        after = screenshot (emulator, 0, STATUS_TOP);
        g_assert_false (g_bytes_equal (before, after));
    }
}

static void
test_pace (void)
{
    for (int speed = PROJECT_MIN_SPEED; speed <= PROJECT_MAX_SPEED; speed += 50) {
        g_autoptr (Project) project =
            project_with ((Rows){ "$", "&", BRICKS, "H0   0   0   0   0         H", BRICKS });
        g_autoptr (Emulator) emulator = NULL;
        int start;

        project->speed_percent = speed;
        emulator = start_game (project, NULL, 1);
        hold (emulator, CONTROL_RIGHT, 10);
        start = player_position (emulator);
        hold (emulator, CONTROL_RIGHT, 2 * SECOND);
        g_assert_cmpint (player_position (emulator) - start, ==,
                         2 * 6 * RUNNER_STEPS_PER_CELL * speed / 100);
    }
}

static void
test_off_centre_sticks (void)
{
    static const A5200Axis sticks[] = { { 1, 81, 161 }, { 68, 148, 228 }, { 1, 140, 228 } };

    for (gsize i = 0; i < G_N_ELEMENTS (sticks); i++) {
        g_autoptr (Emulator) emulator = preview (corridor);

        a5200_set_stick (emulator->state, sticks[i], sticks[i]);
        g_assert_false (ticks (emulator, 0));
        /* Twice round, since what came before must make no difference. */
        for (guint push = 0; push < 8; push++) {
            Controls direction = CONTROL_LEFT << push % 4;

            hold (emulator, direction, 8);
            g_assert_cmphex (ram (emulator)[RUNNER_A5200_TICK_INPUT], ==, direction);
            hold (emulator, 0, 8);
            g_assert_cmphex (ram (emulator)[RUNNER_A5200_TICK_INPUT], ==, 0);
        }
    }
}

static void
assert_stick_reads (Emulator *emulator, Controls controls)
{
    hold (emulator, controls, 6);
    g_assert_cmphex (ram (emulator)[RUNNER_A5200_TICK_INPUT], ==, controls);
}

/* Anything that Atari's promise allows: a span of 160, resting near the middle of the pot. */
static A5200Axis
random_axis (GRand *random)
{
    int low = g_rand_int_range (random, 1, 69);

    return (A5200Axis){ low, g_rand_int_range (random, MAX (low + 20, 76), 153),
                        g_rand_int_range (random, low + 160, 229) };
}

/* Holds both axes at any reading. */
static void
lean_stick (Emulator *emulator, guint8 x, guint8 y)
{
    a5200_set_stick (emulator->state, (A5200Axis){ .centre = x }, (A5200Axis){ .centre = y });
    hold (emulator, 0, 2);
}

static void
assert_stick_works (Emulator *emulator, A5200Axis x, A5200Axis y)
{
    a5200_set_stick (emulator->state, x, y);
    hold (emulator, 0, 6);
    assert_stick_reads (emulator, 0);
    for (Controls direction = CONTROL_LEFT; direction <= CONTROL_DOWN; direction <<= 1) {
        hold (emulator, direction, 4);
        assert_stick_reads (emulator, direction);
    }
}

static void
test_stick_after_any_history (void)
{
    static const struct {
        A5200Axis axis;
        guint8 first, second;
    } known[] = { { { 1, 114, 228 }, 228, 74 }, { { 7, 128, 190 }, 7, 165 } };
    g_autoptr (GRand) random = g_rand_new_with_seed (52);
    g_autoptr (Emulator) fresh = preview (corridor);

    for (gsize i = 0; i < G_N_ELEMENTS (known); i++) {
        g_autoptr (Emulator) emulator = emulator_copy (fresh);

        lean_stick (emulator, known[i].first, known[i].first);
        lean_stick (emulator, known[i].second, known[i].second);
        assert_stick_works (emulator, known[i].axis, known[i].axis);
    }
    for (guint round = 0; round < 60; round++) {
        g_autoptr (Emulator) emulator = emulator_copy (fresh);
        A5200Axis x = random_axis (random), y = random_axis (random);

        lean_stick (emulator, x.high, y.centre); /* starts the level */
        for (int moves = g_rand_int_range (random, 1, 8); moves > 0; moves--) {
            guint8 across = g_rand_int_range (random, x.low, x.high + 1);

            lean_stick (emulator, across, g_rand_int_range (random, y.low, y.high + 1));
        }
        assert_stick_works (emulator, x, y);
    }
}

static void
test_six_figures_on_a_row (void)
{
    g_autoptr (Emulator) emulator = preview (crowd);

    for (guint frame = 0; frame < SECOND; frame++) {
        RunnerState now;

        hold (emulator, CONTROL_RIGHT, 1);
        now = state (emulator);
        g_assert_true (figure_is_seen (emulator, now.player, SHEET_PLAYER_COLOR));
        for (guint guard = 0; guard < RUNNER_MAX_GUARDS; guard++)
            g_assert_true (figure_is_seen (emulator, now.guards[guard], SHEET_GUARD_COLOR));
    }
    g_assert_cmpuint (state (emulator).guards[0].x, <, 25);
}

static void
test_state_replaced_on_loading (void)
{
    g_autoptr (Emulator) emulator = preview (corridor);
    RunnerState edited;

    g_assert_true (
        emulator_run_to (emulator, CONTROL_GIVE_UP, RUNNER_A5200_LEVEL_LOADED, PATIENCE));
    edited = state (emulator);
    edited.player.x = 20;
    RUNNER_CELL (edited, 9, 3) = TERRAIN_HOLE_CLOSING;
    memcpy (ram (emulator) + RUNNER_A5200_RUNNER, &edited, offsetof (RunnerState, events));
    g_assert_true (level_appears (emulator, 0));
    g_assert_true (cell_shows (emulator, 9, 3, TERRAIN_HOLE_CLOSING));
    g_assert_true (figure_is_seen (emulator, edited.player, SHEET_PLAYER_COLOR));
}

static void
test_ram_noise (void)
{
    g_autoptr (Project) project = game_new_sample (&runner_game);
    g_autoptr (Emulator) one = boot_to_title (project, NULL, 1);
    g_autoptr (Emulator) other = boot_to_title (project, NULL, 2);
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    for (guint move = 0; move < 60; move++) {
        Controls controls = move == 0 ? CONTROL_START : 1 << g_rand_int_range (random, 0, 6);
        g_autoptr (GBytes) seen = screenshot (one, 0, A5200_CANVAS_HEIGHT);
        g_autoptr (GBytes) also_seen = screenshot (other, 0, A5200_CANVAS_HEIGHT);

        g_assert_true (g_bytes_equal (seen, also_seen));
        hold (one, controls, 10);
        hold (other, controls, 10);
    }
    g_assert_cmpuint (ram (one)[RUNNER_A5200_TICK_COUNT], !=, 0);
}

static void
test_sound (void)
{
    g_autoptr (Project) project = project_with (corridor);
    g_autoptr (Emulator) emulator = boot_to_title (project, NULL, 1);
    const Controls noisy[] = { CONTROL_RIGHT, CONTROL_ACTION_LEFT, CONTROL_GIVE_UP };

    g_assert_true (is_heard (emulator, 0, 10));
    g_assert_true (level_appears (emulator, CONTROL_START));
    for (gsize i = 0; i < G_N_ELEMENTS (noisy); i++) {
        g_assert_false (is_heard (emulator, 0, 10));
        g_assert_true (is_heard (emulator, noisy[i], 15));
        hold (emulator, 0, SECOND);
    }
}

static GBytes *
title_for (const char *title)
{
    g_autoptr (Project) project = project_with (corridor);
    g_autoptr (Emulator) emulator = NULL;
    guint8 gold = art_frame (default_art (), SHEET_SCENERY_COLORS, 0)[INK_GOLD];

    g_free (project->title);
    g_free (project->author);
    project->title = g_strdup (title);
    project->author = g_strdup (title);
    emulator = boot_to_title (project, NULL, 1);
    g_assert_cmpuint (count_color (emulator, gold, 0, 0, 3, 7 * CELL_HEIGHT), ==, 0);
    g_assert_cmpuint (count_color (emulator, gold, A5200_CANVAS_WIDTH - 3, 0, 3, 7 * CELL_HEIGHT),
                      ==, 0);
    return title_screenshot (emulator);
}

static void
test_odd_titles (void)
{
    g_autofree char *one_word = g_strnfill (5000, 'W');
    g_autofree char *many_words = g_strdup (one_word);
    g_autoptr (GBytes) untitled = title_for ("");
    g_autoptr (GBytes) plain = title_for ("CAFE STRASSE");
    g_autoptr (GBytes) accented = title_for (" Cafe\u0301 \t\n Straße ");
    const char *const titles[] = { "I", "黄金 🪜", "%s <&> \"\\", one_word, many_words };

    g_assert_true (g_bytes_equal (plain, accented));
    for (gsize i = 3; i < strlen (one_word); i += 7)
        many_words[i] = ' ';
    for (gsize i = 0; i < G_N_ELEMENTS (titles); i++) {
        g_autoptr (GBytes) shown = title_for (titles[i]);

        g_assert_false (g_bytes_equal (shown, untitled));
    }
}

static void
test_drawn_title (void)
{
    const SheetId id = { ART_A5200, SHEET_TITLE };
    const guint8 player = *art_frame (default_art (), SHEET_PLAYER_COLOR, 0);
    g_autoptr (Project) project = project_with (quick_win);
    g_autofree guint8 *inks = project_dup_sheet (project, id);
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Emulator) with_floor = NULL;
    g_autoptr (Emulator) emulator = NULL;

    inks[0] = INK_GOLD;
    art_edit_draw (project, id, inks);
    with_floor = boot_to_title (project, NULL, 1);
    g_assert_cmpuint (count_color (with_floor, player, 0, TITLE_FIGURE_ROW * CELL_HEIGHT,
                                   A5200_CANVAS_WIDTH, CELL_HEIGHT),
                      >, 15);

    /* The ending shows the picture too, and no figure runs over it. */
    for (gsize i = 0; i < sizeof (A5200Canvas); i++)
        inks[i] = g_rand_int_range (random, 0, 4);
    art_edit_draw (project, id, inks);
    emulator = boot_to_title (project, NULL, 1);
    g_assert_true (shows (emulator, inks, 1, 0, 0, A5200_CANVAS_WIDTH, A5200_CANVAS_HEIGHT));
    g_assert_true (level_appears (emulator, CONTROL_START));
    hold (emulator, CONTROL_RIGHT, 4 * SECOND);
    g_assert_true (
        shows (emulator, inks, 1, 0, 0, A5200_CANVAS_WIDTH, (TITLE_FIGURE_ROW + 2) * CELL_HEIGHT));
    g_assert_true (number_shows (emulator, FINAL_SCORE_COLUMN, ENDING_SCORE_LINE, "0001750"));
    hold (emulator, 0, PATIENCE);
    g_assert_true (shows (emulator, inks, 1, 0, 0, A5200_CANVAS_WIDTH, A5200_CANVAS_HEIGHT));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/a5200-engine/display-list", test_display_list);
    g_test_add_func ("/a5200-engine/cartridge-tail", test_cartridge_tail);
    g_test_add_func ("/a5200-engine/start", test_start);
    g_test_add_func ("/a5200-engine/player-blinks", test_player_blinks);
    g_test_add_func ("/a5200-engine/no-player", test_no_player);
    g_test_add_func ("/a5200-engine/every-cell-is-drawn", test_every_cell_is_drawn);
    g_test_add_func ("/a5200-engine/digging", test_digging);
    g_test_add_func ("/a5200-engine/pause", test_pause);
    g_test_add_func ("/a5200-engine/give-up-to-game-over", test_give_up_to_game_over);
    g_test_add_func ("/a5200-engine/caught", test_caught);
    g_test_add_data_func ("/a5200-engine/levels-to-ending/rle", &rle_codec, test_levels_to_ending);
    g_test_add_data_func ("/a5200-engine/levels-to-ending/raw", &raw_codec, test_levels_to_ending);
    g_test_add_func ("/a5200-engine/largest-numbers", test_largest_numbers);
    g_test_add_func ("/a5200-engine/answers-in-time", test_answers_in_time);
    g_test_add_func ("/a5200-engine/pace", test_pace);
    g_test_add_func ("/a5200-engine/off-centre-sticks", test_off_centre_sticks);
    g_test_add_func ("/a5200-engine/stick-after-any-history", test_stick_after_any_history);
    g_test_add_func ("/a5200-engine/six-figures-on-a-row", test_six_figures_on_a_row);
    g_test_add_func ("/a5200-engine/state-replaced-on-loading", test_state_replaced_on_loading);
    g_test_add_func ("/a5200-engine/ram-noise", test_ram_noise);
    g_test_add_func ("/a5200-engine/sound", test_sound);
    g_test_add_func ("/a5200-engine/odd-titles", test_odd_titles);
    g_test_add_func ("/a5200-engine/drawn-title", test_drawn_title);
    return g_test_run ();
}
