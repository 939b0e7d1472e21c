/* Projects that set their own shape: variants of a game, reshaping, and the file. */
#include "games/art/art-edit.h"
#include "games/map/map.h"
#include "games/variants.h"
#include "project/bands.h"
#include "project/objects.h"
#include "project/painter.h"
#include "project/project-json.h"
#include "project/reshape.h"

static void
reshape (Project *project, const Shape *shape, Cell offset)
{
    g_autoptr (GError) error = NULL;
    const Game *game = game_with_shape (game_of (project->schema), shape, &error);

    g_assert_no_error (error);
    g_assert_true (project_reshape (project, &game->schema, offset, NULL));
}

static void
assert_saves (const Project *project)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = project_to_bytes (project);
    g_autoptr (Project) again = game_parse_project (bytes, &error);

    g_assert_no_error (error);
    g_assert_true (project_equal (project, again));
}

static Shape *
dup_random_shape (const Schema *schema, GRand *random)
{
    Shape *shape = schema_dup_shape (schema);

    shape->width = g_rand_int_range (random, 1, 50);
    shape->height = g_rand_int_range (random, 1, 30);
    shape->mode = g_rand_int_range (random, 0, N_SCREEN_MODES);
    shape->tile_width = g_rand_int_range (random, 1, SHAPE_MOST_TILE_CHARACTERS + 1);
    shape->tile_height = g_rand_int_range (random, 1, SHAPE_MOST_TILE_CHARACTERS + 1);
    shape->n_tiles = MIN (shape->n_tiles + g_rand_int_range (random, 0, 20), SHAPE_MOST_TILES);
    shape_add_class (shape, "\"Odd\" <class>", g_rand_boolean (random));
    object_type_add_field (&shape->types[0], "row", g_rand_int_range (random, 0, N_FIELD_TYPES));
    return shape;
}

static void
scribble (Project *project, GRand *random)
{
    Level *level = project_edit_level (project, 0);
    g_autoptr (Record) object = record_new (project->schema->objects[0]);
    const Area bounds = level_bounds (level);
    Band band = band_new (g_rand_int_range (random, 0, bounds.height));

    for (int i = 0; i < area_n_cells (bounds) * N_MAP_LAYERS; i++)
        level->tiles[i] =
            g_rand_int (random) % project->schema->layers[i / area_n_cells (bounds)].n_tiles;
    band.colours[project->schema->bands->n_colours - 1] = 0x34;
    level_set_band (level, band);
    project_place_object (project, 0, object,
                          area_cell (bounds, g_rand_int_range (random, 0, area_n_cells (bounds))));
    art_edit_draw (project, (SheetId){ ART_A5200, 0 },
                   art_frame (project_art (project, ART_A5200), 1 + g_rand_int (random) % 16, 0));
}

/* Whatever stays inside the grid is as it was, the result saves, and undo brings all of it back. */
static void
test_random_shapes (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (20);
    g_autoptr (Document) document =
        document_new_draft (game_new_project (map_default_game (), ""), NULL);

    for (guint round = 0; round < 40; round++) {
        g_autofree Shape *shape = dup_random_shape (document_project (document)->schema, random);
        const Cell offset = { g_rand_int_range (random, -5, 6), g_rand_int_range (random, -5, 6) };
        g_autoptr (Project) before = NULL;
        const Level *old, *level;

        scribble (document_edit (document), random);
        document_commit (document);
        before = project_copy (document_project (document));
        reshape (document_edit (document), shape, offset);
        document_commit (document);
        old = project_level (before, 0);
        level = project_level (document_project (document), 0);
        for (int i = 0; i < (int) level_area (level) * N_MAP_LAYERS; i++) {
            const guint layer = i / level_area (level);
            const Cell cell = area_cell (level_bounds (level), i % (int) level_area (level));
            const Cell source = { cell.x - offset.x, cell.y - offset.y };

            g_assert_cmpuint (level->tiles[i], ==,
                              level_contains (old, source) ? level_get (old, layer, source) : 0);
        }
        assert_saves (document_project (document));
        art_unref (project_dup_art (document_project (document), ART_ZX81_PIXELS));
        document_undo (document);
        g_assert_true (project_equal (document_project (document), before));
        document_redo (document);
    }
}

static const Record *
first_object (const Project *project)
{
    return project_level (project, 0)->objects->pdata[0];
}

static void
test_values_follow_names (void)
{
    g_autoptr (Project) project = game_new_project (map_default_game (), "");
    g_autofree Shape *shape = schema_dup_shape (project->schema);
    ObjectType *chest = shape_add_type (shape, "Chest");
    g_autoptr (Record) model = NULL;

    object_type_add_field (chest, "coins", FIELD_TYPE_NUMBER);
    object_type_add_field (chest, "holds", FIELD_TYPE_CHOICE)->options = "key, map, sword";
    shape_add_class (shape, "Ladder", FALSE);
    reshape (project, shape, (Cell){ 0, 0 });
    model = record_new (project->schema->objects[1]);
    model->values[0].number = 200;
    model->values[1].number = 2;
    project_place_object (project, 0, model, (Cell){ 3, 4 });
    level_set (project_edit_level (project, 0), MAP_LAYER_WALKABILITY, (Cell){ 0, 0 }, 3);
    project_edit_definition (project, 0, 6)->values[MAP_TILE_PROPERTY_CLASS] = 2;

    chest->name = "Box";
    chest->fields[0] = (ObjectField){ "gold", NULL, FIELD_TYPE_NUMBER, 99 };
    chest->fields[1].options = "sword, key";
    shape->classes[1] = shape->classes[--shape->n_classes];
    reshape (project, shape, (Cell){ 0, 0 });
    g_assert_cmpstr (first_object (project)->kind->key, ==, "Box");
    g_assert_cmpuint (first_object (project)->values[0].number, ==, 99);
    g_assert_cmpuint (first_object (project)->values[1].number, ==, 0);
    g_assert_cmpuint (level_get (project_level (project, 0), MAP_LAYER_WALKABILITY, (Cell){ 0 }),
                      ==, 2);
    g_assert_cmpuint (map_class_of_tile (project->definitions, 6), ==, 1);
    g_assert_cmpuint (map_class_of_tile (project->definitions, 1), ==, 0);
    g_assert_cmpuint (project_count_cut (project, 3, 24, (Cell){ 0, 0 }), ==, 1);

    /* One edit renames an option and adds others. */
    chest->fields[1].options = "key, sword";
    reshape (project, shape, (Cell){ 0, 0 });
    chest->fields[1].options = "bow, key, blade, map";
    reshape (project, shape, (Cell){ 0, 0 });
    g_assert_cmpuint (first_object (project)->values[1].number, ==, 2);

    shape->n_types--;
    reshape (project, shape, (Cell){ 0, 0 });
    g_assert_false (project_has_objects (project));
}

static void
test_tiles_in_use_stay (void)
{
    g_autoptr (Project) project = game_new_project (map_default_game (), "");
    g_autofree Shape *shape = schema_dup_shape (project->schema);
    g_autoptr (GError) error = NULL;
    const Schema *fewer;

    shape->n_tiles = 16;
    fewer = &game_with_shape (map_default_game (), shape, NULL)->schema;
    level_set (project_edit_level (project, 0), 0, (Cell){ 1, 1 }, 16);
    g_assert_false (project_reshape (project, fewer, (Cell){ 0, 0 }, &error));
    g_assert_cmpstr (error->message, ==, "Level 1 uses tile 16. Replace that tile first");

    level_set (project_edit_level (project, 0), 0, (Cell){ 1, 1 }, 15);
    g_assert_true (project_reshape (project, fewer, (Cell){ 0, 0 }, NULL));
    assert_saves (project);
}

static void
test_one_variant_for_a_shape (void)
{
    const Game *wide = game_with_size (map_default_game (), 200, 14, NULL);

    g_assert_true (wide == game_with_size (map_default_game (), 200, 14, NULL));
    g_assert_true (game_with_size (wide, 40, 24, NULL) == game_find ("map", NULL));
    g_assert_true (game_of (&wide->schema) == wide);
    g_assert_null (game_with_size (wide, MAP_MOST_SIDE + 1, 1, NULL));
    g_assert_null (game_with_size (game_find ("dungeon", NULL), 20, 11, NULL));
}

static void
test_lake_and_clipboard (void)
{
    g_autoptr (Document) document =
        document_new_draft (game_new_project (map_default_game (), ""), NULL);
    Painter *painter = painter_new (NULL, NULL);
    g_autofree char *text = NULL;

    painter_aim (painter, document, 0);
    painter_choose_terrain (painter, 2);
    painter_press (painter, &rectangle_tool, (Cell){ 1, 1 }, FALSE);
    painter_drag (painter, (Cell){ 2, 1 });
    painter_release (painter);
    painter_select (painter, (Area){ 0, 0, 5, 3 });
    text = painter_dup_text (painter);
    g_assert_cmpstr (text, ==, "[map tiles]\n181C1C14..\n1A101015..\n12131311..\n");
    g_assert_true (painter_paste (painter, text, NULL));
    g_assert_cmpint (painter->stamp->width, ==, 5);
    g_assert_cmpuint (painter->stamp->tiles[6], ==, 0x10);
    g_assert_false (painter_paste (painter, "FF\n", NULL));
    painter_free (painter);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/shapes/random", test_random_shapes);
    g_test_add_func ("/shapes/values-follow-names", test_values_follow_names);
    g_test_add_func ("/shapes/tiles-in-use-stay", test_tiles_in_use_stay);
    g_test_add_func ("/shapes/one-variant-for-a-shape", test_one_variant_for_a_shape);
    g_test_add_func ("/shapes/lake-and-clipboard", test_lake_and_clipboard);
    return g_test_run ();
}
