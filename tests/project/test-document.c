#include "games/game.h"
#include "project/project-json.h"
#include "project/tool.h"

#include <glib/gstdio.h>

static Document *
document_for_test (void)
{
    Project *project = project_new (&game_list ()[0]->schema, "Test");

    for (guint i = 0; i < 3; i++) {
        g_autoptr (Level) level = level_new (project->schema);

        project_insert_level (project, i, level, NULL);
    }
    return document_new_draft (project, "Test");
}

static void
drag (Document *document, const Tool *tool, guint level, guint8 tile, Cell from, Cell to)
{
    Stroke stroke = { tool, document, level, 0, tile };

    stroke_begin (&stroke, from);
    stroke_move (&stroke, (Cell){ (from.x + to.x) / 2, (from.y + to.y) / 2 });
    stroke_move (&stroke, to);
    stroke_end (&stroke);
}

static void
assert_row (Document *document, guint y, const char *expected)
{
    g_autofree char *row = level_dup_row (project_level (document_project (document), 0), 0, y);

    g_assert_cmpstr (g_strchomp (row), ==, expected);
}

static guint8
tile_for (char symbol)
{
    return layer_kind_find_tile (&game_list ()[0]->schema.layers[0], symbol);
}

static void
test_drag_is_one_step_without_gaps (void)
{
    g_autoptr (Document) document = document_for_test ();

    drag (document, &brush_tool, 0, tile_for ('#'), (Cell){ 8, 2 }, (Cell){ -20, 2 });
    drag (document, &eraser_tool, 0, tile_for ('#'), (Cell){ 3, 2 }, (Cell){ 5, 2 });
    assert_row (document, 2, "###   ###");
    document_undo (document);
    assert_row (document, 2, "#########");
    document_undo (document);
    assert_row (document, 2, "");
    g_assert_false (document_can_undo (document));
}

static void
test_steep_drag (void)
{
    g_autoptr (Document) document = document_for_test ();
    static const char *const rows[] = { "#", "#", " #", " #", " #", "  #", "  #", "" };

    drag (document, &brush_tool, 0, tile_for ('#'), (Cell){ 0, 0 }, (Cell){ 2, 6 });
    for (guint y = 0; y < G_N_ELEMENTS (rows); y++)
        assert_row (document, y, rows[y]);
}

static void
test_unique_tile_moves (void)
{
    g_autoptr (Document) document = document_for_test ();

    drag (document, &brush_tool, 0, tile_for ('#'), (Cell){ 0, 2 }, (Cell){ 5, 2 });
    drag (document, &brush_tool, 0, tile_for ('&'), (Cell){ 4, 9 }, (Cell){ 4, 9 });
    drag (document, &brush_tool, 0, tile_for ('&'), (Cell){ 0, 2 }, (Cell){ 7, 2 });
    assert_row (document, 9, "");
    assert_row (document, 2, "###### &");
}

static void
test_idle_edit_is_no_step (void)
{
    g_autoptr (Document) document = document_for_test ();

    drag (document, &brush_tool, 1, 1, (Cell){ 0, 0 }, (Cell){ 3, 0 });
    document_undo (document);
    drag (document, &eraser_tool, 0, 1, (Cell){ 0, 0 }, (Cell){ 3, 0 });
    g_assert_false (document_can_undo (document));
    g_assert_false (document_is_modified (document));
    g_assert_cmpint (document_redo (document), ==, 1);
}

static void
test_undo_names_the_level (void)
{
    g_autoptr (Document) document = document_for_test ();

    drag (document, &brush_tool, 1, 1, (Cell){ 0, 0 }, (Cell){ 3, 0 });
    project_remove_level (document_edit (document), 2);
    document_commit (document);
    document_edit (document)->lives++;
    document_commit (document);
    g_assert_cmpint (document_undo (document), ==, NO_LEVEL);
    g_assert_cmpint (document_undo (document), ==, 2);
    g_assert_cmpint (document_undo (document), ==, 1);
    g_assert_cmpint (document_redo (document), ==, 1);
    g_assert_cmpint (document_redo (document), ==, 1);
}

static void
test_saved_state (void)
{
    g_autoptr (Document) document = document_for_test ();
    g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
    g_autofree char *path = g_build_filename (folder, "a.tilespool", NULL);
    g_autofree char *nowhere = g_build_filename (folder, "missing", "b.tilespool", NULL);

    drag (document, &brush_tool, 0, 1, (Cell){ 0, 0 }, (Cell){ 3, 0 });
    g_assert_true (document_save (document, path, NULL));
    g_assert_false (document_is_modified (document));
    document_undo (document);
    g_assert_false (document_save (document, nowhere, NULL));
    g_assert_true (document_is_modified (document));
    g_assert_cmpstr (document_path (document), ==, path);
    g_assert_cmpstr (document_name (document), ==, "a.tilespool");
    document_redo (document);
    g_assert_false (document_is_modified (document));
    g_remove (path);
    g_rmdir (folder);
}

static void
edit_at_random (Document *document, GRand *random)
{
    const Project *project = document_project (document);
    guint index = g_rand_int_range (random, 0, (int) project_n_levels (project));
    guint8 tile = g_rand_int_range (random, 0, (int) project->schema->layers[0].n_tiles);
    g_autoptr (Level) copy = level_copy (project_level (project, index));
    Cell ends[2];

    for (guint i = 0; i < G_N_ELEMENTS (ends); i++) {
        ends[i].x = g_rand_int_range (random, -5, 35);
        ends[i].y = g_rand_int_range (random, -5, 20);
    }
    switch (g_rand_int_range (random, 0, 8)) {
    case 0:
        project_insert_level (document_edit (document), index, copy, NULL);
        break;
    case 1:
        if (project_n_levels (project) > 1)
            project_remove_level (document_edit (document), index);
        break;
    case 2:
        level_set_name (project_edit_level (document_edit (document), index), tile % 2 ? "a" : "");
        break;
    case 3:
        document_edit (document)->lives = 1 + tile % 2;
        break;
    default:
        drag (document, tile % 3 ? &brush_tool : &eraser_tool, index, tile, ends[0], ends[1]);
    }
    document_commit (document);
}

/* The model keeps the file's bytes, which share nothing with the snapshots under test. */
static void
test_any_history (gconstpointer seed)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
    g_autoptr (Document) document = document_for_test ();
    g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
    guint position = 0;

    g_ptr_array_add (states, project_to_bytes (document_project (document)));
    for (guint step = 0; step < 500; step++) {
        int choice = g_rand_int_range (random, 0, 10);
        g_autoptr (GBytes) now = NULL;

        if (choice < 3) {
            document_undo (document);
            position -= position > 0;
        } else if (choice < 6) {
            document_redo (document);
            position += position + 1 < states->len;
        } else {
            edit_at_random (document, random);
        }
        now = project_to_bytes (document_project (document));
        if (choice >= 6 && !g_bytes_equal (now, states->pdata[position])) {
            g_ptr_array_set_size (states, (int) ++position);
            g_ptr_array_add (states, g_bytes_ref (now));
        }
        g_assert_true (g_bytes_equal (now, states->pdata[position]));
        g_assert_cmpint (document_can_undo (document), ==, position > 0);
        g_assert_cmpint (document_can_redo (document), ==, position + 1 < states->len);
        g_assert_cmpint (document_is_modified (document), ==, !g_bytes_equal (now, *states->pdata));
    }
    while (document_can_undo (document))
        document_undo (document);
    g_assert_false (document_is_modified (document));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/tool/drag-is-one-step-without-gaps", test_drag_is_one_step_without_gaps);
    g_test_add_func ("/tool/steep-drag", test_steep_drag);
    g_test_add_func ("/tool/unique-tile-moves", test_unique_tile_moves);
    g_test_add_func ("/document/idle-edit-is-no-step", test_idle_edit_is_no_step);
    g_test_add_func ("/document/undo-names-the-level", test_undo_names_the_level);
    g_test_add_func ("/document/saved-state", test_saved_state);
    g_test_add_data_func ("/document/any-history/1", GUINT_TO_POINTER (1), test_any_history);
    g_test_add_data_func ("/document/any-history/2", GUINT_TO_POINTER (2), test_any_history);
    return g_test_run ();
}
