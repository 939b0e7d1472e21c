/* Playing from any row, and going on with a paused run in an edited stage, on both machines. */
#include "games/scroller/deep.h"
#include "play/trial.h"
#include "project/bands.h"
#include "support/scroller-levels.h"

#define N_ROWS 3000
#define STATE_SIZE offsetof (ScrollerState, events)
#define MOVERS offsetof (ScrollerState, ship_x)
#define MARK 1 /* a tile */

static const Engine *
engine_of (const Emulator *emulator)
{
    return emulator->engine;
}

static ScrollerState
state (Emulator *emulator)
{
    ScrollerState copy = { 0 };

    memcpy (
        &copy,
        machine_ram_at (emulator->machine, emulator->state, engine_of (emulator)->run_memory.state),
        STATE_SIZE);
    return copy;
}

static guint
score (Emulator *emulator)
{
    return counter_read (engine_of (emulator)->run_memory.score, emulator->machine,
                         emulator->state);
}

static guint
lives (Emulator *emulator)
{
    return counter_read (engine_of (emulator)->run_memory.lives, emulator->machine,
                         emulator->state);
}

/* Harmless, with each row's number in its first three tiles, and a target ahead on every fourth. */
static Project *
numbered_project (void)
{
    Project *project = scroller_empty_project (N_ROWS);
    Level *level = project_edit_level (project, 0);
    Definition *enemy;

    project->lives = 12;
    for (guint tile = 0; tile < SCROLLER_TILES; tile++)
        project_edit_definition (project, LAYER_TILES, tile)->values[TILE_PROPERTY_CRASH] = FALSE;
    enemy = project_edit_definition (project, LAYER_SPAWNS, 1);
    definition_set_path (enemy, (const guint8[]){ 0 }, 1);
    enemy->values[ENEMY_PROPERTY_HABITAT] = HABITAT_GROUND;
    enemy->values[ENEMY_PROPERTY_WEAPON] = WEAPON_NONE;
    enemy->values[ENEMY_PROPERTY_HIT_POINTS] = 1;
    enemy->values[ENEMY_PROPERTY_SCORE] = 150;
    for (guint row = 0; row < N_ROWS; row++) {
        for (int x = 0; x < 3; x++)
            level_set (level, LAYER_TILES, scroller_cell (level, x, row), row >> 5 * x & 31);
        level_set (level, LAYER_SPAWNS, scroller_cell (level, 3 + row / 4 % 2, row), row % 4 == 0);
    }
    return project;
}

static guint
newest_row_number (Emulator *emulator)
{
    ScrollerState now = state (emulator);
    const guint8 *tiles = now.rows[now.newest_row];

    return tiles[0] | tiles[1] << 5 | tiles[2] << 10;
}

/* It stops as a tick begins. */
static void
play (Emulator *emulator, Controls controls, guint n_ticks)
{
    while (n_ticks-- > 0)
        g_assert_true (
            emulator_run_to (emulator, controls, engine_of (emulator)->tick_address, 200));
}

static void
lose_a_life (const Trial *trial, const Project *project, Emulator *emulator)
{
    guint16 loaded = engine_of (emulator)->loaded_address;

    g_assert_false (emulator_run_to (emulator, CONTROL_GIVE_UP, loaded, 10));
    g_assert_true (emulator_run_to (emulator, 0, loaded, 300));
    trial_begin_life (trial, &(Played){ project, 0 }, emulator);
    emulator_run_frame (emulator, 0);
}

static void
test_start_row (gconstpointer target)
{
    static const guint rows[] = { 0, 1, 33, 1500, N_ROWS - FIRST_SCREEN_ROWS, N_ROWS - 1 };
    g_autoptr (Project) project = numbered_project ();
    const Level *level = project_level (project, 0);

    for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
        Trial trial = { scroller_cell (level, i, rows[i]) };
        g_autoptr (Emulator) emulator =
            trial_boot (&trial, project, GPOINTER_TO_INT (target), ADD_ONS_NONE, 0, NULL);

        for (guint life = 0; life < 2; life++) {
            g_assert_cmpuint (newest_row_number (emulator), ==,
                              MIN (rows[i] + FIRST_SCREEN_ROWS, N_ROWS) - 1);
            g_assert_cmpuint (state (emulator).ship_x, ==, FIELD_LEFT + i * TILE_WIDTH);
            play (emulator, CONTROL_RIGHT, 10);
            lose_a_life (&trial, project, emulator);
        }
    }
}

/* The run is paused on the given machine, and goes on on each. */
static void
test_pause_paint_resume (gconstpointer target)
{
    g_autoptr (Project) project = numbered_project ();
    g_auto (Trial) trial = { scroller_cell (project_level (project, 0), 3, 1000) };
    g_autoptr (Emulator) first =
        trial_boot (&trial, project, GPOINTER_TO_INT (target), ADD_ONS_NONE, 0, NULL);
    ScrollerState before;
    Level *level;
    guint row;

    lose_a_life (&trial, project, first);
    play (first, CONTROL_FIRE, 250);
    for (guint frame = 0; frame < 30; frame++)
        emulator_run_frame (first, frame < 10 ? CONTROL_PAUSE : 0);
    before = state (first);
    row = newest_row_number (first);
    g_assert_cmpuint (before.checkpoint.row, ==, SCROLLER_CHECKPOINT_ROWS);
    g_assert_cmpuint (score (first), >, 0);
    trial_pause (&trial, &(Played){ project, 0 }, first);
    g_assert_nonnull (trial.run);
    level = project_edit_level (project, 0);
    level_set (level, LAYER_TILES, scroller_cell (level, 6, row - 2), MARK);
    level_set (level, LAYER_TILES, scroller_cell (level, 5, row + 2), MARK);

    for (TargetId id = 0; id < N_TARGETS; id++) {
        g_autoptr (Emulator) second = trial_boot (&trial, project, id, ADD_ONS_NONE, 0, NULL);
        ScrollerState after = state (second);

        g_assert_cmpuint (newest_row_number (second), ==, row);
        g_assert_cmpuint (after.newest_top, ==, before.newest_top);
        g_assert_cmpuint (after.rows[(after.newest_row - 2) & (KEPT_ROWS - 1)][6], ==, MARK);
        g_assert_cmpmem ((guint8 *) &after + MOVERS, STATE_SIZE - MOVERS,
                         (guint8 *) &before + MOVERS, STATE_SIZE - MOVERS);
        g_assert_cmpuint (score (second), ==, score (first));
        g_assert_cmpuint (lives (second), ==, 11);

        play (second, CONTROL_DOWN, 1 + 2 * TILE_HEIGHT / SCROLL_SPEED);
        after = state (second);
        g_assert_cmpuint (newest_row_number (second), ==, row + 2);
        g_assert_cmpuint (after.rows[after.newest_row][5], ==, MARK);

        lose_a_life (&trial, project, second);
        g_assert_cmpuint (newest_row_number (second), ==,
                          1000 + SCROLLER_CHECKPOINT_ROWS + FIRST_SCREEN_ROWS - 1);
    }
}

/* The only power-up is behind the checkpoint by the time of the pause. Then it is erased. */
static void
test_power_ups (gconstpointer data)
{
    const TargetId target = GPOINTER_TO_INT (data);
    g_autoptr (Project) project = scroller_empty_project (100);
    Definition *gift = scroller_place_enemy (project, 0, 3, 1, HABITAT_POWER_UP);
    g_auto (Trial) trial = { .start = { -1, -1 } };
    g_autoptr (Emulator) first = NULL;
    Level *level;

    gift->values[ENEMY_PROPERTY_GIFT] = GIVES_SPEED;
    first = trial_boot (&trial, project, target, ADD_ONS_NONE, 0, NULL);
    play (first, CONTROL_FIRE, 250);
    *machine_ram_at (first->machine, first->state, first->engine->input_address) = SCROLLER_LEFT;
    play (first, 0, 3);
    g_assert_cmpuint (state (first).ship_x % CHARACTER_SIZE, !=, 0);
    trial_pause (&trial, &(Played){ project, 0 }, first);
    for (guint is_erased = FALSE; is_erased <= TRUE; is_erased++) {
        g_autoptr (Emulator) second = trial_boot (&trial, project, target, ADD_ONS_NONE, 0, NULL);
        guint x;

        play (second, CONTROL_LEFT, 3);
        x = state (second).ship_x;
        play (second, CONTROL_LEFT, 1);
        g_assert_cmpuint (x - state (second).ship_x, ==,
                          is_erased ? CHARACTER_SIZE : FAST_SHIP_SPEED);
        play (second, CONTROL_LEFT, 20);
        g_assert_cmpuint (state (second).ship_x, ==, FIELD_LEFT);
        level = project_edit_level (project, 0);
        level_set (level, LAYER_SPAWNS, scroller_cell (level, 3, 1), 0);
    }
}

/* A fight goes on where it was, on either machine. */
static void
test_large_boss (gconstpointer target)
{
    g_autoptr (Project) project = scroller_empty_project (100);
    Definition *core = scroller_place_enemy (project, 0, 3, 8, HABITAT_LARGE_BOSS);
    g_auto (Trial) trial = { .start = { -1, -1 } };
    g_autoptr (Emulator) first = NULL;
    ScrollerState before;

    core->values[ENEMY_PROPERTY_HIT_POINTS] = 20;
    core->values[ENEMY_PROPERTY_SCROLL] = 1;
    first = trial_boot (&trial, project, GPOINTER_TO_INT (target), ADD_ONS_NONE, 0, NULL);
    play (first, CONTROL_FIRE, 60);
    play (first, 0, 20);
    before = state (first);
    g_assert_cmpuint (before.enemy_hit_points[0], <, 20);
    trial_pause (&trial, &(Played){ project, 0 }, first);
    for (TargetId id = 0; id < N_TARGETS; id++) {
        g_autoptr (Emulator) second = trial_boot (&trial, project, id, ADD_ONS_NONE, 0, NULL);

        g_assert_cmpuint (state (second).boss, ==, BOSS_PRESENT);
        g_assert_cmpuint (state (second).boss_health, ==, before.boss_health);
        play (second, CONTROL_FIRE, 80);
        g_assert_cmpuint (state (second).boss, ==, BOSS_NONE);
    }
}

/* A run that is paused and resumed again and again gets as far as one that is not. */
static void
test_many_pauses (gconstpointer target)
{
    g_autoptr (Project) project = numbered_project ();
    g_auto (Trial) trial = { .start = { -1, -1 } };
    const guint n_ticks = 47;

    for (guint i = 0; i < 12; i++) {
        g_autoptr (Emulator) emulator =
            trial_boot (&trial, project, GPOINTER_TO_INT (target), ADD_ONS_NONE, 0, NULL);
        ScrollerState now = state (emulator);

        g_assert_cmpuint (newest_row_number (emulator) * TILE_HEIGHT + now.newest_top, ==,
                          FIELD_BOTTOM - TILE_HEIGHT + i * n_ticks * SCROLL_SPEED);
        play (emulator, CONTROL_DOWN, n_ticks);
        trial_pause (&trial, &(Played){ project, 0 }, emulator);
    }
}

static void
test_bands_keep_their_rows (void)
{
    g_autoptr (Project) project = numbered_project ();
    Level *level = project_edit_level (project, 0);
    g_auto (Trial) trial = { scroller_cell (level, 3, 1000) };

    for (guint row = 990; row < 1100; row++) {
        Band band = band_new (scroller_cell (level, 0, row).y);

        band.colours[0] = row % 128 * 2;
        level_set_band (level, band);
    }
    for (guint i = 0; i < 8; i++) {
        g_autoptr (Emulator) emulator =
            trial_boot (&trial, project, TARGET_A5200, ADD_ONS_NONE, 0, NULL);
        Picture picture = emulator->machine->picture (emulator->state);
        int top = 30 + 2 * (state (emulator).newest_top - FIELD_TOP);

        /* Beside the field, half way down each row. */
        for (guint age = 1; age < 6; age++)
            g_assert_cmphex (picture.pixels[(top + 24 * age + 12) * picture.stride], ==,
                             (newest_row_number (emulator) - age) % 128 * 2);
        play (emulator, CONTROL_DOWN, 49);
        trial_pause (&trial, &(Played){ project, 0 }, emulator);
    }
}

int
main (int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc run;
    } tests[] = { { "start-row", test_start_row },
                  { "pause-paint-resume", test_pause_paint_resume },
                  { "power-ups", test_power_ups },
                  { "large-boss", test_large_boss },
                  { "many-pauses", test_many_pauses } };

    g_test_init (&argc, &argv, NULL);
    for (guint i = 0; i < N_TARGETS * G_N_ELEMENTS (tests); i++) {
        g_autofree char *path = g_strdup_printf (
            "/scroller/resume/%s/%s", target_get (i % N_TARGETS)->key, tests[i / N_TARGETS].name);

        g_test_add_data_func (path, GINT_TO_POINTER (i % N_TARGETS), tests[i / N_TARGETS].run);
    }
    g_test_add_func ("/scroller/resume/5200/bands", test_bands_keep_their_rows);
    return g_test_run ();
}
