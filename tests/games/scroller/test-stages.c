/* Stages as data: their streams, files, rows and problems. */
#include "formats/importer.h"
#include "formats/level-data.h"
#include "formats/level-text.h"
#include "games/scroller/packing.h"
#include "project/bands.h"
#include "project/project-json.h"
#include "project/rows.h"
#include "support/scroller-levels.h"

static Project *
read_as (const Format *format, const void *data, gsize size, GError **error)
{
    g_autoptr (GBytes) bytes = g_bytes_new (data, size);
    g_autoptr (Project) project = project_new (&scroller_game.schema, "");

    return import_bytes (format, project, bytes, NULL, error) ? g_steal_pointer (&project) : NULL;
}

static void
test_map_bytes (void)
{
    static const char text[] = "0000000 .......\n0000000\n0000000\n0000000\n"
                               "VVVVVVV U......\n"
                               "2222222 ...5...\n"
                               "1112000 ......0 X......\n";
    static const guint8 expected[] = {
        1 << 3 | 2,  2 << 3,      1, 0 << 3 | 7, 0, 2 << 3 | 2, 5 << 3 | 7, 2 << 3 | 3,
        30 << 3 | 7, 31 << 3 | 6, 6, 6,          6, 6,          0xFF,
    };
    g_autoptr (Project) project = read_as (&txt_format, text, strlen (text), NULL);
    g_autoptr (GBytes) data = data_format.write (project, &(ExportOptions){ 0 }, NULL);

    g_assert_cmpmem (g_bytes_get_data (data, NULL), g_bytes_get_size (data), expected,
                     sizeof expected);
}

static void
test_formation_bytes (void)
{
    g_autoptr (Project) placed = scroller_empty_project (10);
    g_autoptr (Project) painted = project_copy (placed);
    Level *level = project_edit_level (painted, 0);
    g_autoptr (GBytes) data = NULL;
    g_autoptr (GBytes) expected = NULL;

    scroller_place_formation (placed, 5, 2, 1);
    for (guint row = 1; row <= 4; row++)
        level_set (level, LAYER_SPAWNS, scroller_cell (level, 2, row), 5 + 1);
    data = data_format.write (placed, &(ExportOptions){ 0 }, NULL);
    expected = data_format.write (painted, &(ExportOptions){ 0 }, NULL);
    g_assert_true (g_bytes_equal (data, expected));
}

static void
test_walkability_bytes (void)
{
    g_autoptr (Project) project = scroller_empty_project (200);
    Level *level = project_edit_level (project, 0);
    g_autoptr (GByteArray) stream = g_byte_array_new ();
    const guint8 expected[] = { WALK_SKIP | 127, WALK_SKIP | 1, 0x42, WALK_SKIP | 68 };

    level_set (level, LAYER_WALKABILITY, scroller_cell (level, 1, 130), PASSAGE_CRASH);
    level_set (level, LAYER_WALKABILITY, scroller_cell (level, 6, 130), PASSAGE_CRASH);
    level_set (level, LAYER_WALKABILITY, scroller_cell (level, 0, 5), PASSAGE_FLY);
    scroller_pack_walkability (project, level, stream);
    g_assert_cmpmem (stream->data, stream->len, expected, sizeof expected);
}

static void
assert_round_trip (const Format *format, const Project *project, guint n_layers)
{
    g_autoptr (GBytes) file = format->write (project, &(ExportOptions){ 0 }, NULL);
    g_autoptr (Project) read =
        read_as (format, g_bytes_get_data (file, NULL), g_bytes_get_size (file), NULL);

    g_assert_cmpuint (project_n_levels (read), ==, project_n_levels (project));
    for (guint i = 0; i < project_n_levels (read); i++) {
        const Level *a = project_level (read, i), *b = project_level (project, i);

        g_assert_cmpmem (a->tiles, n_layers * level_area (a), b->tiles, n_layers * level_area (b));
    }
}

static void
test_round_trips (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (53);

    for (guint i = 0; i < 20; i++) {
        g_autoptr (Project) project =
            scroller_random_project (random, g_rand_int_range (random, 7, 300));
        g_autoptr (Project) other = scroller_random_project (random, 7 + i);
        g_autoptr (GBytes) saved = NULL;
        g_autoptr (Project) opened = NULL;

        project_insert_level (project, 1, project_level (other, 0), NULL);
        assert_round_trip (&data_format, project, 2);
        assert_round_trip (&txt_format, project, N_SCROLLER_LAYERS);
        saved = project_to_bytes (project);
        opened = game_parse_project (saved, NULL);
        g_assert_true (project_equal (project, opened));
    }
}

static void
test_text_as_typed (void)
{
    static const char text[] =
        "\xEF\xBB\xBFStage 1: The Sea\r\n\r\n  000a000\t...b... \r\n0000000;.......;..x....\r\n"
        "0000000\r\n0000000\r\n0000000\r\n0000000\r\n0000000\r\n\r\n\r\n";
    g_autoptr (Project) project = read_as (&txt_format, text, strlen (text), NULL);
    const Level *level = project_level (project, 0);

    g_assert_cmpstr (level->name, ==, "Stage 1: The Sea");
    g_assert_cmpuint (level->height, ==, 7);
    g_assert_cmpuint (level_get (level, LAYER_TILES, (Cell){ 3, 0 }), ==, 10);
    g_assert_cmpuint (level_get (level, LAYER_SPAWNS, (Cell){ 3, 0 }), ==, 11 + 1);
    g_assert_cmpuint (level_get (level, LAYER_WALKABILITY, (Cell){ 2, 1 }), ==, PASSAGE_CRASH);
}

#define SIX_TEXT_ROWS "0000000\n0000000\n0000000\n0000000\n0000000\n0000000\n"
#define SIX_DATA_ROWS "\6\6\6\6\6\6"

static void
test_broken_files (void)
{
    static const struct {
        const Format *format;
        const char *contents;
        const char *message;
    } cases[] = {
        { &txt_format, SIX_TEXT_ROWS, "Line 1: A level must have from 7 to 65535 rows, not 6" },
        { &txt_format, SIX_TEXT_ROWS "000000\n",
          "Line 7: A row must be up to 3 groups of 7 symbols" },
        { &txt_format, "000000\n0000000\n" SIX_TEXT_ROWS,
          "Line 1: A row must be up to 3 groups of 7 symbols" },
        { &txt_format, SIX_TEXT_ROWS "000Z000\n", "Line 7: Column 4 holds “Z”*" },
        { &data_format, SIX_DATA_ROWS "\6", "*There is no FF after the last row" },
        { &data_format, SIX_DATA_ROWS "\5\xFF", "*The data ends in row 7 of 7" },
        { &data_format, "\5\2\4" SIX_DATA_ROWS "\xFF", "*A run goes past the end of row 1" },
        { &data_format, "\7\7\6" SIX_DATA_ROWS "\xFF", "*Row 1 has two enemies in one cell" },
        { &data_format, "\xFF", "*from 7 to 65535 rows, not 0" },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (GError) error = NULL;

        g_assert_null (
            read_as (cases[i].format, cases[i].contents, strlen (cases[i].contents), &error));
        if (!g_pattern_match_simple (cases[i].message, error->message))
            g_assert_cmpstr (error->message, ==, cases[i].message);
    }
}

static void
assert_rows_look_alike (const Project *project, const Level *a, guint a_y, const Level *b,
                        guint b_y)
{
    const Art *art = project_art (project, ART_A5200);

    for (guint layer = 0; layer < N_SCROLLER_LAYERS; layer++)
        for (int x = 0; x < SCROLLER_COLUMNS; x++)
            g_assert_cmpuint (level_get (a, layer, (Cell){ x, a_y }), ==,
                              level_get (b, layer, (Cell){ x, b_y }));
    for (guint colour = 0; colour < scroller_a5200_bands.n_colours; colour++)
        g_assert_cmphex (level_colour_at (a, art, colour, a_y), ==,
                         level_colour_at (b, art, colour, b_y));
}

static void
test_rows_keep_their_contents_and_colours (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (9);

    for (guint i = 0; i < 200; i++) {
        g_autoptr (Project) project = scroller_random_project (random, 30);
        g_autoptr (Level) old = NULL;
        guint count = g_rand_int_range (random, 1, 10),
              y = g_rand_int_range (random, 0, 31 - (i % 2 ? count : 0));

        for (guint n = 0; n < 8; n++) {
            Band band = band_new (g_rand_int_range (random, 0, 30));

            band.colours[g_rand_int_range (random, 0, 4)] = g_rand_int (random) & 0xFE;
            level_set_band (project_edit_level (project, 0), band);
        }
        old = level_ref (project_level (project, 0));
        g_assert_true (
            (i % 2 ? project_delete_rows : project_insert_rows) (project, 0, y, count, NULL));
        g_assert_cmpuint (project_level (project, 0)->height, ==, i % 2 ? 30 - count : 30 + count);
        for (guint row = 0; row < 30; row++) {
            if (row < y)
                assert_rows_look_alike (project, old, row, project_level (project, 0), row);
            else if (i % 2 == 0 || row >= y + count)
                assert_rows_look_alike (project, old, row, project_level (project, 0),
                                        i % 2 ? row - count : row + count);
        }
    }
}

static void
test_row_limits (void)
{
    g_autoptr (Project) project = scroller_empty_project (10);
    g_autoptr (Project) before = project_copy (project);
    g_autoptr (GError) error = NULL;

    g_assert_false (project_delete_rows (project, 0, 0, 4, NULL));
    g_assert_false (project_insert_rows (project, 0, 0, 65526, NULL));
    g_assert_true (project_equal (project, before));
    g_assert_true (project_insert_rows (project, 0, 0, 65525, NULL));
    while (project_insert_level (project, 0, project_level (project, 0), &error))
        ;
    g_assert_cmpuint (project_n_levels (project), ==, 8);
    g_assert_cmpstr (error->message, ==, "A project is limited to 4000000 cells");
}

static const Problem *
only_problem (const GPtrArray *problems, const char *code)
{
    g_assert_cmpuint (problems->len, ==, 1);
    g_assert_cmpstr (((Problem *) problems->pdata[0])->code, ==, code);
    return problems->pdata[0];
}

static void
test_problems (void)
{
    g_autoptr (Project) project = scroller_empty_project (60);
    g_autoptr (Project) fresh = game_new_project (&scroller_game, "");
    Level *level = project_edit_level (project, 0);
    g_autoptr (GPtrArray) none = scroller_check (fresh, project_level (fresh, 0));
    g_autoptr (GPtrArray) empty = scroller_check (project, level);
    g_autoptr (GPtrArray) walled = NULL;
    g_autoptr (GPtrArray) crowded = NULL;

    g_assert_cmpuint (none->len, ==, 0);
    only_problem (empty, "no-enemies");
    for (int x = 0; x < SCROLLER_MAX_ENEMIES; x++)
        level_set (level, LAYER_SPAWNS, scroller_cell (level, x, 20), 1);
    for (int x = 0; x < SCROLLER_COLUMNS; x++)
        level_set (level, LAYER_WALKABILITY, scroller_cell (level, x, 40), PASSAGE_CRASH);
    walled = scroller_check (project, level);
    g_assert_cmpuint (level_row_number (level, only_problem (walled, "wall")->cell.y), ==, 41);

    level_set (level, LAYER_WALKABILITY, scroller_cell (level, 0, 40), PASSAGE_FLY);
    level_set (level, LAYER_SPAWNS, scroller_cell (level, 2, 21), 1);
    crowded = scroller_check (project, level);
    g_assert_cmpint (only_problem (crowded, "crowded")->cell.x, ==, 2);
    g_assert_cmpuint (level_row_number (level, only_problem (crowded, "crowded")->cell.y), ==, 22);
}

static void
test_boss_out_of_range (void)
{
    static const struct {
        guint8 path[4];
        guint n_steps;
        gboolean is_walled; /* in the two columns on the left */
        gboolean is_reported;
    } cases[] = {
        { { STEP_DOWN }, 1, FALSE, TRUE },
        { { STEP_DOWN, STEP_DOWN, STEP_UP }, 3, FALSE, TRUE },
        { { STEP_DOWN, STEP_DOWN, STEP_UP, STEP_UP }, 4, FALSE, FALSE },
        { { STEP_LEFT }, 1, FALSE, FALSE },
        { { STEP_LEFT }, 1, TRUE, TRUE },
        { { STEP_RIGHT }, 1, TRUE, FALSE },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (Project) project = scroller_empty_project (24);
        g_autoptr (GPtrArray) problems = NULL;

        definition_set_path (scroller_place_enemy (project, 0, 3, 3, HABITAT_BOSS), cases[i].path,
                             cases[i].n_steps);
        for (int x = 0; cases[i].is_walled && x < 2; x++)
            level_set (project_edit_level (project, 0), LAYER_WALKABILITY, (Cell){ x, 0 },
                       PASSAGE_CRASH);
        problems = scroller_check (project, project_level (project, 0));
        g_assert_cmpuint (problems->len, ==, cases[i].is_reported);
        if (cases[i].is_reported)
            g_assert_cmpint (only_problem (problems, "boss-out-of-range")->cell.y, ==, 20);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/scroller/stages/map-bytes", test_map_bytes);
    g_test_add_func ("/scroller/stages/formation-bytes", test_formation_bytes);
    g_test_add_func ("/scroller/stages/walkability-bytes", test_walkability_bytes);
    g_test_add_func ("/scroller/stages/round-trips", test_round_trips);
    g_test_add_func ("/scroller/stages/text-as-typed", test_text_as_typed);
    g_test_add_func ("/scroller/stages/broken-files", test_broken_files);
    g_test_add_func ("/scroller/stages/rows", test_rows_keep_their_contents_and_colours);
    g_test_add_func ("/scroller/stages/row-limits", test_row_limits);
    g_test_add_func ("/scroller/stages/problems", test_problems);
    g_test_add_func ("/scroller/stages/boss-out-of-range", test_boss_out_of_range);
    return g_test_run ();
}
