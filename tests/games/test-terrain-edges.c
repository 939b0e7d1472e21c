/* Drawing a terrain's edges from the tiles on either side. */
#include "games/art/art-edit.h"
#include "games/art/terrain-edges.h"
#include "games/game.h"

#define FIRST_TERRAIN 1
#define LETTER_A 0x26

static SheetId
sheet_of (const Project *project, ArtSet set, guint tile)
{
    return schema_sheet_of_tile (project->schema, set, (TileId){ 0, tile });
}

static void
fill_tile (Project *project, ArtSet set, guint tile, guint8 value)
{
    const SheetId id = sheet_of (project, set, tile);
    const gsize size = sheet_frame_size (schema_sheet (project->schema, id));
    g_autofree guint8 *values = memset (g_malloc (size), value, size);

    art_edit_draw (project, id, values);
}

/* The ground is 0, and the terrain is one other value. */
static Project *
project_new_with_edges (const char *kind, ArtSet set)
{
    Project *project = game_new_project (game_find (kind, NULL), "Test");

    fill_tile (project, set, 0, 0);
    fill_tile (project, set, terrains_find_emblem (&project->definitions->terrains, FIRST_TERRAIN),
               set == ART_ZX81 ? LETTER_A : 1);
    g_assert_cmpuint (terrain_count_drawable_edges (project, FIRST_TERRAIN), ==, 12);
    terrain_draw_edges (project, set, FIRST_TERRAIN);
    return project;
}

/* Each half of a tile's border shows its own corner, so tiles that may meet have no seam. */
static void
assert_border_follows_corners (const Project *project, ArtSet set, guint tile)
{
    static const TilePart corners[2][2] = { { PART_NW, PART_NE }, { PART_SW, PART_SE } };
    const SheetId id = sheet_of (project, set, tile);
    const SheetKind *kind = schema_sheet (project->schema, id);
    const guint8 *values = art_frame (project_art (project, set), id.sheet, 0);

    for (guint i = 0; i < sheet_frame_size (kind); i++) {
        const guint x = i % kind->width, y = i / kind->width;
        const TilePart corner = corners[2 * y >= kind->height][2 * x >= kind->width];

        if ((x == 0 || y == 0 || x + 1 == kind->width || y + 1 == kind->height) &&
            2 * y + 1 != kind->height)
            g_assert_cmpint (values[i] != 0, ==,
                             project->definitions->terrains.tiles[tile].parts[corner] ==
                                 FIRST_TERRAIN);
    }
}

static void
test_edges_meet (gconstpointer kind)
{
    for (ArtSet set = 0; set < N_STOCK_ART_SETS; set++) {
        g_autoptr (Project) project = project_new_with_edges (kind, set);

        for (guint tile = 1; tile < project->schema->layers[0].n_tiles; tile++) {
            const guint count =
                tile_marks_count (&project->definitions->terrains.tiles[tile], FIRST_TERRAIN);

            if (count > 0 && count < 4) {
                assert_border_follows_corners (project, set, tile);
                g_assert_cmpint (art_edit_origin (project, sheet_of (project, !set, tile)), ==,
                                 ORIGIN_DERIVED);
            } else if (tile !=
                       terrains_find_emblem (&project->definitions->terrains, FIRST_TERRAIN)) {
                g_assert_cmpint (art_edit_origin (project, sheet_of (project, set, tile)), ==,
                                 ORIGIN_DEFAULT);
            }
        }
    }
}

static void
test_a_shore_moves_with_the_sea (void)
{
    g_autoptr (Project) project = project_new_with_edges ("scroller", ART_A5200);
    const guint west_shore = 3;

    art_edit_set_n_frames (project, 0, 2);
    terrain_draw_edges (project, ART_A5200, FIRST_TERRAIN);
    g_assert_cmpuint (art_edit_n_frames (project, sheet_of (project, ART_A5200, west_shore)), ==,
                      2);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/terrain-edges/meet/scroller", "scroller", test_edges_meet);
    g_test_add_data_func ("/terrain-edges/meet/dungeon", "dungeon", test_edges_meet);
    g_test_add_func ("/terrain-edges/a-shore-moves-with-the-sea", test_a_shore_moves_with_the_sea);
    return g_test_run ();
}
