#include "base/error.h"
#include "base/files.h"
#include "project/level-choice.h"
#include "project/project-json.h"
#include "project/records.h"
#include "support/runner-levels.h"

static Project *
random_project (GRand *random)
{
    static const char *const texts[] = { "", "Été “quoted\" \\ / <b>&amp;", "two\nlines\t",
                                         "🪜" };
    Project *project = project_new (&runner_game.schema, texts[g_rand_int_range (random, 0, 4)]);

    project->lives = g_rand_int_range (random, 1, PROJECT_MAX_LIVES + 1);
    project->speed_percent = g_rand_int_range (random, PROJECT_MIN_SPEED, PROJECT_MAX_SPEED + 1);
    for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
        g_autoptr (Level) level = runner_random_level (&runner_game.schema, random);

        level_set_name (level, texts[i]);
        project_insert_level (project, 0, level, NULL);
    }
    for (guint set = 0; set < N_ART_SETS; set++) {
        Art *art = project->art->pdata[set];

        for (guint sheet = 0; sheet < art->kind->n_sheets; sheet++) {
            art_set (art, sheet, art->kind->sheets[sheet].n_frames - 1, 0, 0, g_rand_int (random));
            art_set_origin (art, sheet, ORIGIN_EDITED);
        }
    }
    return project;
}

static void
test_round_trip (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    for (guint i = 0; i < 50; i++) {
        g_autoptr (Project) project = random_project (random);
        g_autoptr (GBytes) saved = project_to_bytes (project);
        g_autoptr (Project) opened = game_parse_project (saved, NULL);
        g_autoptr (GBytes) saved_again = project_to_bytes (opened);

        g_assert_true (project_equal (project, opened));
        g_assert_true (g_bytes_equal (saved, saved_again));
    }
}

static Project *
parse_edited (const Project *project, const char *find, const char *replace, guint limit,
              GError **error)
{
    g_autoptr (GBytes) saved = project_to_bytes (project);
    GString *text = g_string_new_len (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved));
    g_autoptr (GBytes) edited = NULL;

    g_assert_cmpuint (g_string_replace (text, find, replace, limit), >, 0);
    edited = g_string_free_to_bytes (text);
    return game_parse_project (edited, error);
}

static void
test_saved_elsewhere (void)
{
    static const char *const edits[][2] = {
        { "\n", "\r\n" },
        { "{\n  \"tilespool\"", "\xEF\xBB\xBF{\n\n\"tilespool\"" },
        { "S|", "s|" },
    };
    g_autoptr (Project) project = game_new_project (&runner_game, "Title");

    for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
        g_autoptr (Project) opened = parse_edited (project, edits[i][0], edits[i][1], 0, NULL);

        g_assert_true (project_equal (project, opened));
    }
}

static void
test_broken (void)
{
    static const char *const cases[][3] = {
        { "\"tilespool\": 2", "\"tilespool\": 9000", "Line 2: The project has format 9000, *" },
        { "\"tilespool\": 2,", "", "Line 1: This is not a Tilespool project*" },
        { "\"runner\"", "\"golf\"", "*no kind of game called “golf”" },
        { "\"lives\": 5", "\"lives\": 0", "Line 6: “lives” must be from 1 to 99" },
        { "\"lives\": 5", "\"lives\": \"5\"", "Line 6: “lives” must be of type int, not string" },
        { "\"lives\": 5", "\"lifes\": 5", "Line 6: “lifes” is not known here*" },
        { "\"lives\": 5,", "\"lives\": 5", "Line 7 is not valid JSON*" },
        { "  \"lives\"", "<<<<<<< HEAD\n  \"lives\"", "Line 6 is a merge marker*" },
        { "\"Title\"", "\"a\\u0000b\"", "Line 4: “title” is not valid text" },
        { "\"Title\"", "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[",
          "Line 4 is nested deeper than the limit of 32" },
        { "  &", "  ?", "Line 25: Level 1: Row 15: Column 3 holds “?”*" },
        { "\"tiles\": [", "\"tiles\": [\"\",",
          "Line 10: Level 1: “tiles” must have 16 rows, not 17" },
        { "\"86\"", "\"76\"", "Line 36: Art for the zx81: Row 1 of “block” must be*" },
        { "\"empty\": [", "\"empty-origin\": \"derived\", \"empty\": [",
          "Line 32: Art for the zx81: “empty-origin” must be*" },
        { "  \"lives\"", "=======\n  \"lives\"", "Line 6 is a merge marker*" },
        { "  \"lives\"", ">>>>>>> theirs\n  \"lives\"", "Line 6 is a merge marker*" },
        { "\"name\"", "\"name\": \"a\", \"name\"",
          "The object that begins at line 9 has one * twice*" },
        { "\"speed\": 100", "\"speed\": 1.5e2", "Line 7: “speed” must be of type int, not double" },
        { "\"\n      ]", "\",\n      ]", "Line 26 has a comma with nothing after it*" },
        { "\"id\": \"", "\"id\": \"my ", "Line 9: Level 1: “my *” is not an id*" },
        { "\"name\"", "\"bands\": [{\"row\": \"abcdef\"}], \"name\"",
          "Line 9: Level 1: Band 1: This level has no row “abcdef”*" },
        { "\n}\n", "\n} {}", "Line * is not valid JSON*" },
    };
    g_autoptr (Project) project = game_new_project (&runner_game, "Title");

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (GError) error = NULL;

        g_assert_null (parse_edited (project, cases[i][0], cases[i][1], 1, &error));
        if (!g_pattern_match_simple (cases[i][2], error->message))
            g_assert_cmpstr (error->message, ==, cases[i][2]);
    }
}

static void
test_damage_never_crashes (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (2);
    g_autoptr (Project) project = game_new_project (&runner_game, "Title");
    g_autoptr (GBytes) saved = project_to_bytes (project);
    gsize size = g_bytes_get_size (saved);

    for (guint i = 0; i < 1000; i++) {
        char *text = g_memdup2 (g_bytes_get_data (saved, NULL), size);
        gsize place = g_rand_int_range (random, 0, size - 1);
        gboolean truncated = i % 2;
        g_autoptr (GBytes) damaged = g_bytes_new_take (text, truncated ? place : size);
        g_autoptr (GError) error = NULL;
        g_autoptr (Project) opened = NULL;

        text[place] = g_rand_int (random);
        opened = game_parse_project (damaged, &error);
        g_assert_true (!opened != !error);
        g_assert_false (truncated && opened);
    }
}

static void
test_snapshots_share_until_edited (void)
{
    g_autoptr (Project) project = game_new_project (&runner_game, "Title");
    g_autoptr (Project) snapshot = project_copy (project);

    g_assert_true (project_level (project, 0) == project_level (snapshot, 0));
    level_set (project_edit_level (project, 0), 0, (Cell){ 1, 1 }, TILE_ROPE);
    g_assert_cmpuint (level_get (project_level (snapshot, 0), 0, (Cell){ 1, 1 }), ==, TILE_EMPTY);
    g_assert_false (project_equal (project, snapshot));
}

static void
test_playlists (void)
{
    static const char *const good[][2] = {
        { "1-20,31", "1-20,31" },
        { " 3 , 4;5 – 7", "3-7" },
        { "9,2,2", "9,2,2" },
        { "40-40", "40" },
    };
    static const char *const bad[] = { "",     "0",  "5-2", "1-2-3",      "a",
                                       "1,,2", "-3", "1-",  "99999999999" };
    g_autoptr (GError) past_end = NULL;

    for (guint i = 0; i < G_N_ELEMENTS (good); i++) {
        g_autoptr (Playlist) list = playlist_parse (good[i][0], 40, NULL);
        g_autofree char *text = playlist_to_string (list, list->len);

        g_assert_cmpstr (text, ==, good[i][1]);
    }
    for (guint i = 0; i < G_N_ELEMENTS (bad); i++) {
        g_autoptr (GError) error = NULL;

        g_assert_null (playlist_parse (bad[i], 40, &error));
        g_assert_error (error, TILESPOOL_ERROR, TILESPOOL_ERROR_USAGE);
    }
    g_assert_null (playlist_parse ("30-41", 40, &past_end));
    g_assert_error (past_end, TILESPOOL_ERROR, TILESPOOL_ERROR_INPUT);
}

static void
test_only_tiles_are_required (void)
{
    for (const Game *const *game = game_list (); *game; game++) {
        const Schema *schema = &(*game)->schema;
        g_autofree char *rows = g_strnfill (3 * schema->height - 1, '"');
        g_autofree char *text = NULL;
        g_autoptr (GBytes) bytes = NULL;
        g_autoptr (GError) error = NULL;
        g_autoptr (Project) project = NULL;

        for (guint y = 1; y < schema->height; y++)
            rows[3 * y - 1] = ',';
        text = g_strdup_printf ("{\"tilespool\": 1, \"kind\": \"%s\", \"levels\": "
                                "[{\"tiles\": [%s]}, {\"tiles\": [%s]}]}",
                                schema->key, rows, rows);
        bytes = g_bytes_new (text, strlen (text));
        project = game_parse_project (bytes, &error);
        g_assert_no_error (error);
        g_assert_cmpuint (project_n_levels (project), ==, 2);
    }
}

static GBytes *
read_fixture (guint format, const char *name)
{
    g_autofree char *file = g_strdup_printf ("format-%u-%s.tilespool", format, name);
    GBytes *bytes =
        file_read (g_test_get_filename (G_TEST_DIST, "project", "fixtures", file, NULL), NULL);

    g_assert_nonnull (bytes);
    return bytes;
}

/* The fixtures are never changed: each is what a release saved. Those of one name hold one project.
 */
static void
test_released_files (void)
{
    static const char *const names[] = { "runner", "scroller", "dungeon", "meadow" };

    for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
        g_autoptr (GBytes) newest = read_fixture (PROJECT_FORMAT, names[i]);

        for (guint format = 1; format <= PROJECT_FORMAT; format++) {
            g_autoptr (GBytes) bytes = read_fixture (format, names[i]);
            g_autoptr (GError) error = NULL;
            g_autoptr (Project) project = game_parse_project (bytes, &error);
            g_autoptr (GBytes) saved = NULL;

            g_assert_no_error (error);
            saved = project_to_bytes (project);
            g_assert_true (g_bytes_equal (saved, newest));
        }
    }
}

static void
test_adventure_file (void)
{
    g_autoptr (GBytes) bytes = read_fixture (2, "adventure");
    g_autoptr (Project) project = game_parse_project (bytes, NULL);
    g_autoptr (GBytes) saved = project_to_bytes (project);

    g_assert_true (project_has_objects (project));
    g_assert_true (g_bytes_equal (saved, bytes));
}

static void
assert_chosen (const Project *project, const char *choice, const char *expected)
{
    g_autoptr (Playlist) levels = level_choice_find (project, choice);
    g_autofree char *text = playlist_to_string (levels, levels->len);

    g_assert_cmpstr (text, ==, expected);
}

static char *
dup_choice (const Project *project, const char *text)
{
    g_autoptr (Playlist) levels = playlist_parse (text, project_n_levels (project), NULL);

    return level_choice_dup (project, levels);
}

static void
test_choices_follow_their_levels (void)
{
    g_autoptr (Project) project = game_new_sample (&runner_game);
    g_autoptr (Playlist) every = playlist_new_range (0, project_n_levels (project));
    g_autofree char *all = level_choice_dup (project, every);
    g_autofree char *rising = dup_choice (project, "2-4");
    g_autofree char *shuffled = dup_choice (project, "4,2,2");
    g_autofree char *third = dup_choice (project, "3");
    g_autoptr (Level) second = level_ref (project_level (project, 1));

    g_assert_cmpstr (all, ==, "");
    project_insert_level (project, 0, second, NULL); /* a duplicate */
    assert_chosen (project, rising, "3-5");
    project_remove_level (project, 3);
    assert_chosen (project, rising, "3-4");
    assert_chosen (project, third, "");
    project_remove_level (project, 2);
    project_insert_level (project, 5, second, NULL); /* moved */
    assert_chosen (project, rising, "3,6");
    assert_chosen (project, shuffled, "3,6,6");
}

static void
test_numbered_choice_is_pinned (void)
{
    g_autoptr (Project) sample = game_new_sample (&runner_game);
    g_autoptr (Project) project = parse_edited (
        sample, "\"levels\"",
        "\"export\": {\"file\": \"a.p\", \"levels\": \"2-3,4000\"}, \"levels\"", 1, NULL);

    project_remove_level (project, 0);
    assert_chosen (project, project->exporting.last.levels, "1-2");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/project/file/round-trip", test_round_trip);
    g_test_add_func ("/project/file/saved-elsewhere", test_saved_elsewhere);
    g_test_add_func ("/project/file/released", test_released_files);
    g_test_add_func ("/project/file/adventure", test_adventure_file);
    g_test_add_func ("/project/file/least", test_only_tiles_are_required);
    g_test_add_func ("/project/file/broken", test_broken);
    g_test_add_func ("/project/file/damage", test_damage_never_crashes);
    g_test_add_func ("/project/snapshots", test_snapshots_share_until_edited);
    g_test_add_func ("/project/playlists", test_playlists);
    g_test_add_func ("/project/choices/follow", test_choices_follow_their_levels);
    g_test_add_func ("/project/choices/pinned", test_numbered_choice_is_pinned);
    return g_test_run ();
}
