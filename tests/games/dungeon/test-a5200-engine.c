/* The dungeon cartridge's flow, on our own 5200 and through its controller. test-a5200-picture.c
 * looks at the room. */
#include "games/dungeon/a5200/parameters.h"
#include "games/dungeon/a5200/sheets.h"
#include "games/dungeon/a5200/symbols.h"
#include "link/link.h"
#include "machines/a5200/a5200.h"
#include "support/a5200-player.h"
#include "support/dungeon-levels.h"

#define PATIENCE (20 * SECOND)
#define MIDDLE_ROW 5

/* In the bitmap's lines. */
#define MESSAGE_TOP (-8)
#define STATUS_SHOWN (STATUS_LINE + 11)
#define HEART_COLOR 0x36

static const Engine *const engine = &dungeon_a5200_engine;

static const DungeonState *
state (Emulator *emulator)
{
    return (const DungeonState *) ram_at (emulator, DUNGEON_A5200_DUNGEON);
}

/* A key on the way to the second room, where a boss of two hit points stands in the way. */
static Project *
new_lair (guint damage)
{
    Project *project = dungeon_plain_project (2, 1);

    dungeon_put (project, 0, (Cell){ 3, MIDDLE_ROW }, OBJECT_START);
    dungeon_put (project, 0, (Cell){ 5, MIDDLE_ROW }, OBJECT_KEY);
    dungeon_define_monster (project, BOSS_TYPE, 2, damage, 0, BEHAVIOUR_WANDER);
    dungeon_put (project, 1, (Cell){ 9, MIDDLE_ROW }, OBJECT_BOSS);
    project->lives = 2;
    return project;
}

static void
await_life (Emulator *emulator, Controls controls)
{
    g_assert_true (emulator_run_to (emulator, controls, engine->ready_address, PATIENCE));
    hold (emulator, 0, 3);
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

    await_life (emulator, CONTROL_START);
    return emulator;
}

static void
walk_to (Emulator *emulator, guint room, guint column)
{
    for (guint frame = 0;
         state (emulator)->room != room || state (emulator)->leaving != NO_DIRECTION ||
         state (emulator)->x[HERO] < column * CELL_SIZE;
         frame++) {
        g_assert_cmpuint (frame, <, PATIENCE);
        hold (emulator, CONTROL_RIGHT, 1);
    }
}

static guint
read_number (Emulator *emulator, const Project *project, int column, int y, int n_digits)
{
    return read_digits (emulator,
                        art_frame (project_art (project, ART_A5200), DUNGEON_SHEET_DIGITS, 0),
                        column, y, n_digits);
}

static void
assert_status (Emulator *emulator, const Project *project, guint half_hearts, guint most,
               guint keys, guint lives)
{
    for (guint half = 0; half < HALF_HEARTS_AT_MOST; half++) {
        int x = (STATUS_HEARTS_COLUMN + half) * 4 + 1;

        g_assert_cmpint (pixel (emulator, x, STATUS_SHOWN + 2) == HEART_COLOR, ==,
                         half < half_hearts);
        g_assert_cmpint (pixel (emulator, x, STATUS_SHOWN) != 0, ==, half < most);
    }
    g_assert_cmpuint (read_number (emulator, project, STATUS_KEYS_COLUMN, STATUS_SHOWN, 1), ==,
                      keys);
    g_assert_cmpuint (read_number (emulator, project, STATUS_LIVES_COLUMN, STATUS_SHOWN, 2), ==,
                      lives);
}

static guint
read_slain (Emulator *emulator, const Project *project)
{
    return read_number (emulator, project, FINAL_SCORE_COLUMN, FINAL_SCORE_LINE, SLAIN_DIGITS);
}

static void
test_whole_game (void)
{
    g_autoptr (Project) project = new_lair (1);
    g_autoptr (Emulator) emulator = start_game (project);

    assert_status (emulator, project, 6, 6, 0, 2);
    g_assert_false (ticks (emulator, 0));
    walk_to (emulator, 1, 7);
    assert_status (emulator, project, 6, 6, 1, 2);
    while (!state (emulator)->hurt[HERO])
        g_assert_true (ticks (emulator, CONTROL_RIGHT));
    hold (emulator, 0, SECOND / 2);
    assert_status (emulator, project, 5, 6, 1, 2);
    while (state (emulator)->x[HERO] < 7 * CELL_SIZE + STRIDE)
        g_assert_true (ticks (emulator, CONTROL_RIGHT));

    /* A button that is still held does not skip the ending. */
    g_assert_true (emulator_run_to (emulator, CONTROL_FIRE, DUNGEON_A5200_SHOW_ENDING, PATIENCE));
    hold (emulator, CONTROL_FIRE, 3 * SECOND);
    g_assert_cmpuint (read_slain (emulator, project), ==, 1);
    hold (emulator, 0, 5);
    press (emulator, CONTROL_FIRE);
    g_assert_false (ticks (emulator, CONTROL_UP));
    await_life (emulator, CONTROL_START);
    assert_status (emulator, project, 6, 6, 0, 2);
}

static void
test_one_more_heart (void)
{
    g_autoptr (Project) project = new_lair (1);
    g_autoptr (Emulator) emulator = NULL;

    dungeon_define_monster (project, 1, 1, 0, 0, BEHAVIOUR_WANDER);
    dungeon_put (project, 0, (Cell){ 3, MIDDLE_ROW + 1 }, OBJECT_BOSS + 1);
    project_edit_level (project, 0)->room.values[ROOM_PROPERTY_REWARD] = ITEM_CONTAINER;
    emulator = start_game (project);
    hold (emulator, CONTROL_FIRE, 2 * SECOND);
    hold (emulator, CONTROL_DOWN, SECOND);
    assert_status (emulator, project, 8, 8, 0, 2);
}

static void
test_lives_run_out (void)
{
    g_autoptr (Project) project = new_lair (HALF_HEARTS_AT_MOST);
    g_autoptr (Emulator) emulator = start_game (project);
    guint playing;

    await_life (emulator, CONTROL_RIGHT);
    assert_status (emulator, project, 6, 6, 1, 1);
    g_assert_cmpuint (state (emulator)->room, ==, 1);
    g_assert_true (ticks (emulator, 0));

    hold (emulator, 0, 2);
    playing = hash_lines (emulator, MESSAGE_TOP, MESSAGE_TOP + MESSAGE_LINES);
    press (emulator, CONTROL_PAUSE);
    g_assert_cmpuint (hash_lines (emulator, MESSAGE_TOP, MESSAGE_TOP + MESSAGE_LINES), !=, playing);
    g_assert_false (ticks (emulator, CONTROL_FIRE));
    press (emulator, CONTROL_PAUSE);
    g_assert_cmpuint (hash_lines (emulator, MESSAGE_TOP, MESSAGE_TOP + MESSAGE_LINES), ==, playing);

    press (emulator, CONTROL_GIVE_UP);
    hold (emulator, 0, 3 * SECOND);
    g_assert_cmpuint (read_slain (emulator, project), ==, 0);
    g_assert_false (emulator_run_to (emulator, 0, engine->ready_address, 6 * SECOND));
}

static void
switch_music (Emulator *emulator)
{
    for (guint frame = 0; frame < 3; frame++)
        machine_run_frame (emulator->machine, emulator->state, (MachineKeys) 1 << A5200_KEY_STAR);
    hold (emulator, 0, SECOND);
}

static void
test_music_can_be_switched_off (void)
{
    g_autoptr (Project) project = new_lair (1);
    g_autoptr (Emulator) emulator = boot_to_title (project, NULL, 1);

    g_assert_true (is_heard (emulator, 0, 10));
    switch_music (emulator);
    g_assert_false (is_heard (emulator, 0, SECOND));
    await_life (emulator, CONTROL_START);
    g_assert_false (is_heard (emulator, CONTROL_UP, SECOND));
    g_assert_true (is_heard (emulator, CONTROL_FIRE, 10));
    switch_music (emulator);
    hold (emulator, 0, 20 * SECOND);
    g_assert_true (is_heard (emulator, 0, SECOND));
}

static void
test_speeds (void)
{
    g_autoptr (Project) project = new_lair (1);

    for (guint speed = PROJECT_MIN_SPEED; speed <= PROJECT_MAX_SPEED; speed += 25) {
        g_autoptr (Emulator) emulator = NULL;

        project->speed_percent = speed;
        emulator = emulator_new_preview (project, TARGET_A5200, 0, NULL);
        hold (emulator, CONTROL_FIRE, 8 * SECOND);
        g_assert_cmpfloat_with_epsilon (*ram_at (emulator, DUNGEON_A5200_TICK_COUNT),
                                        8 * game_ticks_per_second (project), 3);
    }
}

static void
test_any_ram (void)
{
    g_autoptr (Project) project = dungeon_load_barrow ();
    guint first[2];

    for (guint32 seed = 1; seed <= 4; seed++) {
        g_autoptr (Emulator) emulator = boot_to_title (project, NULL, seed);
        guint hashes[2] = { hash_lines (emulator, 2 * MESSAGE_TOP, 204) };

        await_life (emulator, CONTROL_START);
        hold (emulator, CONTROL_UP, 4 * SECOND);
        hashes[1] = hash_lines (emulator, 2 * MESSAGE_TOP, 204);
        if (seed == 1)
            memcpy (first, hashes, sizeof first);
        g_assert_cmpmem (hashes, sizeof hashes, first, sizeof first);
    }
}

static void
test_default_art_fits (void)
{
    g_autoptr (Project) project = new_lair (1);
    guint n_glyphs = glyph_set_count (engine->glyph_set, project_art (project, ART_A5200));

    g_test_message ("The default art has %u glyphs", n_glyphs);
    g_assert_cmpuint (n_glyphs, <=, FONT_GLYPHS);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/dungeon/5200/whole-game", test_whole_game);
    g_test_add_func ("/dungeon/5200/one-more-heart", test_one_more_heart);
    g_test_add_func ("/dungeon/5200/lives-run-out", test_lives_run_out);
    g_test_add_func ("/dungeon/5200/music", test_music_can_be_switched_off);
    g_test_add_func ("/dungeon/5200/speeds", test_speeds);
    g_test_add_func ("/dungeon/5200/any-ram", test_any_ram);
    g_test_add_func ("/dungeon/5200/default-art-fits", test_default_art_fits);
    return g_test_run ();
}
