/* The scroller cartridge's flow, on our own 5200 and through its controller. test-a5200-picture.c
 * looks at the field. */
#include "games/scroller/a5200/parameters.h"
#include "games/scroller/a5200/sheets.h"
#include "games/scroller/a5200/symbols.h"
#include "link/link.h"
#include "machines/a5200/display-list.h"
#include "project/bands.h"
#include "support/a5200-player.h"
#include "support/scroller-levels.h"

#define PATIENCE (20 * SECOND)

#define TOP_MARGIN 16 /* of the picture, above the bitmap */
#define FIELD_TOP_LINE 14
#define FIELD_LEFT_PIXEL 24
#define STATUS_SHIFT 5 /* the panel is this much lower than its lines of the bitmap */

static const Engine *const engine = &scroller_a5200_engine;

static ScrollerState
state (Emulator *emulator)
{
    ScrollerState copy = { 0 };

    memcpy (&copy, ram_at (emulator, SCROLLER_A5200_SCROLLER),
            offsetof (ScrollerState, events) + 1);
    return copy;
}

static void
await_stage (Emulator *emulator, Controls controls)
{
    g_assert_true (emulator_run_to (emulator, controls, engine->ready_address, PATIENCE));
    hold (emulator, controls, 2);
}

static gboolean
ticks (Emulator *emulator, Controls controls)
{
    return emulator_run_to (emulator, controls, engine->tick_address, 2 * SECOND);
}

static Emulator *
start_game (const Project *project)
{
    Emulator *emulator = boot_to_title (project, NULL, 1);

    hold (emulator, CONTROL_START, 3);
    await_stage (emulator, 0);
    return emulator;
}

static guint
hash_message (Emulator *emulator)
{
    return hash_lines (emulator, 0, MESSAGE_LINES);
}

static guint
read_number (Emulator *emulator, const Project *project, int column, int y, int n_digits)
{
    return read_digits (emulator,
                        art_frame (project_art (project, ART_A5200), SCROLLER_SHEET_DIGITS, 0),
                        column, y, n_digits);
}

static void
assert_status (Emulator *emulator, const Project *project, guint score, guint lives, guint stage)
{
    const int y = STATUS_NUMBER_LINE + STATUS_SHIFT;

    g_assert_cmpuint (read_number (emulator, project, STATUS_SCORE_COLUMN, y, SCORE_DIGITS), ==,
                      score);
    g_assert_cmpuint (read_number (emulator, project, STATUS_LIVES_COLUMN, y, 2), ==, lives);
    g_assert_cmpuint (read_number (emulator, project, STATUS_STAGE_COLUMN, y, 2), ==, stage);
}

/* Straight ahead of the ship, where one shot destroys it. */
static void
add_target (Project *project, guint row, guint score)
{
    Definition *enemy = project_edit_definition (project, LAYER_SPAWNS, row);
    Level *level = project_edit_level (project, 0);

    definition_set_path (enemy, (const guint8[]){ 0 }, 1);
    enemy->values[ENEMY_PROPERTY_HABITAT] = HABITAT_GROUND;
    enemy->values[ENEMY_PROPERTY_WEAPON] = WEAPON_NONE;
    enemy->values[ENEMY_PROPERTY_HIT_POINTS] = 1;
    enemy->values[ENEMY_PROPERTY_SCORE] = score;
    level_set (level, LAYER_SPAWNS, scroller_cell (level, SCROLLER_COLUMNS / 2, row), row);
}

static void
set_background (Level *level, guint y, guint8 color)
{
    Band band = band_new (y);

    band.colours[0] = color;
    level_set_band (level, band);
}

static void
test_whole_game (void)
{
    g_autoptr (Project) project = scroller_empty_project (12);
    g_autoptr (Level) second = level_copy (project_level (project, 0));
    g_autoptr (Emulator) emulator = NULL;

    add_target (project, 8, 9950);
    add_target (project, 10, 150);
    set_background (project_edit_level (project, 0), 3, 0x42);
    set_background (second, 0, 0x62);
    project_insert_level (project, 1, second, NULL);
    emulator = start_game (project);
    assert_status (emulator, project, 0, project->lives, 1);
    g_assert_cmphex (pixel (emulator, 0, 100), ==, 0x42);
    await_stage (emulator, CONTROL_FIRE);
    assert_status (emulator, project, 12100, project->lives + 1, 2);
    g_assert_cmphex (pixel (emulator, 0, 100), ==, 0x62);

    /* The second stage begins by itself, and a button that is still held does not skip the ending.
     */
    g_assert_true (emulator_run_to (emulator, CONTROL_FIRE, SCROLLER_A5200_SHOW_ENDING, PATIENCE));
    hold (emulator, CONTROL_FIRE, 3 * SECOND);
    g_assert_cmpuint (
        read_number (emulator, project, FINAL_SCORE_COLUMN, FINAL_SCORE_LINE, SCORE_DIGITS), ==,
        14100);
    hold (emulator, 0, 5);
    press (emulator, CONTROL_FIRE);
    g_assert_false (ticks (emulator, CONTROL_UP));
    await_stage (emulator, CONTROL_START);
    assert_status (emulator, project, 0, project->lives, 1);
}

static void
test_score_and_lives_stop (void)
{
    g_autoptr (Project) project = scroller_empty_project (FIRST_SCREEN_ROWS);
    g_autoptr (Emulator) emulator = NULL;

    project->lives = PROJECT_MAX_LIVES;
    project_insert_level (project, 1, project_level (project, 0), NULL);
    emulator = start_game (project);
    counter_write (engine->run_memory.score, emulator->machine, emulator->state, 998050);
    await_stage (emulator, CONTROL_FIRE);
    assert_status (emulator, project, 999999, 99, 2);
}

static void
test_waits_for_the_player (void)
{
    g_autoptr (Project) project = scroller_empty_project (40);
    g_autoptr (Emulator) emulator = boot_to_title (project, NULL, 1);

    g_assert_false (ticks (emulator, CONTROL_LEFT));
    await_stage (emulator, CONTROL_FIRE);
    g_assert_false (ticks (emulator, CONTROL_FIRE));
    hold (emulator, CONTROL_LEFT | CONTROL_UP, 2 * SECOND);
    g_assert_cmpuint (state (emulator).ship_x, ==, FIELD_LEFT);
    g_assert_cmpuint (state (emulator).ship_y, ==, FIELD_TOP);
    hold (emulator, CONTROL_RIGHT | CONTROL_DOWN, 2 * SECOND);
    g_assert_cmpuint (state (emulator).ship_x, ==, FIELD_RIGHT - SPRITE_SIZE);
    g_assert_cmpuint (state (emulator).ship_y, ==, FIELD_BOTTOM - SPRITE_SIZE);
}

static void
test_pause_and_give_up (void)
{
    g_autoptr (Project) project = scroller_empty_project (100);
    g_autoptr (Emulator) emulator = NULL;
    guint ready, playing, still;

    project->lives = 2;
    emulator = start_game (project);
    ready = hash_message (emulator);
    hold (emulator, CONTROL_FIRE, 16 * SECOND);
    playing = hash_message (emulator);
    g_assert_cmpuint (playing, !=, ready);
    press (emulator, CONTROL_PAUSE);
    hold (emulator, 0, 10);
    still = hash_lines (emulator, 0, A5200_CANVAS_HEIGHT);
    g_assert_cmpuint (hash_message (emulator), !=, playing);
    g_assert_false (ticks (emulator, CONTROL_FIRE));
    g_assert_cmpuint (hash_lines (emulator, 0, A5200_CANVAS_HEIGHT), ==, still);
    press (emulator, CONTROL_PAUSE);
    g_assert_cmpuint (hash_message (emulator), ==, playing);

    press (emulator, CONTROL_GIVE_UP);
    await_stage (emulator, 0);
    assert_status (emulator, project, 0, 1, 1);
    g_assert_cmpuint (hash_message (emulator), ==, ready);
    g_assert_cmpuint (state (emulator).place.row, ==, SCROLLER_CHECKPOINT_ROWS + FIRST_SCREEN_ROWS);
    g_assert_true (ticks (emulator, 0));

    press (emulator, CONTROL_PAUSE);
    press (emulator, CONTROL_GIVE_UP);
    hold (emulator, 0, 2 * SECOND);
    g_assert_cmpuint (
        read_number (emulator, project, FINAL_SCORE_COLUMN, FINAL_SCORE_LINE, SCORE_DIGITS), ==, 0);
    g_assert_false (emulator_run_to (emulator, 0, engine->ready_address, 6 * SECOND));
}

/* The top button bombs, and the lower one does not. */
static void
test_bombing_for_a_life (void)
{
    g_autoptr (Project) project = scroller_bombing_project ();

    for (guint is_top = FALSE; is_top <= TRUE; is_top++) {
        g_autoptr (Emulator) emulator = boot_to_title (project, NULL, 1);

        g_assert_true (emulator_run_to (
            emulator, CONTROL_START, game_engine (project, TARGET_A5200)->ready_address, PATIENCE));
        hold (emulator, 0, SECOND / 2);
        hold (emulator, is_top ? CONTROL_ACTION_RIGHT : CONTROL_ACTION_LEFT, 3 * SECOND);
        assert_status (emulator, project, is_top ? 150 : 0, 9 + is_top, 1);
    }
}

static void
test_speeds (void)
{
    g_autoptr (Project) project = scroller_empty_project (100);

    for (guint speed = PROJECT_MIN_SPEED; speed <= PROJECT_MAX_SPEED; speed += 25) {
        g_autoptr (Emulator) emulator = NULL;

        project->speed_percent = speed;
        emulator = emulator_new_preview (project, TARGET_A5200, 0, NULL);
        hold (emulator, CONTROL_FIRE, 8 * SECOND);
        g_assert_cmpfloat_with_epsilon (*ram_at (emulator, SCROLLER_A5200_TICK_COUNT),
                                        8 * game_ticks_per_second (project), 2);
    }
}

static void
test_sound (void)
{
    g_autoptr (Project) project = scroller_empty_project (100);
    g_autoptr (Emulator) emulator = boot_to_title (project, NULL, 1);

    g_assert_true (is_heard (emulator, 0, 10));
    await_stage (emulator, CONTROL_START);
    hold (emulator, 0, SECOND);
    g_assert_false (is_heard (emulator, CONTROL_LEFT, 20));
    g_assert_true (is_heard (emulator, CONTROL_FIRE, 10));
    hold (emulator, 0, SECOND);
    g_assert_false (is_heard (emulator, 0, 10));
    g_assert_true (is_heard (emulator, CONTROL_GIVE_UP, 15));
}

static void
test_any_ram (void)
{
    g_autoptr (Project) project = game_new_sample (&scroller_game);
    guint first[2];

    for (guint32 seed = 1; seed <= 4; seed++) {
        g_autoptr (Emulator) emulator = boot_to_title (project, NULL, seed);
        guint hashes[2] = { hash_lines (emulator, -TOP_MARGIN, 200) };

        await_stage (emulator, CONTROL_START);
        hold (emulator, CONTROL_FIRE, 3 * SECOND);
        hashes[1] = hash_lines (emulator, -TOP_MARGIN, 200);
        if (seed == 1)
            memcpy (first, hashes, sizeof first);
        g_assert_cmpmem (hashes, sizeof hashes, first, sizeof first);
    }
}

static void
fill_with_noise (Project *project, guint sheet, GRand *random)
{
    Art *art = project_edit_art (project, ART_A5200);
    const SheetKind *kind = &art->kind->sheets[sheet];

    for (guint i = 0; i < sheet_frame_size (kind); i++)
        art_set (art, sheet, 0, i % kind->width, i / kind->width, g_rand_int (random));
    art_set_origin (art, sheet, ORIGIN_EDITED);
}

static void
assert_shows_sheet (Emulator *emulator, const Project *project, guint sheet, int left, int top)
{
    const Art *art = project_art (project, ART_A5200);
    const SheetKind *kind = &art->kind->sheets[sheet];

    for (guint i = 0; i < sheet_frame_size (kind); i++)
        g_assert_cmphex (pixel (emulator, left + i % kind->width, top + i / kind->width), ==,
                         art_ink_colour (art, &kind->inks[art_frame (art, sheet, 0)[i]]));
}

static void
test_drawn_title (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Project) project = scroller_empty_project (FIRST_SCREEN_ROWS);
    g_autoptr (Emulator) emulator = NULL;

    fill_with_noise (project, SCROLLER_SHEET_TITLE, random);
    emulator = boot_to_title (project, NULL, 1);
    hold (emulator, 0, SECOND);
    assert_shows_sheet (emulator, project, SCROLLER_SHEET_TITLE, 0, 0);
    await_stage (emulator, CONTROL_START);
    g_assert_true (emulator_run_to (emulator, CONTROL_UP, SCROLLER_A5200_SHOW_ENDING, PATIENCE));
    hold (emulator, 0, SECOND);
    g_assert_cmpuint (
        read_number (emulator, project, FINAL_SCORE_COLUMN, FINAL_SCORE_LINE, SCORE_DIGITS), ==,
        2000);
}

static void
test_default_art_leaves_glyphs (void)
{
    g_autoptr (Project) project = scroller_empty_project (FIRST_SCREEN_ROWS);

    g_assert_cmpuint (glyph_set_count (engine->glyph_set, project_art (project, ART_A5200)), <=,
                      FONT_GLYPHS / 2);
}

static void
test_glyph_limit (void)
{
    static const guint8 blank[TILE_PIXELS * TILE_LINES];
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Project) project = scroller_empty_project (FIRST_SCREEN_ROWS);
    g_autoptr (Emulator) emulator = NULL;
    g_autoptr (GBytes) image = NULL;
    g_autoptr (GError) error = NULL;
    Art *art;

    for (guint tile = 0; tile < SCROLLER_TILES; tile++)
        art_set_sheet (project_edit_art (project, ART_A5200), tile, blank);
    for (guint tile = 0; tile < 10; tile++)
        fill_with_noise (project, tile, random);
    art = project_edit_art (project, ART_A5200);
    for (guint i = 0; i < 6; i++)
        art_set (art, 10 + i, 0, 0, i, 1);
    g_assert_cmpuint (glyph_set_count (engine->glyph_set, art), ==,
                      10 * 12 + 6 + 2); /* a blank, and the border */
    image = link_game (project, TARGET_A5200, NULL, NULL, NULL);
    g_assert_nonnull (image);

    art_set (art, 16, 0, 0, 6, 1);
    g_assert_null (link_game (project, TARGET_A5200, NULL, NULL, &error));
    g_assert_nonnull (strstr (error->message, "need 129 glyphs"));
    emulator = emulator_new_preview (project, TARGET_A5200, 0, NULL);
    assert_shows_sheet (emulator, project, 0, FIELD_LEFT_PIXEL, FIELD_TOP_LINE + 8);
}

static void
test_display_list (void)
{
    g_autoptr (Project) project = scroller_empty_project (FIRST_SCREEN_ROWS);
    g_autoptr (Emulator) emulator = emulator_new_preview (project, TARGET_A5200, 0, NULL);
    g_autoptr (GArray) runs =
        display_list_read (ram_at (emulator, 0), 0x4000, engine->band_tables->list_address);
    const ListRun *last = &g_array_index (runs, ListRun, runs->len - 1);

    g_assert_cmphex (last->bytes[0], ==, 0x41);
    g_assert_cmpuint (last->first_line, <, 240);
    g_assert_cmpuint (display_list_size (runs), >, engine->band_tables->builder_size);
}

static void
test_full_cartridge (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (600);
    g_autoptr (Project) project = scroller_random_project (random, 600);
    Budget budget;

    set_background (project_edit_level (project, 0), 300, 0x42);
    budget = link_budget (project, TARGET_A5200, NULL, NULL);
    g_test_message ("The engine takes %zu bytes and 600 rows %zu, of %zu", budget.engine,
                    budget.levels, budget.capacity);
    while (project_n_levels (project) < 20)
        project_insert_level (project, 1, project_level (project, 0), NULL);
    g_assert_cmpuint (link_budget (project, TARGET_A5200, NULL, NULL).n_fitting, ==,
                      (budget.capacity - budget.engine) / budget.levels);
    g_assert_cmpuint (budget.capacity - budget.engine, >, 4 * budget.levels);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/scroller/5200/whole-game", test_whole_game);
    g_test_add_func ("/scroller/5200/score-and-lives-stop", test_score_and_lives_stop);
    g_test_add_func ("/scroller/5200/waits-for-the-player", test_waits_for_the_player);
    g_test_add_func ("/scroller/5200/pause-and-give-up", test_pause_and_give_up);
    g_test_add_func ("/scroller/5200/bomb", test_bombing_for_a_life);
    g_test_add_func ("/scroller/5200/speeds", test_speeds);
    g_test_add_func ("/scroller/5200/sound", test_sound);
    g_test_add_func ("/scroller/5200/any-ram", test_any_ram);
    g_test_add_func ("/scroller/5200/drawn-title", test_drawn_title);
    g_test_add_func ("/scroller/5200/glyph-limit", test_glyph_limit);
    g_test_add_func ("/scroller/5200/default-art-leaves-glyphs", test_default_art_leaves_glyphs);
    g_test_add_func ("/scroller/5200/display-list", test_display_list);
    g_test_add_func ("/scroller/5200/full-cartridge", test_full_cartridge);
    return g_test_run ();
}
