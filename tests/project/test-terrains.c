/* Painting, learning, flipping and saving terrains. */

#include "games/game.h"
#include "project/collections.h"
#include "project/painting.h"
#include "project/project-json.h"
#include "project/records.h"
#include "project/rooms.h"
#include "project/terrain-patch.h"
#include "project/tilesets.h"

enum {
    LAND = 1,
    SEA,
    ROAD
};

enum {
    SAND = 1,
    BRICK,
    COBBLES
};

static Project *
empty_project_new (const char *kind, guint n_levels)
{
    Project *project = project_new (&game_find (kind, NULL)->schema, "Test");

    for (guint i = 0; i < n_levels; i++) {
        g_autoptr (Level) level = level_new (project->schema);

        level->room.place = (Cell){ (int) i % 2, (int) i / 2 };
        level_set_id (level, i + 1);
        project_insert_level (project, i, level, NULL);
    }
    return project;
}

/* Four rooms in a square. Tiles 0 to 15 have terrain 1 at the parts that their bits say, and
 * terrain 2 at the rest. Tile 16 is a variant of 15. */
static Project *
complete_project_new (TerrainShape shape)
{
    Project *project = empty_project_new ("dungeon", 4);
    Terrains *terrains = memset (project_edit_terrains (project), 0, sizeof (Terrains));

    terrains_add (terrains, "Wall", shape);
    terrains_add (terrains, "Floor", shape);
    for (guint tile = 0; tile <= 16; tile++)
        for (guint i = 0; i < 4; i++)
            terrains_mark (terrains, tile, shape + i * PART_STEP, MIN (tile, 15) >> i & 1 ? 1 : 2);
    terrains->tiles[15].weight = 3;
    return project;
}

/* Brick and cobbles each have edges only with sand, and no tile has just two opposite corners. */
static Project *
desert_project_new (guint n_rooms)
{
    Project *project = empty_project_new ("dungeon", n_rooms);
    Terrains *terrains = memset (project_edit_terrains (project), 0, sizeof (Terrains));

    for (guint number = SAND; number <= COBBLES; number++)
        terrains_add (terrains, "", BY_CORNERS);
    for (guint tile = 0; tile < 32; tile++)
        for (guint i = 0; i < 4 && tile % 16 != 5 && tile % 16 != 10; i++)
            terrains_mark (terrains, tile, PART_NE + i * PART_STEP,
                           tile >> i & 1 ? BRICK + tile / 16 : SAND);
    return project;
}

static void
assert_tiles (Area area, const char *expected)
{
    g_autoptr (GString) text = g_string_new (NULL);

    for (int i = 0; i < area_n_cells (area); i++)
        g_string_append_printf (text, (i + 1) % area.width ? "%u " : "%u/",
                                level_get (level_at (0), 0, area_cell (area, i)));
    g_assert_cmpstr (text->str, ==, expected);
}

/* @cell counts from the first room of the square. */
static const guint8 *
parts_at (Cell cell)
{
    const int width = (int) level_at (0)->width, height = (int) level_at (0)->height;
    const Level *level = level_at (cell.y / height * 2 + cell.x / width);

    return document_project (document)
        ->definitions->terrains
        .tiles[level_get (level, 0, (Cell){ cell.x % width, cell.y % height })]
        .parts;
}

static Area
whole_map (void)
{
    const guint across = project_n_levels (document_project (document)) > 1 ? 2 : 1;

    return (Area){ 0, 0, (int) (across * level_at (0)->width),
                   (int) (across * level_at (0)->height) };
}

static void
assert_edges_match (TerrainShape shape)
{
    const Area map = whole_map ();

    for (int i = 0; i < area_n_cells (map); i++) {
        const Cell cell = area_cell (map, i);
        const guint8 *own = parts_at (cell);

        for (guint part = PART_NE; cell.x + 1 < map.width && part <= PART_SE; part++)
            if (part % PART_STEP == shape)
                g_assert_cmpuint (own[part], ==, parts_at ((Cell){ cell.x + 1, cell.y })[8 - part]);
        for (guint part = PART_SE; cell.y + 1 < map.height && part <= PART_SW; part++)
            if (part % PART_STEP == shape)
                g_assert_cmpuint (own[part], ==,
                                  parts_at ((Cell){ cell.x, cell.y + 1 })[(12 - part) % 8]);
    }
}

static Cell
random_cell (GRand *random)
{
    return (Cell){ g_rand_int_range (random, -1, (int) level_at (0)->width + 1),
                   g_rand_int_range (random, -1, MIN ((int) level_at (0)->height, 20) + 1) };
}

static void
paint_at_random (Project *project, guint n_terrains, TerrainShape shape)
{
    static const Tool *const tools[] = { &brush_tool, &brush_tool,     &eraser_tool, &line_tool,
                                         &fill_tool,  &rectangle_tool, &outline_tool };
    g_autoptr (GRand) random = g_rand_new_with_seed (18);

    open_project (project);
    for (guint i = 0; i < 1500; i++) {
        const Cell from = random_cell (random);
        const Cell to = g_rand_boolean (random) ? from : random_cell (random);
        const Tool *tool = tools[g_rand_int_range (random, 0, G_N_ELEMENTS (tools))];

        painter_aim (
            painter, document,
            g_rand_int_range (random, 0, (int) project_n_levels (document_project (document))));
        painter->mirror = i % 5 ? AXIS_NONE : g_rand_int_range (random, 0, AXIS_BOTH + 1);
        painter_choose_terrain (painter, g_rand_int_range (random, 1, (int) n_terrains + 1));
        drag (tool, from, to);
        g_assert_cmpuint (painter->n_unmatched, ==, 0);
        assert_edges_match (shape);
    }
}

static void
test_any_strokes_match (void)
{
    paint_at_random (complete_project_new (BY_CORNERS), 2, BY_CORNERS);
    paint_at_random (complete_project_new (BY_SIDES), 2, BY_SIDES);
    paint_at_random (empty_project_new ("scroller", 1), SEA, BY_CORNERS);
    paint_at_random (desert_project_new (4), COBBLES, BY_CORNERS);
}

static void
click_each (guint terrain, const Cell *cells, guint count)
{
    painter_choose_terrain (painter, terrain);
    for (guint i = 0; i < count; i++)
        drag (&brush_tool, cells[i], cells[i]);
}

static void
assert_top_left_corners (const char *expected)
{
    g_autoptr (GString) text = g_string_new (NULL);

    for (int i = 0; i < area_n_cells (whole_map ()); i++)
        g_string_append_c (text, " .#o"[parts_at (area_cell (whole_map (), i))[PART_NW]]);
    g_assert_cmpstr (text->str, ==, expected);
}

/* The pictures are what Tiled 1.8.2's terrain brush made of the same clicks, with Ctrl held, on
 * the desert in its examples. */
static void
test_agrees_with_tiled (void)
{
    static const Cell bricks[] = { { 2, 2 }, { 3, 2 }, { 4, 2 }, { 2, 3 }, { 3, 3 },
                                   { 4, 3 }, { 2, 4 }, { 3, 4 }, { 4, 4 }, { 2, 5 },
                                   { 2, 6 }, { 5, 3 }, { 6, 3 }, { 0, 10 } };
    static const Cell cobbles[] = { { 12, 7 }, { 13, 7 }, { 13, 8 }, { 15, 0 } };

    open_project (desert_project_new (1));
    click_each (BRICK, bricks, G_N_ELEMENTS (bricks));
    click_each (SAND, &(Cell){ 4, 4 }, 1);
    click_each (COBBLES, cobbles, G_N_ELEMENTS (cobbles));
    assert_top_left_corners ("...............o"
                             "...............o"
                             "..####.........."
                             "..######........"
                             "..##..##........"
                             "..##............"
                             "..##............"
                             "..##........ooo."
                             "............ooo."
                             ".............oo."
                             "##..............");
    click_each (COBBLES, &(Cell){ 7, 3 }, 1);
    click_each (BRICK, &(Cell){ 13, 6 }, 1);
    assert_top_left_corners ("...............o"
                             "...............o"
                             "..####.........."
                             "..####.oo......."
                             "..##...oo......."
                             "..##............"
                             "..##.........##."
                             "..##.........##."
                             "................"
                             ".............oo."
                             "##..............");
}

#define ISLAND "7 5 5 5 8/3 2 2 2 4/3 2 2 2 4/3 2 2 2 4/9 6 6 6 10/"

static void
paint_island (void)
{
    open_project (empty_project_new ("scroller", 1));
    painter_choose_terrain (painter, LAND);
    drag (&rectangle_tool, (Cell){ 2, 2 }, (Cell){ 4, 4 });
}

static void
test_island (void)
{
    paint_island ();
    assert_tiles ((Area){ 1, 1, 5, 5 }, ISLAND);
    drag (&eraser_tool, (Cell){ 5, 5 }, (Cell){ 5, 5 });
    assert_tiles ((Area){ 3, 3, 3, 3 }, "2 2 4/2 14 10/6 10 0/");
    document_undo (document);
    assert_tiles ((Area){ 1, 1, 5, 5 }, ISLAND);
    document_undo (document);
    g_assert_false (document_is_modified (document));
}

static void
test_roads (void)
{
    paint_island ();
    painter_choose_terrain (painter, ROAD);
    drag (&line_tool, (Cell){ 2, 3 }, (Cell){ 4, 3 });
    g_assert_cmpuint (painter->n_unmatched, ==, 2); /* the tileset has no road's end */
    drag (&line_tool, (Cell){ 3, 2 }, (Cell){ 3, 4 });
    assert_tiles ((Area){ 2, 2, 3, 3 }, "2 19 2/20 21 20/2 19 2/");
    drag (&eraser_tool, (Cell){ 3, 2 }, (Cell){ 3, 4 });
    assert_tiles ((Area){ 2, 2, 3, 3 }, "2 2 2/20 2 20/2 2 2/");

    paint_island ();
    painter_choose_terrain (painter, ROAD);
    drag (&outline_tool, (Cell){ 2, 2 }, (Cell){ 4, 4 });
    assert_tiles ((Area){ 2, 2, 3, 3 }, "27 20 28/19 2 19/17 20 23/");
    g_assert_cmpuint (painter->n_unmatched, ==, 0);
}

static void
test_pond (void)
{
    open_project (empty_project_new ("dungeon", 1));
    painter_choose_terrain (painter, 1);
    drag (&line_tool, (Cell){ 2, 4 }, (Cell){ 6, 4 });
    drag (&line_tool, (Cell){ 4, 2 }, (Cell){ 4, 6 });
    assert_tiles ((Area){ 1, 1, 7, 7 }, "0 0 26 22 27 0 0/0 0 24 4 25 0 0/26 22 18 4 11 22 27/"
                                        "24 4 4 4 4 4 25/28 23 31 4 30 23 29/"
                                        "0 0 24 4 25 0 0/0 0 28 23 29 0 0/");
}

static void
test_variants (void)
{
    g_autoptr (Level) before = NULL;
    guint counts[17] = { 0 };

    open_project (complete_project_new (BY_CORNERS));
    painter_choose_terrain (painter, 1);
    drag (&fill_tool, (Cell){ 0, 0 }, (Cell){ 0, 0 });
    before = level_ref (level_at (0));
    for (gsize i = 0; i < level_area (before); i++)
        counts[before->tiles[i]]++;
    g_assert_cmpfloat_with_epsilon ((double) counts[16] / level_area (before), 0.25, 0.1);
    drag (&eraser_tool, (Cell){ 5, 5 }, (Cell){ 5, 5 });
    for (int i = 0; i < (int) level_area (before); i++)
        g_assert_cmpint (
            before->tiles[i] != level_at (0)->tiles[i], ==,
            area_contains ((Area){ 4, 4, 3, 3 }, area_cell (level_bounds (before), i)));
    drag (&brush_tool, (Cell){ 5, 5 }, (Cell){ 5, 5 });
    drag (&brush_tool, (Cell){ 4, 4 }, (Cell){ 6, 6 });
    g_assert_true (level_equal (before, level_at (0)));

    painter_choose_terrain (painter, 2);
    drag (&fill_tool, (Cell){ 0, 0 }, (Cell){ 0, 0 });
    for (gsize i = 0; i < level_area (before); i++)
        g_assert_cmpuint (level_at (0)->tiles[i], ==, 0);
}

static void
test_others_are_left_alone (void)
{
    Project *project = complete_project_new (BY_CORNERS);

    level_set (project_edit_level (project, 0), 0, (Cell){ 1, 1 }, 30);
    project_edit_level (project, 1)->room.map = 77;
    open_project (project);
    painter_choose_terrain (painter, 1);
    drag (&line_tool, (Cell){ 2, 1 }, (Cell){ 15, 1 });
    assert_tiles ((Area){ 1, 1, 1, 1 }, "30/");
    g_assert_cmpuint (level_get (level_at (1), 0, (Cell){ 0, 1 }), ==, 0);

    /* A terrain with no edge tiles changes only what it covers. */
    open_project (empty_project_new ("dungeon", 1));
    painter_choose_terrain (painter, 3);
    drag (&outline_tool, (Cell){ 0, 0 }, (Cell){ 2, 2 });
    g_assert_cmpuint (painter->n_unmatched, ==, 0);
    g_assert_cmpuint (parts_at ((Cell){ 2, 1 })[PART_NE], ==, 3);
    assert_tiles ((Area){ 1, 1, 1, 1 }, "0/");
    assert_tiles ((Area){ 3, 0, 1, 4 }, "0/0/0/0/");
}

static void
test_flips_and_turns (void)
{
    g_autoptr (Level) before = NULL;

    paint_island ();
    drag (&brush_tool, (Cell){ 5, 2 }, (Cell){ 5, 2 });
    before = level_ref (level_at (0));
    painter_select (painter, (Area){ 0, 0, 7, 6 });
    for (guint i = 0; i < 4; i++) {
        g_assert_true (painter_turn (painter));
        assert_edges_match (BY_CORNERS);
        g_assert_cmpint (level_equal (before, level_at (0)), ==, i == 3);
    }
    for (guint i = 0; i < 4; i++) {
        painter_flip (painter, i % 2 ? AXIS_LEFT_RIGHT : AXIS_UP_DOWN);
        assert_edges_match (BY_CORNERS);
        g_assert_cmpint (level_equal (before, level_at (0)), ==, i == 3);
    }
    drag (&pick_tool, (Cell){ 1, 1 }, (Cell){ 2, 2 });
    painter_flip (painter, AXIS_UP_DOWN);
    painter->mirror = AXIS_LEFT_RIGHT;
    drag (&brush_tool, (Cell){ 0, 8 }, (Cell){ 0, 8 });
    assert_tiles ((Area){ 0, 8, 7, 2 }, "3 2 0 0 0 2 4/9 6 0 0 0 6 10/");
    painter_select (painter, level_bounds (before));
    g_assert_false (painter_turn (painter));
}

static void
test_learning (void)
{
    g_autoptr (Project) project = empty_project_new ("scroller", 1);
    const Terrains known = project->definitions->terrains;
    g_autoptr (GError) error = NULL;
    g_autoptr (Stamp) patch = NULL;
    g_autoptr (Stamp) sea = NULL;
    guint land;

    paint_island ();
    drag (&brush_tool, (Cell){ 1, 3 }, (Cell){ 5, 3 });
    drag (&brush_tool, (Cell){ 3, 1 }, (Cell){ 3, 5 });
    patch = stamp_take (level_at (0), 0, (Area){ 0, 0, 7, 7 });
    sea = stamp_take (level_at (0), 0, (Area){ 0, 9, 4, 4 });
    memset (project_edit_terrains (project), 0, sizeof (Terrains));
    g_assert_cmpuint (project_learn_terrain (project, sea, &error), ==, NO_TERRAIN);
    g_assert_nonnull (error);
    land = project_learn_terrain (project, patch, NULL);
    g_assert_cmpuint (project->definitions->terrains.count, ==, 2);
    for (guint tile = 2; tile <= 14; tile++)
        for (TilePart part = 0; part < N_TILE_PARTS; part++)
            g_assert_cmpint (project->definitions->terrains.tiles[tile].parts[part] == land, ==,
                             known.tiles[tile].parts[part] == LAND);
}

static const Schema *
find_schema (const char *key, const Shape *shape)
{
    return &game_find (key, NULL)->schema;
}

static void
test_saving (void)
{
    g_autoptr (Project) project = complete_project_new (BY_SIDES);
    Record *map = record_new (&named_maps);

    project_insert_member (project, map);
    project_add_tileset (project, map->id);
    for (guint n_left = 2; n_left-- > 0;) {
        g_autoptr (Project) before = project_copy (project);
        g_autoptr (GBytes) bytes = NULL;
        g_autoptr (Project) again = NULL;

        terrains_remove (project_edit_terrains (project), 1);
        g_assert_false (project_equal (before, project));
        bytes = project_to_bytes (project);
        again = project_from_bytes (bytes, find_schema, &(guint){ 0 }, NULL);
        g_assert_true (project_equal (project, again));
        g_assert_cmpuint (again->definitions->terrains.count, ==, 2);
        project_use_tileset (again, map->id);
        g_assert_cmpuint (again->definitions->terrains.count, ==, n_left);
    }
}

static void
test_mistakes_in_a_file (void)
{
    static const char *const cases[][2] = {
        { "{\"tile\": 32, \"at\": \"ne\"}", "31" },
        { "{\"at\": \"ne\"}", "tile" },
        { "{\"tile\": 1, \"at\": \"n\"}", "ne se sw nw" },
        { "{\"tile\": 1, \"at\": \"ne\", \"weight\": 101}", "100" },
        { "{\"tile\": 1, \"at\": \"ne\"}, {\"tile\": 1, \"at\": \"se ne\"}", "marked twice" },
        { "]}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {\"tiles\": [", "12 terrains" },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (Project) project = empty_project_new ("scroller", 0);
        g_autofree char *text =
            g_strdup_printf ("{\"tilespool\": 2, \"terrains\": [{\"tiles\": [%s]}]}", cases[i][0]);
        g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
        g_autoptr (GError) error = NULL;

        g_assert_false (project_read_settings (project, bytes, find_schema, &error));
        g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/terrains/any-strokes-match", test_any_strokes_match);
    g_test_add_func ("/terrains/agrees-with-tiled", test_agrees_with_tiled);
    g_test_add_func ("/terrains/island", test_island);
    g_test_add_func ("/terrains/roads", test_roads);
    g_test_add_func ("/terrains/pond", test_pond);
    g_test_add_func ("/terrains/variants", test_variants);
    g_test_add_func ("/terrains/others-are-left-alone", test_others_are_left_alone);
    g_test_add_func ("/terrains/flips-and-turns", test_flips_and_turns);
    g_test_add_func ("/terrains/learning", test_learning);
    g_test_add_func ("/terrains/saving", test_saving);
    g_test_add_func ("/terrains/mistakes-in-a-file", test_mistakes_in_a_file);
    return g_test_run ();
}
