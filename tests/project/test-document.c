#include "games/art/art-edit.h"
#include "games/game.h"
#include "project/bands.h"
#include "project/painter.h"
#include "project/path.h"
#include "project/project-json.h"
#include "project/replace.h"
#include "project/rows.h"
#include "support/art.h"

/* Each step writes the whole file, so a game with more art gets fewer. */
#define BYTES_PER_HISTORY 27000000

typedef struct {
    const Game *game;
    guint seed;
} History;

static Document *
document_for_game (const Game *game)
{
    Project *project = project_new (&game->schema, "Test");

    for (guint i = 0; i < 3; i++) {
        g_autoptr (Level) level = level_new (project->schema);

        project_insert_level (project, i, level, NULL);
    }
    return document_new_draft (project, "Test");
}

static Document *
document_for_test (void)
{
    return document_for_game (game_list ()[0]);
}

static void
drag (Document *document, const Tool *tool, guint level)
{
    g_autoptr (Painter) painter = painter_new (NULL, NULL);

    painter_aim (painter, document, level);
    painter_choose_stamp (painter, stamp_new_tile (1));
    painter_press (painter, tool, (Cell){ 0, 0 }, FALSE);
    painter_drag (painter, (Cell){ 3, 0 });
    painter_release (painter);
}

static void
test_idle_edit_is_no_step (void)
{
    g_autoptr (Document) document = document_for_test ();

    drag (document, &brush_tool, 1);
    document_undo (document);
    drag (document, &eraser_tool, 0);
    g_assert_false (document_can_undo (document));
    g_assert_false (document_is_modified (document));
    g_assert_cmpint (document_redo (document), ==, 1);
}

static void
test_undo_names_the_level (void)
{
    g_autoptr (Document) document = document_for_test ();

    drag (document, &brush_tool, 1);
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
test_draft_goes_by_its_title (void)
{
    g_autoptr (Document) document =
        document_new_draft (game_new_project (game_list ()[0], "Mr. Dig"), NULL);
    g_autofree char *draft_stem = document_dup_stem (document);
    g_autofree char *saved_stem = NULL;

    g_assert_cmpstr (document_name (document), ==, "Mr. Dig");
    g_assert_cmpstr (draft_stem, ==, "Mr. Dig");
    document_set_saved (document, document_project (document), "dig.tilespool", "1");
    saved_stem = document_dup_stem (document);
    g_assert_cmpstr (document_name (document), ==, "dig.tilespool");
    g_assert_cmpstr (saved_stem, ==, "dig");
}

static void
test_saved_state (void)
{
    g_autoptr (Document) document = document_for_test ();
    const char *path = "/games/a.tilespool";

    drag (document, &brush_tool, 0);
    document_set_saved (document, document_project (document), path, "1");
    g_assert_false (document_is_modified (document));
    document_undo (document);
    g_assert_true (document_is_modified (document));
    g_assert_cmpstr (document_path (document), ==, path);
    g_assert_cmpstr (document_name (document), ==, "a.tilespool");
    document_redo (document);
    g_assert_false (document_is_modified (document));
}

static int
below (GRand *random, guint end)
{
    return g_rand_int_range (random, 0, (int) end);
}

static Cell
random_cell (const Painter *painter, GRand *random)
{
    const Level *level = project_level (document_project (painter->document), painter->level);
    int x = below (random, level->width + 6) - 3;

    return (Cell){ x, below (random, level->height + 6) - 3 };
}

static guint8
random_tile (const Painter *painter, GRand *random)
{
    const Schema *schema = document_project (painter->document)->schema;

    return below (random, schema->layers[painter->layer].n_tiles);
}

static void
drag_at_random (Painter *painter, GRand *random)
{
    const Tool *tool = tool_list ()[below (random, g_strv_length ((GStrv) tool_list ()))];
    Cell start = random_cell (painter, random);

    if (painter_has_selection (painter) && g_rand_boolean (random)) {
        tool = &select_tool;
        start = area_clamp (painter->selection, start);
    }
    painter->mirror = below (random, AXIS_BOTH + 1);
    painter_press (painter, tool, start, below (random, 4) == 0);
    for (int moves = below (random, 4); moves > 0; moves--)
        painter_drag (painter, random_cell (painter, random));
    if (below (random, 6) == 0)
        painter_cancel (painter);
    painter_release (painter);
}

static void
paint_at_random (Painter *painter, GRand *random)
{
    Cell cell = random_cell (painter, random);
    Cell offset = { cell.x % 3, cell.y % 3 };
    g_autofree char *text = painter_dup_text (painter);

    switch (below (random, 14)) {
    case 0:
        painter_choose_stamp (painter, stamp_new_tile (random_tile (painter, random)));
        break;
    case 1:
        painter_select (painter, area_between (cell, random_cell (painter, random)));
        break;
    case 2:
        painter_move_selection (painter, offset);
        break;
    case 3:
        painter_clear_selection (painter);
        break;
    case 4:
        g_assert_true (painter_paste (painter, text, NULL));
        break;
    case 5:
        painter_flip (painter, 1 + below (random, AXIS_BOTH));
        break;
    case 6:
        painter_shift (painter, offset);
        break;
    default:
        drag_at_random (painter, random);
    }
}

static void
edit_bands_at_random (Level *level, GRand *random)
{
    Band band = band_new (below (random, level->height));
    guint colour = below (random, level->schema->bands->n_colours);

    band.colours[colour] = 2 * below (random, 128);
    if (g_rand_boolean (random))
        level_set_band (level, band);
    else
        level_remove_band (level, band.row);
}

static void
edit_rows_at_random (Project *project, guint index, GRand *random)
{
    guint height = project_level (project, index)->height;
    guint y = below (random, height), count = 1 + below (random, height - y);

    if (g_rand_boolean (random))
        project_insert_rows (project, index, y + below (random, 2), 1 + count % 20, NULL);
    else
        project_delete_rows (project, index, y, count, NULL);
}

static void
edit_property_at_random (Definition *definition, const LayerKind *kind, GRand *random)
{
    guint index = below (random, kind->n_properties);
    const PropertyKind *property = &kind->properties[index];
    guint step = MAX (property->step, 1);
    int x = below (random, 21) - 10;

    if (property->type != PROPERTY_PATH)
        definition->values[index] =
            property->least + step * below (random, (property->most - property->least) / step + 1);
    else if (g_rand_boolean (random))
        path_add_line (definition, (Cell){ x, below (random, 20) });
    else
        path_shorten (definition, below (random, PATH_MAX_STEPS));
}

/* A few tiles only, so that edits meet and sometimes cancel out. */
static void
edit_definition_at_random (Project *project, guint layer, GRand *random)
{
    const LayerKind *kind = &project->schema->layers[layer];
    TileId id = { layer, kind->first_defined + below (random, 3) };
    TileId other = { layer, kind->first_defined + below (random, 3) };
    g_autoptr (Project) source = project_copy (project);
    Definition *definition = project_edit_definition (project, layer, id.tile);

    switch (below (random, 4)) {
    case 0:
        definition_set_name (definition, g_rand_boolean (random) ? "Zoë" : "");
        break;
    case 1:
        *definition = *definitions_get (source->definitions, layer, other.tile);
        art_edit_copy_tile (project, id, source, other);
        break;
    default:
        edit_property_at_random (definition, kind, random);
    }
}

static void
edit_project_at_random (Painter *painter, GRand *random)
{
    Project *project = document_edit (painter->document);
    guint index = below (random, project_n_levels (project));
    guint8 tile = random_tile (painter, random);
    g_autoptr (Level) copy = level_copy (project_level (project, index));

    switch (below (random, 16)) {
    case 0:
        project_insert_level (project, index, copy, NULL);
        break;
    case 1:
        if (project_n_levels (project) > 1)
            project_remove_level (project, index);
        break;
    case 2:
        project_remove_level (project, index);
        project_insert_level (project, below (random, project_n_levels (project) + 1), copy, NULL);
        break;
    case 3:
        level_set_name (project_edit_level (project, index), tile % 2 ? "a" : "");
        break;
    case 4:
        project->lives = 1 + tile % 2;
        project->speed_percent = PROJECT_MIN_SPEED + tile % 3;
        g_free (project->author);
        project->author = g_strnfill (tile % 4, 'a');
        break;
    case 5:
        replacement_apply ((Replacement){ painter->layer, tile, random_tile (painter, random) },
                           project);
        break;
    case 6:
    case 7:
        edit_art_at_random (painter->document, random);
        break;
    case 8:
    case 9:
        edit_bands_at_random (project_edit_level (project, index), random);
        break;
    case 10:
    case 11:
        if (project->schema->most_height > 0)
            edit_rows_at_random (project, index, random);
        break;
    default:
        if (project->schema->layers[painter->layer].n_properties > 0)
            edit_definition_at_random (project, painter->layer, random);
    }
    document_commit (painter->document);
}

static void
assert_unique_tiles_are_single (const Project *project)
{
    for (guint i = 0; i < project_n_levels (project); i++) {
        const Level *level = project_level (project, i);
        guint counts[G_MAXUINT8 + 1] = { 0 };

        for (gsize cell = 0; cell < level_area (level); cell++)
            if (level->schema->layers[0].tiles[level->tiles[cell]].unique)
                g_assert_cmpuint (++counts[level->tiles[cell]], ==, 1);
    }
}

static void
assert_travels_to (Document *document, int (*travel) (Document *document), GBytes *expected)
{
    g_autoptr (GBytes) now = NULL;

    travel (document);
    now = project_to_bytes (document_project (document));
    g_assert_true (g_bytes_equal (now, expected));
}

static void
aim_at_random (Painter *painter, GRand *random)
{
    const Project *project = document_project (painter->document);
    guint old_layer = painter->layer, layer = below (random, project->schema->n_layers);

    painter_aim (painter, painter->document, below (random, project_n_levels (project)));
    painter_choose_layer (painter, layer);
    if (layer != old_layer)
        painter_choose_stamp (painter, stamp_new_tile (1));
}

/* The model keeps the file's bytes, which share nothing with the snapshots under test. */
static void
test_any_history (gconstpointer data)
{
    const History *history = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (history->seed);
    g_autoptr (Document) document = document_for_game (history->game);
    g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
    g_autoptr (Painter) painter = painter_new (NULL, NULL);
    guint position = 0;
    gsize n_steps;

    painter_aim (painter, document, 0);
    g_ptr_array_add (states, project_to_bytes (document_project (document)));
    n_steps = BYTES_PER_HISTORY / g_bytes_get_size (*states->pdata);
    for (gsize step = 0; step < n_steps; step++) {
        int choice = below (random, 30);
        g_autoptr (GBytes) now = NULL;

        if (choice < 10)
            painter_settle (painter);
        if (choice < 3) {
            document_undo (document);
            position -= position > 0;
        } else if (choice < 6) {
            document_redo (document);
            position += position + 1 < states->len;
        } else if (choice < 10) {
            edit_project_at_random (painter, random);
        } else {
            paint_at_random (painter, random);
        }
        if (choice < 10)
            aim_at_random (painter, random);
        assert_unique_tiles_are_single (document_project (document));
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
    while (position + 1 < states->len)
        assert_travels_to (document, document_redo, states->pdata[++position]);
    while (position > 0)
        assert_travels_to (document, document_undo, states->pdata[--position]);
    g_assert_false (document_is_modified (document));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/document/idle-edit-is-no-step", test_idle_edit_is_no_step);
    g_test_add_func ("/document/undo-names-the-level", test_undo_names_the_level);
    g_test_add_func ("/document/draft-goes-by-its-title", test_draft_goes_by_its_title);
    g_test_add_func ("/document/saved-state", test_saved_state);
    for (const Game *const *game = game_list (); *game; game++) {
        for (guint seed = 1; seed <= 2; seed++) {
            g_autofree char *path =
                g_strdup_printf ("/document/any-history/%s/%u", (*game)->schema.key, seed);

            g_test_add_data_func_full (path,
                                       g_memdup2 (&(History){ *game, seed }, sizeof (History)),
                                       test_any_history, g_free);
        }
    }
    return g_test_run ();
}
