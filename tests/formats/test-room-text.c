/* Dungeons as text: lists of rooms, and whole maps. */
#include "formats/importer.h"
#include "formats/level-text.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/packing.h"
#include "project/rooms.h"
#include "support/dungeon-levels.h"
#include "support/reference.h"

#define CHASM 9

static gboolean
append_text (Project *project, const char *text, GError **error)
{
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

    return import_bytes (&txt_format, project, bytes, NULL, error);
}

static Project *
read_text (const char *text)
{
    Project *project = project_new (&dungeon_game.schema, "");
    g_autoptr (GError) error = NULL;

    append_text (project, text, &error);
    g_assert_no_error (error);
    return project;
}

static char *
text_of (GBytes *bytes)
{
    return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
write_text (const Project *project)
{
    g_autoptr (GBytes) bytes = txt_format.write (project, &(ExportOptions){ 0 }, NULL);

    return text_of (bytes);
}

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
    g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

    return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

/* Three rooms by two, all different, without the first of the lower row. */
static Project *
small_dungeon (void)
{
    Project *project = dungeon_plain_project (3, 2);

    project_remove_level (project, 3);
    for (guint i = 0; i < project_n_levels (project); i++)
        level_set (project_edit_level (project, i), ROOM_LAYER_TILES, (Cell){ 3 + (int) i, 3 }, 3);
    return project;
}

static char *
draw_map (const Project *project, Cell n_rooms, gboolean transposed)
{
    g_autoptr (RoomMap) map = room_map_new (project);
    int width = n_rooms.x * ROOM_COLUMNS, height = n_rooms.y * ROOM_ROWS;
    GString *text = g_string_new (NULL);

    for (int line = 0; line < (transposed ? width : height); line++) {
        for (int column = 0; column < (transposed ? height : width); column++) {
            Cell at = transposed ? (Cell){ line, column } : (Cell){ column, line };
            int room = room_map_find (map, (Cell){ at.x / ROOM_COLUMNS, at.y / ROOM_ROWS });
            guint8 tile = CHASM;

            if (room != NO_ROOM_INDEX)
                tile = level_get (project_level (project, room), ROOM_LAYER_TILES,
                                  (Cell){ at.x % ROOM_COLUMNS, at.y % ROOM_ROWS });
            g_string_append_c (text, project->schema->layers[0].tiles[tile].symbol);
        }
        g_string_append_c (text, '\n');
    }
    return g_string_free (text, FALSE);
}

static void
assert_same_rooms (const Project *read, const Project *expected, gboolean and_places)
{
    g_assert_cmpuint (project_n_levels (read), ==, project_n_levels (expected));
    for (guint i = 0; i < project_n_levels (read); i++) {
        const Level *a = project_level (read, i), *b = project_level (expected, i);

        g_assert_cmpmem (a->tiles, N_ROOM_LAYERS * level_area (a), b->tiles,
                         N_ROOM_LAYERS * level_area (b));
        g_assert_true (!and_places || cell_equal (a->room.place, b->room.place));
    }
}

static void
assert_habits_do_not_matter (const char *clean, const Project *expected, gboolean and_places)
{
    static const char *const habits[][2] = {
        { "\n", "\r\n" },      { "^", "\xEF\xBB\xBF" },    { "\n", " \t\n" },
        { "\n\\z", "" },       { "\n", "\n\n" },           { "^", "\n\nCrypte d’été, v2\n\n" },
        { ".+", "\\L\\0\\E" }, { "^", "battlements 2\n" }, { "\\z", "\n\nThe end\n" },
    };

    for (guint i = 0; i < G_N_ELEMENTS (habits); i++) {
        g_autofree char *typed = replace (clean, habits[i][0], habits[i][1]);
        g_autoptr (Project) read = read_text (typed);

        assert_same_rooms (read, expected, and_places);
    }
}

static void
test_every_layer_comes_back (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Project) project = dungeon_random_project (random, 4, 3);
    g_autofree char *text = write_text (project);

    assert_habits_do_not_matter (text, project, FALSE);
}

static void
test_empty_layers_are_left_out (void)
{
    g_autoptr (Project) project = dungeon_plain_project (3, 1);
    g_autofree char *text = NULL;
    g_auto (GStrv) rooms = NULL;

    dungeon_put (project, 1, (Cell){ 5, 5 }, OBJECT_KEY);
    level_set (project_edit_level (project, 2), ROOM_LAYER_WALKABILITY, (Cell){ 0, 0 }, 1);
    text = write_text (project);
    rooms = g_strsplit (text, "\n\n", 0);
    for (guint i = 0; i < N_ROOM_LAYERS; i++)
        g_assert_cmpuint (strcspn (rooms[i], "\n"), ==, ROOM_COLUMNS + i * (ROOM_COLUMNS + 1));
}

static void
test_titles_name_rooms (void)
{
    g_autoptr (Project) project = dungeon_plain_project (2, 1);
    g_autofree char *clean = write_text (project);
    g_autofree char *text = replace (clean, "\n\n", "\nbattlements\n");
    g_autoptr (Project) read = read_text (text);

    g_assert_cmpstr (project_level (read, 0)->name, ==, "");
    g_assert_cmpstr (project_level (read, 1)->name, ==, "battlements");
}

static void
test_maps_either_way_round (void)
{
    g_autoptr (Project) project = small_dungeon ();
    g_autoptr (Project) tower = dungeon_plain_project (1, 3);
    g_autofree char *narrow = draw_map (tower, (Cell){ 1, 3 }, FALSE);
    g_autoptr (Project) read = read_text (narrow);

    assert_same_rooms (read, tower, TRUE);
    for (gboolean transposed = FALSE; transposed <= TRUE; transposed++) {
        g_autofree char *text = draw_map (project, (Cell){ 3, 2 }, transposed);

        assert_habits_do_not_matter (text, project, TRUE);
    }
}

static void
test_second_map_keeps_its_shape (void)
{
    g_autoptr (Project) project = small_dungeon ();
    g_autofree char *text = draw_map (project, (Cell){ 3, 2 }, TRUE);
    guint n_rooms = project_n_levels (project);

    g_assert_true (append_text (project, text, NULL));
    for (guint i = 0; i < n_rooms; i++) {
        Cell old = project_level (project, i)->room.place;

        g_assert_true (cell_equal (project_level (project, n_rooms + i)->room.place,
                                   (Cell){ old.x + 4, old.y }));
    }
}

static void
test_unlit_rooms_get_a_floor (void)
{
    g_autoptr (Project) project = dungeon_plain_project (2, 1);
    g_autofree char *lit = draw_map (project, (Cell){ 2, 1 }, TRUE);
    g_autofree char *unlit = replace (lit, "F", "-");
    g_autoptr (Project) read = read_text (unlit);

    assert_same_rooms (read, project, TRUE);
}

static void
assert_refused (const char *clean, const char *pattern, const char *mistake, const char *message)
{
    g_autoptr (Project) project = project_new (&dungeon_game.schema, "");
    g_autofree char *text = replace (clean, pattern, mistake);
    g_autoptr (GError) error = NULL;

    g_assert_false (append_text (project, text, &error));
    if (!strstr (error->message, message))
        g_error ("“%s” does not say “%s”", error->message, message);
    g_assert_cmpuint (project_n_levels (project), ==, 0);
}

static void
test_errors_name_the_line (void)
{
    g_autoptr (Project) project = small_dungeon ();
    g_autofree char *list = write_text (project);
    g_autofree char *map = draw_map (project, (Cell){ 3, 2 }, TRUE);
    g_autofree char *square = draw_map (project, (Cell){ ROOM_ROWS, ROOM_COLUMNS }, TRUE);

    assert_refused (list, "^((?:.*\n){14}).", "\\1?", "Line 15: ");
    assert_refused (list, "^((?:.*\n){14}).", "\\1", "Line 15: ");
    assert_refused (list, "^((?:.*\n){14}).*\n", "\\1", "line 13 has 10 rows");
    assert_refused (map, "^((?:.*\n){6}).", "\\1é", "Line 7: ");
    assert_refused (map, "^((?:.*\n){6}).....", "\\1", "Line 7: The row is 17 cells");
    assert_refused (map, "^.*\n", "Title\n", "Line 2: The map is 22 by 47");
    assert_refused (square, "^", "", "either way round. Add");
}

static void
test_corpus_rooms (void)
{
    g_autoptr (GBytes) bytes = reference_data ("dungeon/rooms.txt");

    if (bytes) {
        g_autofree char *text = text_of (bytes);
        g_autoptr (Project) project = read_text (text);
        g_autofree char *written = write_text (project);

        g_assert_cmpuint (project_n_levels (project), ==, 459);
        g_assert_cmpstr (written, ==, text);
    }
}

/* Walks out of @room by @side on the rulebook, and returns whether there is a door to go back by.
 */
static gboolean
leads_to_facing_door (guint room, Side side, guint next)
{
    static const guint8 controls[N_SIDES] = { DUNGEON_UP, DUNGEON_RIGHT, DUNGEON_DOWN,
                                              DUNGEON_LEFT };
    Side back = side_opposite (side);

    dungeon.room = room;
    dungeon_enter_room ();
    dungeon.leaving = back;
    dungeon.x[HERO] = ROOM_COLUMNS / 2 * CELL_SIZE;
    dungeon.y[HERO] = ROOM_ROWS / 2 * CELL_SIZE;
    dungeon.entry_cell = dungeon_find_arrival ();
    dungeon_start_life ();
    for (guint tick = 0; tick < CELL_SIZE && dungeon.room == room; tick++)
        dungeon_tick (controls[side]);
    if (dungeon.room != next)
        return FALSE;
    for (guint tick = 0; tick < CELL_SIZE && dungeon.room == next; tick++)
        dungeon_tick (controls[back]);
    return dungeon.room == room;
}

static void
test_corpus_dungeon (gconstpointer name)
{
    g_autoptr (GBytes) bytes = reference_data (name);
    g_autofree char *text = bytes ? text_of (bytes) : NULL;
    g_autoptr (Project) project = bytes ? read_text (text) : NULL;
    g_autoptr (RoomMap) map = bytes ? room_map_new (project) : NULL;
    guint n_walked = 0;

    if (!bytes)
        return;
    dungeon_begin (project, -1);
    for (guint room = 0; room < project_n_levels (project); room++) {
        const Level *level = project_level (project, room);

        g_assert_false (level_contains (level, find_object (level, OBJECT_START)));
        for (Side side = 0; side < N_SIDES; side++) {
            int next = room_map_follow (map, level, side);

            if (next == NO_ROOM_INDEX || !dungeon_doorways.has (project, level, side))
                continue;
            if (leads_to_facing_door (room, side, next))
                n_walked++;
            else
                g_test_fail_printf ("Room %u’s %s door", room + 1, side_key (side));
        }
    }
    g_assert_cmpuint (n_walked, >, project_n_levels (project));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/room-text/layers", test_every_layer_comes_back);
    g_test_add_func ("/room-text/empty-layers", test_empty_layers_are_left_out);
    g_test_add_func ("/room-text/titles", test_titles_name_rooms);
    g_test_add_func ("/room-text/maps", test_maps_either_way_round);
    g_test_add_func ("/room-text/second-map", test_second_map_keeps_its_shape);
    g_test_add_func ("/room-text/unlit", test_unlit_rooms_get_a_floor);
    g_test_add_func ("/room-text/errors", test_errors_name_the_line);
    g_test_add_func ("/room-text/corpus/rooms", test_corpus_rooms);
    g_test_add_data_func ("/room-text/corpus/1", "dungeon/tloz1_1.txt", test_corpus_dungeon);
    g_test_add_data_func ("/room-text/corpus/2", "dungeon/tloz2_1.txt", test_corpus_dungeon);
    g_test_add_data_func ("/room-text/corpus/9", "dungeon/tloz9_1.txt", test_corpus_dungeon);
    return g_test_run ();
}
