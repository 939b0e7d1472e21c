#include "support/runner-levels.h"

#include "formats/importer.h"
#include "formats/level-text.h"
#include "support/reference.h"

#define TRIES_TO_SURVIVE 30

Project *
runner_project_from_rows (const char *const *rows)
{
    Project *project = project_new (&runner_game.schema, "Test");
    g_autoptr (Level) level = level_new (&runner_game.schema);
    guint n_rows = g_strv_length ((char **) rows);

    for (guint i = 0; i < n_rows; i++)
        g_assert_true (level_parse_row (level, 0, RUNNER_HEIGHT - n_rows + i, rows[i], NULL));
    project_insert_level (project, 0, level, NULL);
    return project;
}

Project *
runner_project_from_reference (const char *name)
{
    g_autoptr (GBytes) text = reference_data (name);
    g_autoptr (GError) error = NULL;
    Project *project;

    if (!text)
        return NULL;
    project = project_new (&runner_game.schema, "Reference");
    import_bytes (&txt_format, project, text, NULL, &error);
    g_assert_no_error (error);
    return project;
}

static void
scatter (Level *level, GRand *random, guint8 tile, int count, Cell longest)
{
    while (count-- > 0) {
        Cell cell = { g_rand_int_range (random, -2, (int) level->width),
                      g_rand_int_range (random, -2, (int) level->height) };

        for (int n = g_rand_int_range (random, 0, longest.x + longest.y + 1); n >= 0; n--) {
            if (level_contains (level, cell))
                level_set (level, 0, cell, tile);
            cell.x += longest.x > 0;
            cell.y += longest.y > 0;
        }
    }
}

Level *
runner_random_level (const Schema *schema, GRand *random)
{
    Level *level = level_new (schema);
    const Cell single = { 0, 0 };

    scatter (level, random, TILE_BRICK, g_rand_int_range (random, 10, 70), (Cell){ 20, 0 });
    scatter (level, random, TILE_BLOCK, g_rand_int_range (random, 0, 5), (Cell){ 5, 0 });
    scatter (level, random, TILE_ROPE, g_rand_int_range (random, 0, 8), (Cell){ 10, 0 });
    scatter (level, random, TILE_EMPTY, g_rand_int_range (random, 4, 12), (Cell){ 27, 0 });
    scatter (level, random, TILE_ESCAPE_LADDER, g_rand_int_range (random, 0, 12), (Cell){ 0, 15 });
    scatter (level, random, TILE_LADDER, g_rand_int_range (random, 2, 14), (Cell){ 0, 10 });
    scatter (level, random, TILE_FALSE_BRICK, g_rand_int_range (random, 0, 10), single);
    scatter (level, random, TILE_GOLD,
             g_rand_boolean (random) ? 30 : g_rand_int_range (random, 0, 3), single);
    scatter (level, random, TILE_GUARD, g_rand_int_range (random, 0, 10), single);
    while (!memchr (level->tiles, TILE_PLAYER, level_area (level)))
        scatter (level, random, TILE_PLAYER, 2, single);
    return level;
}

static void
play (GByteArray *route, guint8 input, int n_ticks)
{
    for (; n_ticks > 0 && runner.outcome == OUTCOME_PLAYING; n_ticks--) {
        g_byte_array_append (route, &input, 1);
        runner_tick (input);
    }
}

static void
play_random_move (GByteArray *route, GRand *random)
{
    gboolean left = g_rand_boolean (random);
    int choice = g_rand_int_range (random, 0, 10);

    if (choice < 3) {
        play (route, left ? INPUT_DIG_LEFT : INPUT_DIG_RIGHT, RUNNER_DIG_TICKS);
        play (route, 0, g_rand_int_range (random, 0, 40));
    } else if (choice < 8) {
        play (route, (left ? INPUT_LEFT : INPUT_RIGHT) | (choice < 6 ? INPUT_UP : 0),
              g_rand_int_range (random, 1, 40));
    } else {
        play (route, g_rand_int_range (random, 0, 2 * INPUT_DIG_RIGHT),
              g_rand_int_range (random, 1, 12));
    }
}

GByteArray *
runner_random_route (const Level *level, guint n_ticks, GRand *random)
{
    GByteArray *route = g_byte_array_new ();

    runner_load_level (level);
    while (route->len < n_ticks && runner.outcome == OUTCOME_PLAYING) {
        RunnerState before = runner;
        guint length = route->len;

        for (int try = 0; try == 0 || (try < TRIES_TO_SURVIVE && runner.outcome == OUTCOME_LOST);
             try++) {
            runner = before;
            g_byte_array_set_size (route, length);
            play_random_move (route, random);
            play_random_move (route, random);
        }
    }
    return route;
}
