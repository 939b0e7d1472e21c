/* Placed objects, collections, the references between them, and named maps. */
#include "games/room-edits.h"
#include "project/painter.h"
#include "project/project-json.h"
#include "project/rooms.h"
#include "project/rows.h"
#include "support/dungeon-levels.h"
#include "support/story-schema.h"

#define SIGN_CELL ((Cell){ 1, 5 })

static const Record *
object_of (const Project *project, guint level, guint index)
{
    return project_level (project, level)->objects->pdata[index];
}

/* The first of two levels has a sign that needs a flag, and stairs to both it and the second. */
static Project *
story_new (void)
{
    Project *project = project_new (story_schema (), "Story");
    g_autoptr (Level) level = level_new (project->schema);
    Record *sign, *stairs;

    project_insert_level (project, 0, level, NULL);
    project_insert_level (project, 1, level, NULL);
    story_add_flag (project, "Met the king");
    sign = story_place (project, 0, &story_sign, SIGN_CELL);
    g_free (sign->values[SIGN_SAYS].text);
    sign->values[SIGN_SAYS].text = g_strdup ("\"Größe\",\n<b>\\");
    sign->values[SIGN_SIZE].number = 7;
    sign->values[SIGN_VOICE].number = 1;
    sign->values[SIGN_ONLY_IF].number = story_add_flag (project, "Has a boat")->id;
    stairs = story_place (project, 0, &story_stairs, (Cell){ 6, 20 });
    stairs->values[STAIRS_TO_LEVEL].number = project_level (project, 1)->id;
    stairs->values[STAIRS_TO_SIGN].number = sign->id;
    return project;
}

static guint
count_broken (const Project *project)
{
    g_autoptr (GPtrArray) all = game_check_levels (project);
    guint count = 0;

    for (guint level = 0; level < all->len; level++) {
        const GPtrArray *problems = all->pdata[level];

        for (guint i = 0; i < problems->len; i++)
            count += g_str_equal (((Problem *) problems->pdata[i])->code, "broken-reference");
    }
    return count;
}

static void
assert_survives_saving (const Project *project)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = project_to_bytes (project);
    g_autoptr (Project) opened = project->schema == story_schema ()
                                     ? story_parse (bytes, &error)
                                     : game_parse_project (bytes, &error);

    g_assert_no_error (error);
    g_assert_true (project_equal (opened, project));
}

static void
test_snapshots_do_not_share_edits (void)
{
    g_autoptr (Project) project = story_new ();
    g_autoptr (Project) edited = project_copy (project);
    g_autoptr (Project) renamed = project_copy (project);

    assert_survives_saving (project);
    records_edit (project_edit_level (edited, 0)->objects, 0)->values[SIGN_SAYS].text[1] = 'g';
    records_edit (renamed->collections, 1)->name[0] = 'W';
    g_assert_false (project_equal (edited, project));
    g_assert_false (project_equal (renamed, project));
    g_assert_true (g_str_has_prefix (object_of (project, 0, 0)->values[SIGN_SAYS].text, "\"G"));
}

static void
test_references_survive_reordering_and_renaming (void)
{
    g_autoptr (Project) project = story_new ();

    records_edit (project->collections, 1)->name[0] = 'W';
    g_ptr_array_add (project->collections, g_ptr_array_steal_index (project->collections, 0));
    g_ptr_array_add (project->levels, g_ptr_array_steal_index (project->levels, 0));
    assert_survives_saving (project);
    g_assert_cmpuint (count_broken (project), ==, 0);
    g_assert_cmpuint (object_of (project, 1, 0)->values[SIGN_ONLY_IF].number, ==,
                      ((Record *) project->collections->pdata[0])->id);
}

static void
test_broken_references_are_problems (void)
{
    g_autoptr (Project) project = story_new ();

    g_ptr_array_remove_index (project->collections, 1);
    g_assert_cmpuint (count_broken (project), ==, 1);
    project_remove_level (project, 1);
    g_assert_cmpuint (count_broken (project), ==, 2);
    assert_survives_saving (project);

    /* An id of the wrong kind mends nothing. */
    records_edit (project_edit_level (project, 0)->objects, 0)->values[SIGN_ONLY_IF].number =
        project_level (project, 0)->id;
    g_assert_cmpuint (count_broken (project), ==, 2);
}

static void
test_a_copied_level_refers_to_its_own_objects (void)
{
    g_autoptr (Project) project = story_new ();

    g_assert_true (project_insert_level (project, 2, project_level (project, 0), NULL));
    g_assert_cmpuint (object_of (project, 2, 0)->id, !=, object_of (project, 0, 0)->id);
    for (guint level = 0; level <= 2; level += 2)
        g_assert_cmpuint (object_of (project, level, 1)->values[STAIRS_TO_SIGN].number, ==,
                          object_of (project, level, 0)->id);
    g_assert_cmpuint (count_broken (project), ==, 0);
}

static void
test_objects_move_with_their_tiles (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (15);
    Project *first = story_new ();
    g_autoptr (Document) document = NULL;
    Painter *painter;

    level_set (project_edit_level (first, 0), 1, SIGN_CELL, 3);
    document = document_new_draft (first, "Story");
    painter = painter_new (NULL, NULL);
    painter_aim (painter, document, 0);
    for (guint i = 0; i < 200; i++) {
        const guint sign_row = object_of (document_project (document), 0, 0)->cell.y;
        const guint height = project_level (document_project (document), 0)->height;
        const guint y = g_rand_int_range (random, 0, (int) height);

        if (i % 4 == 0) {
            painter_flip (painter, g_rand_int_range (random, 1, AXIS_BOTH + 1));
        } else if (i % 4 == 1) {
            painter_shift (painter,
                           cell_beside ((Cell){ 0 }, g_rand_int_range (random, 0, N_SIDES)));
        } else {
            if (i % 4 == 2)
                project_insert_rows (document_edit (document), 0, y, 1, NULL);
            else if (y != sign_row)
                project_delete_rows (document_edit (document), 0, y, 1, NULL);
            document_commit (document);
        }
        g_assert_cmpuint (level_get (project_level (document_project (document), 0), 1,
                                     object_of (document_project (document), 0, 0)->cell),
                          ==, 3);
    }
    painter_free (painter);
}

static Project *
parse_changed (const char *find, const char *replacement, GError **error)
{
    g_autoptr (Project) project = story_new ();
    g_autoptr (GBytes) bytes = project_to_bytes (project);
    GString *text =
        g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
    g_autoptr (GBytes) changed = NULL;

    g_assert_cmpuint (g_string_replace (text, find, replacement, 1), ==, 1);
    changed = g_string_free_to_bytes (text);
    return story_parse (changed, error);
}

static void
test_typed_and_faulty_files (void)
{
    static const char *const faults[][3] = {
        { "\"size\": 7", "\"size\": 10", "Line *: Level 1: “size” must be from 1 to 9" },
        { "\"stairs\"", "\"lift\"", "Line *: Level 1: “lift” is not known here*" },
        { "\"column\": 7", "\"column\": 8", "*“column” must be from 1 to 7" },
        { "\"column\": 7", "\"col\": 7", "*“column” is missing" },
        { "\"only-if\": \"", "\"only-if\": \"the ", "*is not an id. Correct or remove “only-if”" },
        { "\"flags\": [", "\"flags\": [3, ", "*“flags” must be of type object*" },
        { "\"flags\"", "\"flag\"", "*“flag” is not known here*" },
    };
    g_autoptr (Project) typed = parse_changed (
        "\"placed\": [", "\"placed\": [{\"type\": \"Sign\", \"row\": 2, \"column\": 3},", NULL);

    g_assert_true (cell_equal (object_of (typed, 0, 0)->cell, (Cell){ 2, 1 }));
    g_assert_cmpuint (object_of (typed, 0, 0)->id, !=, NO_ID);
    g_assert_cmpuint (object_of (typed, 0, 0)->values[SIGN_SIZE].number, ==, 1);
    for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
        g_autoptr (GError) error = NULL;

        g_assert_null (parse_changed (faults[i][0], faults[i][1], &error));
        if (!g_pattern_match_simple (faults[i][2], error->message))
            g_test_fail_printf ("%s", error->message);
    }
}

static void
test_maps_are_joined_only_by_links (void)
{
    g_autoptr (Project) project = dungeon_plain_project (2, 1);
    Record *cave = record_new (&named_maps);

    g_ptr_array_add (project->collections, cave);
    g_assert_true (game_has_door (project, 0, SIDE_EAST));
    project_edit_level (project, 1)->room.map = cave->id;
    g_assert_false (game_has_door (project, 0, SIDE_EAST));
    g_assert_null (project_find_room_beyond (project, project_level (project, 1), SIDE_WEST));

    g_assert_true (game_add_door (project, 0, SIDE_EAST, NULL));
    g_assert_true (game_has_door (project, 0, SIDE_EAST) && game_has_door (project, 1, SIDE_WEST));
    g_assert_true (game_add_door (project, 1, SIDE_EAST, NULL));
    g_assert_cmpuint (project_n_levels (project), ==, 3);
    g_assert_cmpuint (project_level (project, 2)->room.map, ==, cave->id);
    assert_survives_saving (project);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/records/snapshots", test_snapshots_do_not_share_edits);
    g_test_add_func ("/records/reordering", test_references_survive_reordering_and_renaming);
    g_test_add_func ("/records/broken-references", test_broken_references_are_problems);
    g_test_add_func ("/records/copied-level", test_a_copied_level_refers_to_its_own_objects);
    g_test_add_func ("/records/moving", test_objects_move_with_their_tiles);
    g_test_add_func ("/records/files", test_typed_and_faulty_files);
    g_test_add_func ("/records/named-maps", test_maps_are_joined_only_by_links);
    return g_test_run ();
}
