#include "games/scroller/packing.h"
#include "support/scroller-levels.h"

#define TICKS_PER_ROW (TILE_HEIGHT / SCROLL_SPEED)
#define SHIP_COLUMN 3

typedef struct {
    guint habitat;
    guint weapon;
    guint hit_points;
    const char *path; /* L R U D, and a dot to wait */
} Enemy;

static void
add_enemy (Project *project, int x, guint row, guint type, Enemy enemy)
{
    Definition *definition = project_edit_definition (project, LAYER_SPAWNS, type + 1);
    Level *level = project_edit_level (project, 0);
    static const char letters[] = ".LRUD";
    guint8 steps[PATH_MAX_STEPS] = { 0 };

    for (guint i = 0; enemy.path[i]; i++)
        steps[i] = 1 << (strchr (letters, enemy.path[i]) - letters) >> 1;
    definition_set_path (definition, steps, strlen (enemy.path));
    definition->values[ENEMY_PROPERTY_HABITAT] = enemy.habitat;
    definition->values[ENEMY_PROPERTY_SPEED] = 1;
    definition->values[ENEMY_PROPERTY_WEAPON] = enemy.weapon;
    definition->values[ENEMY_PROPERTY_RELOAD] = 10;
    definition->values[ENEMY_PROPERTY_HIT_POINTS] = enemy.hit_points;
    definition->values[ENEMY_PROPERTY_SCORE] = 150;
    level_set (level, LAYER_SPAWNS, scroller_cell (level, x, row), type + 1);
}

static void
begin (const Project *project)
{
    scroller_begin (project, project_level (project, 0));
}

/* Returns the ticks played, which are fewer at an outcome or one of @events. */
static guint
play (guint8 input, guint n_ticks, guint8 events)
{
    guint played = 0;

    while (played < n_ticks && scroller.outcome == OUTCOME_PLAYING) {
        scroller_tick (input);
        played++;
        if (scroller.events & events)
            break;
    }
    return played;
}

static void
test_rows_follow_the_map (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (7);

    for (guint i = 0; i < 20; i++) {
        g_autoptr (Project) project =
            scroller_random_project (random, g_rand_int_range (random, 7, 700));
        const Level *level = project_level (project, 0);

        for (begin (project); scroller.place.rows_beyond < 3; scroller_tick (0)) {
            const guint8 *newest = scroller.rows[scroller.newest_row];

            scroller.shield = SHIELD_TICKS;
            for (int x = 0; x < SCROLLER_COLUMNS; x++) {
                Cell cell = scroller_cell (level, x, MIN (scroller.place.row, level->height) - 1);

                g_assert_cmpuint (newest[x], ==, level_get (level, LAYER_TILES, cell));
                g_assert_cmpint (newest[ROW_CRASH_BITS] >> x & 1, ==,
                                 scroller_is_crash (project, level, cell));
            }
        }
    }
}

static void
test_empty_stage_is_won (void)
{
    g_autoptr (Project) project = scroller_empty_project (40);

    begin (project);
    g_assert_cmpuint (play (0, 1000, 0), ==, 40 * TICKS_PER_ROW - 2);
    g_assert_cmpuint (scroller.outcome, ==, OUTCOME_WON);
    g_assert_cmpuint (scroller.points * SCROLLER_POINT_UNIT, ==, 2000);
}

static void
test_ship_stays_in_the_field (void)
{
    g_autoptr (Project) project = scroller_empty_project (40);

    begin (project);
    play (SCROLLER_LEFT | SCROLLER_UP, 40, 0);
    g_assert_true (scroller.ship_x == FIELD_LEFT && scroller.ship_y == FIELD_TOP);
    play (SCROLLER_RIGHT | SCROLLER_DOWN, 40, 0);
    g_assert_true (scroller.ship_x + SPRITE_SIZE == FIELD_RIGHT &&
                   scroller.ship_y + SPRITE_SIZE == FIELD_BOTTOM);
}

static void
test_walkability (void)
{
    static const struct {
        gboolean tile_crashes;
        guint8 painted;
        int x;
        guint outcome;
    } cases[] = {
        { TRUE, PASSAGE_AS_TILE, SHIP_COLUMN, OUTCOME_LOST },
        { TRUE, PASSAGE_FLY, SHIP_COLUMN, OUTCOME_WON },
        { FALSE, PASSAGE_CRASH, SHIP_COLUMN, OUTCOME_LOST },
        { FALSE, PASSAGE_AS_TILE, SHIP_COLUMN, OUTCOME_WON },
        { TRUE, PASSAGE_CRASH, SHIP_COLUMN - 1, OUTCOME_WON },
        { TRUE, PASSAGE_CRASH, SHIP_COLUMN + 1, OUTCOME_WON },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (Project) project = scroller_empty_project (30);
        Level *level = project_edit_level (project, 0);
        guint ticks;

        project_edit_definition (project, LAYER_TILES, 5)->values[TILE_PROPERTY_CRASH] =
            cases[i].tile_crashes;
        level_set (level, LAYER_TILES, scroller_cell (level, cases[i].x, 20), 5);
        level_set (level, LAYER_WALKABILITY, scroller_cell (level, cases[i].x, 20),
                   cases[i].painted);
        begin (project);
        ticks = play (0, 1000, 0);
        g_assert_cmpuint (scroller.outcome, ==, cases[i].outcome);
        if (scroller.outcome == OUTCOME_LOST)
            g_assert_cmpuint (ticks / TICKS_PER_ROW, ==, 19);
    }
}

static void
test_shots_wear_an_enemy_down (void)
{
    g_autoptr (Project) project = scroller_empty_project (30);

    add_enemy (project, SHIP_COLUMN, 8, 30, (Enemy){ HABITAT_AIR, WEAPON_NONE, 3, "." });
    begin (project);
    for (guint hit = 1; hit <= 3; hit++) {
        g_assert_cmpuint (play (SCROLLER_FIRE, 100, SCROLLER_EVENT_HIT), <, 100);
        g_assert_cmpuint (scroller.points * SCROLLER_POINT_UNIT, ==, hit == 3 ? 150 : 0);
    }
    g_assert_cmpuint (scroller.enemy_state[0], ==, ENEMY_EXPLODING);
    play (0, EXPLOSION_TICKS, 0);
    g_assert_cmpuint (scroller.enemy_state[0], ==, ENEMY_ABSENT);
}

static void
test_only_flyers_collide (void)
{
    for (guint habitat = HABITAT_AIR; habitat <= HABITAT_GROUND; habitat++) {
        g_autoptr (Project) project = scroller_empty_project (30);

        add_enemy (project, SHIP_COLUMN, 12, 0, (Enemy){ habitat, WEAPON_NONE, 1, "" });
        begin (project);
        play (0, 1000, 0);
        g_assert_cmpuint (scroller.outcome, ==,
                          habitat == HABITAT_AIR ? OUTCOME_LOST : OUTCOME_WON);
    }
}

static void
test_paths_repeat_and_mirror (void)
{
    g_autoptr (Project) project = scroller_empty_project (30);
    guint8 left, right;

    add_enemy (project, 0, 5, 0, (Enemy){ HABITAT_AIR, WEAPON_NONE, 1, "RRD" });
    add_enemy (project, 6, 5, 0, (Enemy){ HABITAT_AIR, WEAPON_NONE, 1, "RRD" });
    begin (project);
    left = scroller.enemy_x[0];
    right = scroller.enemy_x[1];
    play (0, 2 * 3 * 2, 0);
    g_assert_cmpuint (scroller.enemy_x[0], ==, left + 4 * CHARACTER_SIZE);
    g_assert_cmpuint (scroller.enemy_x[1], ==, right - 4 * CHARACTER_SIZE);
    g_assert_cmpuint (scroller.enemy_y[0], ==, FIELD_BOTTOM - 6 * TILE_HEIGHT + 2 * CHARACTER_SIZE);
}

static void
test_weapons (void)
{
    static const gint8 expected[][3][2] = {
        [WEAPON_DOWN] = { { 0, 3 } },
        [WEAPON_AIMED] = { { -2, 3 } },
        [WEAPON_SPREAD] = { { 0, 3 }, { 2, 3 }, { -2, 3 } },
    };

    for (guint weapon = WEAPON_DOWN; weapon <= WEAPON_SPREAD; weapon++) {
        g_autoptr (Project) project = scroller_empty_project (30);

        add_enemy (project, 5, 5, 0, (Enemy){ HABITAT_AIR, weapon, 1, "." });
        begin (project);
        play (0, 100, SCROLLER_EVENT_BULLET);
        for (guint i = 0; i < 3; i++) {
            g_assert_cmpint ((gint8) scroller.bullet_dx[i], ==, expected[weapon][i][0]);
            g_assert_cmpint ((gint8) scroller.bullet_dy[i], ==, expected[weapon][i][1]);
        }
        g_assert_cmpuint (play (0, 100, SCROLLER_EVENT_BULLET), ==, 10);
        play (0, 1000, 0);
        g_assert_cmpuint (scroller.outcome, ==, weapon == WEAPON_DOWN ? OUTCOME_WON : OUTCOME_LOST);
    }
}

static void
test_checkpoints (void)
{
    g_autoptr (Project) project = scroller_empty_project (100);

    begin (project);
    play (0, 1000, SCROLLER_EVENT_CHECKPOINT);
    g_assert_cmpuint (scroller.checkpoint.row, ==, SCROLLER_CHECKPOINT_ROWS);
    play (0, 20 * TICKS_PER_ROW, 0);
    scroller_start_life ();
    g_assert_cmpuint (scroller.place.row, ==, SCROLLER_CHECKPOINT_ROWS + FIRST_SCREEN_ROWS);
    g_assert_cmpuint (scroller.shield, ==, SHIELD_TICKS);
}

static void
test_boss_must_be_beaten (void)
{
    g_autoptr (Project) project = scroller_empty_project (50);

    add_enemy (project, SHIP_COLUMN, 30, 1, (Enemy){ HABITAT_BOSS, WEAPON_NONE, 5, "U" });
    for (int x = 0; x < SCROLLER_MAX_ENEMIES; x++)
        add_enemy (project, x, 29, 0, (Enemy){ HABITAT_GROUND, WEAPON_NONE, 1, "" });
    begin (project);
    g_assert_cmpuint (play (0, 2000, 0), ==, 2000);
    g_assert_cmpuint (scroller.n_bosses, ==, 1);
    g_assert_cmpuint (scroller.checkpoint.row, ==, 0);
    play (SCROLLER_FIRE, 100, 0);
    g_assert_cmpuint (scroller.outcome, ==, OUTCOME_WON);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/scroller/rules/rows-follow-the-map", test_rows_follow_the_map);
    g_test_add_func ("/scroller/rules/empty-stage", test_empty_stage_is_won);
    g_test_add_func ("/scroller/rules/field", test_ship_stays_in_the_field);
    g_test_add_func ("/scroller/rules/walkability", test_walkability);
    g_test_add_func ("/scroller/rules/shots", test_shots_wear_an_enemy_down);
    g_test_add_func ("/scroller/rules/collisions", test_only_flyers_collide);
    g_test_add_func ("/scroller/rules/paths", test_paths_repeat_and_mirror);
    g_test_add_func ("/scroller/rules/weapons", test_weapons);
    g_test_add_func ("/scroller/rules/checkpoints", test_checkpoints);
    g_test_add_func ("/scroller/rules/boss", test_boss_must_be_beaten);
    return g_test_run ();
}
