#include "support/scroller-levels.h"

#include "base/bytes.h"
#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"
#include "games/scroller/packing.h"

#define N_RANDOM_TILES 8

Project *
scroller_empty_project (guint n_rows)
{
    Project *project = project_new (&scroller_game.schema, "Test");
    g_autoptr (Level) level = level_new_with_height (&scroller_game.schema, n_rows, NULL);

    project_insert_level (project, 0, level, NULL);
    project_edit_definition (project, LAYER_TILES, 0)->values[TILE_PROPERTY_CRASH] = FALSE;
    return project;
}

Cell
scroller_cell (const Level *level, int x, guint row)
{
    return (Cell){ x, (int) (level->height - 1 - row) };
}

static void
define_random_enemy (Definition *enemy, GRand *random)
{
    static const guint8 across[] = { 0, STEP_LEFT, STEP_RIGHT },
                        down[] = { 0, STEP_UP, STEP_DOWN, STEP_DOWN };
    guint8 steps[PATH_MAX_STEPS];

    for (guint i = 0; i < N_ENEMY_PROPERTIES; i++)
        if (scroller_enemy_properties[i].is_optional)
            enemy->values[i] = property_initial_value (&scroller_enemy_properties[i]);
    for (guint i = 0; i < PATH_MAX_STEPS; i++)
        steps[i] =
            i % 3 ? steps[i - 1]
                  : across[g_rand_int_range (random, 0, 3)] | down[g_rand_int_range (random, 0, 4)];
    definition_set_path (enemy, steps, MIN (g_rand_int_range (random, 0, 60), PATH_MAX_STEPS));
    enemy->values[ENEMY_PROPERTY_HABITAT] =
        g_rand_int_range (random, 0, 15) ? g_rand_int_range (random, 0, 2) : HABITAT_BOSS;
    enemy->values[ENEMY_PROPERTY_SPEED] = g_rand_int_range (random, 0, 3);
    enemy->values[ENEMY_PROPERTY_WEAPON] = g_rand_int_range (random, 0, WEAPON_SPREAD + 1);
    enemy->values[ENEMY_PROPERTY_RELOAD] = g_rand_int_range (random, 4, 40);
    enemy->values[ENEMY_PROPERTY_HIT_POINTS] = g_rand_int_range (random, 1, 4);
    enemy->values[ENEMY_PROPERTY_SCORE] = g_rand_int_range (random, 0, 201) * SCROLLER_POINT_UNIT;
}

Project *
scroller_random_project (GRand *random, guint n_rows)
{
    Project *project = scroller_empty_project (n_rows);
    Level *level = project_edit_level (project, 0);
    int cells_per_enemy = g_rand_int_range (random, 6, 40),
        cells_per_painted = g_rand_int_range (random, 30, 2000);
    guint8 palette[N_RANDOM_TILES], tile = 0;

    project->lives = PROJECT_MAX_LIVES;
    for (guint i = 0; i < N_RANDOM_TILES; i++)
        palette[i] = g_rand_int_range (random, 0, SCROLLER_TILES);
    for (guint i = 0; i < SCROLLER_TILES; i++)
        project_edit_definition (project, LAYER_TILES, i)->values[TILE_PROPERTY_CRASH] =
            i == palette[0] && n_rows % 2;
    for (guint type = 1; type <= SCROLLER_ENEMY_TYPES; type++)
        define_random_enemy (project_edit_definition (project, LAYER_SPAWNS, type), random);
    for (guint i = 0; i < level_area (level); i++) {
        Cell cell = { i % SCROLLER_COLUMNS, i / SCROLLER_COLUMNS };

        if (g_rand_boolean (random))
            tile = palette[g_rand_int_range (random, 0, N_RANDOM_TILES)];
        level_set (level, LAYER_TILES, cell, tile);
        if (g_rand_int_range (random, 0, cells_per_enemy) == 0)
            level_set (level, LAYER_SPAWNS, cell,
                       g_rand_int_range (random, 1, SCROLLER_ENEMY_TYPES + 1));
        if (g_rand_int_range (random, 0, cells_per_painted) == 0)
            level_set (level, LAYER_WALKABILITY, cell, g_rand_int_range (random, 1, N_PASSAGES));
    }
    return project;
}

static guint
pick_value (const PropertyKind *property, GRand *random)
{
    return g_rand_int_range (random, (int) property->least, (int) property->most + 1);
}

/* The types come in blocks, so that each boss can be given parts and phases that it can use. */
enum {
    FIRST_POWER_UP = 12,
    FIRST_PART = 20,
    FIRST_LARGE_BOSS = 27
};

static void
deepen_enemy (Definition *enemy, guint type, GRand *random)
{
    guint *values = enemy->values;

    for (guint i = 0; i < N_ENEMY_PROPERTIES; i++)
        if (scroller_enemy_properties[i].is_optional && g_rand_int_range (random, 0, 3))
            values[i] = pick_value (&scroller_enemy_properties[i], random);
    values[ENEMY_PROPERTY_WEAPON] = g_rand_int_range (random, 0, WEAPON_AIMED_SPREAD + 1);
    if (type < FIRST_POWER_UP)
        return;
    values[ENEMY_PROPERTY_HABITAT] = type < FIRST_PART         ? HABITAT_POWER_UP
                                     : type < FIRST_LARGE_BOSS ? HABITAT_PART
                                                               : HABITAT_LARGE_BOSS;
    if (type < FIRST_POWER_UP + GUN_FAN) {
        values[ENEMY_PROPERTY_GIFT] = GIVES_WEAPON;
        values[ENEMY_PROPERTY_GUN_SPREAD] = type - FIRST_POWER_UP;
    }
    if (type < FIRST_LARGE_BOSS)
        return;
    if (type % 2)
        values[ENEMY_PROPERTY_LEAVES] = type + 1;
    for (guint i = 0; i < BOSS_PARTS; i++)
        values[ENEMY_PROPERTY_FIRST_PART + i] =
            g_rand_int_range (random, FIRST_PART - 3, FIRST_LARGE_BOSS);
}

Project *
scroller_random_deep_project (GRand *random, guint n_rows)
{
    Project *project = scroller_random_project (random, n_rows);
    Level *level = project_edit_level (project, 0);
    guint8 *spawns = level->tiles + LAYER_SPAWNS * level_area (level);

    for (guint type = 0; type < SCROLLER_ENEMY_TYPES; type++)
        deepen_enemy (project_edit_definition (project, LAYER_SPAWNS, type + 1), type, random);
    for (guint tile = 0; tile < SCROLLER_TILES; tile++)
        for (guint i = TILE_PROPERTY_BROKEN_BY; i < N_TILE_PROPERTIES && tile % 3 == 0; i++)
            project_edit_definition (project, LAYER_TILES, tile)->values[i] =
                pick_value (&scroller_tile_properties[i], random);
    /* Large bosses are kept to the last third, as nothing else appears while one lives. */
    for (gsize i = level_area (level) / 3; i < level_area (level); i++)
        if (spawns[i] > FIRST_PART)
            spawns[i] = g_rand_int_range (random, 1, FIRST_PART + 1);
    for (guint row = 0; row < n_rows; row += g_rand_int_range (random, 5, 20)) {
        Record *formation =
            scroller_place_formation (project, g_rand_int_range (random, 0, FIRST_POWER_UP),
                                      g_rand_int_range (random, 0, SCROLLER_COLUMNS), row);

        for (guint i = FORMATION_SHAPE; i <= FORMATION_PRIZE; i++)
            formation->values[i].number = pick_value (&formation_kind.properties[i], random);
        formation->values[FORMATION_COUNT].number = g_rand_int_range (random, 2, 5);
    }
    /* So that the game is deep, and has a bomb, whatever else was drawn. */
    scroller_place_enemy (project, 0, SCROLLER_COLUMNS / 2, FIRST_SCREEN_ROWS - 1, HABITAT_GROUND)
        ->values[ENEMY_PROPERTY_BOMBS_ONLY] = TRUE;
    return project;
}

void
scroller_place_random_boss (Project *project, guint row, GRand *random)
{
    Level *level = project_edit_level (project, 0);

    level_set (level, LAYER_SPAWNS, scroller_cell (level, SCROLLER_COLUMNS / 2, row),
               g_rand_int_range (random, FIRST_LARGE_BOSS, SCROLLER_ENEMY_TYPES) + 1);
}

Project *
scroller_bombing_project (void)
{
    Project *project = scroller_empty_project (40);
    Definition *bunker = scroller_place_enemy (project, 0, 3, 4, HABITAT_GROUND);
    Definition *life;

    bunker->values[ENEMY_PROPERTY_BOMBS_ONLY] = TRUE;
    bunker->values[ENEMY_PROPERTY_SCORE] = 100;
    bunker->values[ENEMY_PROPERTY_LEAVES] = 1;
    life = project_edit_definition (project, LAYER_SPAWNS, 2);
    definition_set_path (life, (const guint8[]){ STEP_DOWN }, 1);
    life->values[ENEMY_PROPERTY_HABITAT] = HABITAT_POWER_UP;
    life->values[ENEMY_PROPERTY_GIFT] = GIVES_LIFE;
    life->values[ENEMY_PROPERTY_SCORE] = 50;
    project->lives = 9;
    return project;
}

void
scroller_make_deep (Project *project)
{
    const guint top_row = project_level (project, 0)->height - 1;

    scroller_place_enemy (project, SCROLLER_ENEMY_TYPES - 1, 0, top_row, HABITAT_GROUND)
        ->values[ENEMY_PROPERTY_HIDDEN] = TRUE;
    g_assert_true (scroller_is_deep (project));
}

Record *
scroller_place_formation (Project *project, guint type, int x, guint row)
{
    Level *level = project_edit_level (project, 0);
    Record *formation = record_new (&formation_kind);

    formation->cell = scroller_cell (level, x, row);
    formation->values[FORMATION_ENEMY].number = type;
    g_ptr_array_add (level->objects, formation);
    return formation;
}

void
scroller_begin (const Project *project, const Level *level)
{
    static GByteArray *data;

    g_clear_pointer (&data, g_byte_array_unref);
    data = scroller_start_on_host (project, level);
}

GByteArray *
scroller_random_route (const Project *project, guint n_ticks, GRand *random)
{
    GByteArray *route = g_byte_array_new ();
    const int n_inputs = 2 * (scroller_has_bomb (project) ? SCROLLER_BOMB : SCROLLER_FIRE);
    guint8 input = 0;

    scroller_begin (project, project_level (project, 0));
    while (route->len < n_ticks && scroller.outcome != OUTCOME_WON) {
        if (scroller.outcome == OUTCOME_LOST)
            scroller_start_life ();
        if (g_rand_int_range (random, 0, 5) == 0)
            input = g_rand_int_range (random, 0, n_inputs) |
                    (g_rand_boolean (random) ? SCROLLER_FIRE : 0);
        g_byte_array_append (route, &input, 1);
        scroller_tick (input);
    }
    return route;
}

guint8
scroller_hunt (const ScrollerState *state, guint8 input)
{
    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++) {
        const guint prey = (i + input) % SCROLLER_MAX_ENEMIES;
        const int across = state->enemy_x[prey] - state->ship_x;

        if (state->enemy_state[prey] == ENEMY_ALIVE)
            return SCROLLER_FIRE | SCROLLER_BOMB | (input & SCROLLER_UP ? 0 : SCROLLER_DOWN) |
                   (across < -2 ? SCROLLER_LEFT : 0) | (across > 2 ? SCROLLER_RIGHT : 0);
    }
    return input;
}

GByteArray *
scroller_hunting_route (const Project *project, guint n_ticks, GRand *random, guint *sounds)
{
    GByteArray *route = g_byte_array_new ();
    guint8 whim = 0;

    scroller_begin (project, project_level (project, 0));
    while (route->len < n_ticks && scroller.outcome != OUTCOME_WON) {
        if (scroller.outcome == OUTCOME_LOST)
            scroller_start_life ();
        if (g_rand_int_range (random, 0, 8) == 0)
            whim = g_rand_int_range (random, 0, 8 * SCROLLER_BOMB);
        append_byte (route, whim < 2 * SCROLLER_BOMB
                                ? whim
                                : scroller_hunt (&scroller, whim % (2 * SCROLLER_BOMB)));
        scroller_tick (route->data[route->len - 1]);
        if (scroller.sound)
            *sounds |= 1U << (scroller.sound - FIRST_OWN_SOUND);
    }
    return route;
}

Definition *
scroller_place_enemy (Project *project, guint type, int x, guint row, guint habitat)
{
    Definition *enemy = project_edit_definition (project, LAYER_SPAWNS, type + 1);
    Level *level = project_edit_level (project, 0);

    definition_set_path (enemy, (const guint8[]){ 0 }, 1);
    enemy->values[ENEMY_PROPERTY_HABITAT] = habitat;
    enemy->values[ENEMY_PROPERTY_WEAPON] = WEAPON_NONE;
    enemy->values[ENEMY_PROPERTY_HIT_POINTS] = 1;
    level_set (level, LAYER_SPAWNS, scroller_cell (level, x, row), type + 1);
    return enemy;
}
