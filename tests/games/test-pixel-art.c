/* The art for a ZX81 with add-ons: deriving it, drawing on it, and keeping it in the file. */
#include "games/art/art-edit.h"
#include "games/art/art-stroke.h"
#include "games/art/pixel-art.h"
#include "games/game.h"
#include "machines/zx81/chroma.h"
#include "project/collections.h"
#include "project/project-json.h"
#include "project/rooms.h"
#include "project/tilesets.h"
#include "support/art.h"

#define PIXELS(key) sheet_by_key (project->schema, ART_ZX81_PIXELS, key)
#define A5200(key) sheet_by_key (project->schema, ART_A5200, key)
#define SIDE 8

#define A5200_RED 0x34
#define A5200_GREEN 0xC6

enum {
    BLUE = 1,
    RED = 2,
    GREEN = 4,
    BRIGHT_CYAN = 13,
};

static Project *
new_project (const char *game)
{
    return game_new_project (game_find (game, NULL), "Title");
}

static gsize
size_of (const Project *project, SheetId id)
{
    return sheet_size (schema_sheet (project->schema, id));
}

static void
fill (Project *project, SheetId id, guint8 value)
{
    g_autofree guint8 *values = g_malloc (size_of (project, id));

    memset (values, value, size_of (project, id));
    art_edit_draw (project, id, values);
}

static void
put (Project *project, SheetId id, guint index, guint8 value)
{
    g_autofree guint8 *values = project_dup_sheet (project, id);

    values[index] = value;
    art_edit_draw (project, id, values);
}

/* A bit for each value that is in the sheet. */
static guint
values_in (const Project *project, SheetId id)
{
    g_autofree guint8 *values = project_dup_sheet (project, id);
    guint found = 0;

    for (gsize i = 0; i < size_of (project, id); i++)
        found |= 1U << values[i];
    return found;
}

static void
assert_is_all_of_hue (const Project *project, SheetId id, guint hue)
{
    const guint found = values_in (project, id);

    g_assert_true (found == 1U << hue || found == 1U << (hue | CHROMA_BRIGHT));
}

static void
colour_ink (Project *project, SheetId id, guint ink, guint8 colour)
{
    art_edit_set_colour (project, id.art, &schema_sheet (project->schema, id)->inks[ink], colour);
}

static Project *
save_and_open (const Project *project)
{
    g_autoptr (GBytes) saved = project_to_bytes (project);

    return game_parse_project (saved, NULL);
}

static void
test_follows_the_5200 (void)
{
    g_autoptr (Project) project = new_project ("runner");

    fill (project, A5200 ("rope"), 1);
    colour_ink (project, A5200 ("rope"), 1, A5200_RED);
    assert_is_all_of_hue (project, PIXELS ("rope"), RED);
    colour_ink (project, A5200 ("rope"), 1, A5200_GREEN);
    assert_is_all_of_hue (project, PIXELS ("rope"), GREEN);
    fill (project, A5200 ("rope"), 0);
    g_assert_cmphex (values_in (project, PIXELS ("rope")), ==, 1 << PIXEL_BLACK);
}

static void
test_edited_sheet_stays (void)
{
    g_autoptr (Project) project = new_project ("runner");

    fill (project, PIXELS ("rope"), BRIGHT_CYAN);
    g_assert_cmpint (art_edit_origin (project, A5200 ("rope")), ==, ORIGIN_DEFAULT);
    fill (project, A5200 ("rope"), 1);
    colour_ink (project, A5200 ("rope"), 1, A5200_RED);
    g_assert_cmphex (values_in (project, PIXELS ("rope")), ==, 1 << BRIGHT_CYAN);
    art_edit_revert (project, PIXELS ("rope"));
    assert_is_all_of_hue (project, PIXELS ("rope"), RED);
}

static void
assert_keeps_limits (const Schema *schema, const SheetKind *kind, const guint8 *values)
{
    const gboolean is_silhouette = pixel_art_is_silhouette (schema, kind);
    const guint n_rows = is_silhouette ? SIDE : 1;

    for (guint y = 0; y < kind->height * kind->n_frames; y += n_rows) {
        for (guint x = 0; x < kind->width; x += SIDE) {
            guint found = is_silhouette << PIXEL_CLEAR;

            for (guint i = 0; i < n_rows * SIDE; i++)
                found |= 1U << values[(y + i / SIDE) * kind->width + x + i % SIDE];
            g_assert_cmpint (__builtin_popcount (found), <=, 2);
            g_assert_false (kind->group == GROUP_TILES && found & 1 << PIXEL_CLEAR);
        }
    }
}

static Cell
random_dot (GRand *random, const SheetKind *kind)
{
    const int x = g_rand_int_range (random, 0, (int) kind->width);

    return (Cell){ x, g_rand_int_range (random, 0, (int) kind->height) };
}

static void
draw_at_random (Document *document, SheetId id, GRand *random)
{
    const SheetKind *kind = schema_sheet (document_project (document)->schema, id);
    const guint frame = g_rand_int (random) % kind->n_frames;
    Pen pen = { g_rand_int (random) % ART_TOOL_TEXT };
    g_autoptr (ArtStroke) stroke = NULL;
    g_autofree guint8 *values = NULL;

    pen.value = g_rand_int (random) % CHROMA_COLOURS;
    stroke = art_stroke_new (document, id, frame, pen, random_dot (random, kind));
    art_stroke_move (stroke, random_dot (random, kind));
    if (g_rand_boolean (random)) {
        values = project_dup_sheet (document_project (document), id);
        drawing_shift (&(Drawing){ kind, values }, (Cell){ 1, 1 });
        art_edit_draw (document_edit (document), id, values);
    }
    document_commit (document);
}

static void
test_limits (gconstpointer game)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Document) document = document_new_draft (game_new_sample (game), "");
    g_autoptr (Art) derived = project_dup_art (document_project (document), ART_ZX81_PIXELS);
    const Schema *schema = document_project (document)->schema;

    for (SheetId id = { ART_ZX81_PIXELS }; id.sheet < derived->kind->n_sheets; id.sheet++) {
        assert_keeps_limits (schema, schema_sheet (schema, id), art_frame (derived, id.sheet, 0));
        for (guint i = 0; i < 6; i++) {
            const Art *stored;

            draw_at_random (document, id, random);
            stored = project_art (document_project (document), id.art);
            if (!art_is_composed (stored, id.sheet))
                assert_keeps_limits (schema, schema_sheet (schema, id),
                                     art_frame (stored, id.sheet, 0));
        }
    }
}

/* As a merge of two people's rows can leave it. */
static void
test_file_that_breaks_the_limits (void)
{
    g_autoptr (Project) project = new_project ("runner");
    const SheetId id = PIXELS ("player-stand");
    g_autoptr (Project) opened = NULL;
    g_autofree guint8 *values = NULL;

    fill (project, id, RED);
    art_set (project_edit_art (project, id.art), id.sheet, 0, 0, 0, BLUE);
    opened = save_and_open (project);
    values = project_dup_sheet (opened, id);
    assert_keeps_limits (project->schema, schema_sheet (project->schema, id), values);
}

static void
test_newest_colour_wins (void)
{
    g_autoptr (Project) project = new_project ("runner");
    const SheetId tile = PIXELS ("brick"), figure = PIXELS ("player-stand");
    g_autofree guint8 *values = NULL;

    fill (project, tile, RED);
    put (project, tile, 0, BLUE);
    put (project, tile, SIDE, BRIGHT_CYAN);
    put (project, tile, 7, GREEN);
    values = project_dup_sheet (project, tile);
    g_assert_cmpuint (values[7], ==, GREEN);
    g_assert_cmphex (values_in (project, tile), ==, 1 << RED | 1 << GREEN | 1 << BRIGHT_CYAN);

    fill (project, figure, RED);
    put (project, figure, 0, PIXEL_CLEAR);
    put (project, figure, SIDE * SIDE - 1, GREEN);
    g_assert_cmphex (values_in (project, figure), ==, 1 << PIXEL_CLEAR | 1 << GREEN);
}

static gboolean
is_saved (const Project *project)
{
    g_autoptr (GBytes) saved = project_to_bytes (project);

    return g_strstr_len (g_bytes_get_data (saved, NULL), (gssize) g_bytes_get_size (saved),
                         "\"zx81-add-ons\"") != NULL;
}

static void
test_saved_only_once_drawn_on (void)
{
    g_autoptr (Project) project = new_project ("runner");
    g_autoptr (Project) opened = NULL;
    g_autofree guint8 *derived = NULL;

    fill (project, A5200 ("rope"), 1);
    derived = project_dup_sheet (project, PIXELS ("rope"));
    art_edit_draw (project, PIXELS ("rope"), derived);
    g_assert_false (is_saved (project));

    fill (project, PIXELS ("player-stand"), PIXEL_CLEAR);
    g_assert_true (is_saved (project));
    opened = save_and_open (project);
    g_assert_true (project_equal (opened, project));
    g_assert_cmphex (values_in (opened, PIXELS ("player-stand")), ==, 1 << PIXEL_CLEAR);

    art_edit_revert (project, PIXELS ("player-stand"));
    g_assert_false (is_saved (project));
}

static SheetId
sheet_of_tile (const Project *project, ArtSet set, guint tile)
{
    return schema_sheet_of_tile (project->schema, set, (TileId){ 0, tile });
}

static void
test_each_tileset_keeps_its_own (void)
{
    g_autoptr (Project) project = new_project ("dungeon");
    const SheetId first = sheet_of_tile (project, ART_ZX81_PIXELS, 1);
    const SheetId second = sheet_of_tile (project, ART_ZX81_PIXELS, 2);
    const guint derived = values_in (project, first);
    const Id map = project_add_member (project, &named_maps, "Cave", NULL);
    g_autoptr (Project) opened = NULL;

    project_use_tileset (project, map);
    fill (project, second, BRIGHT_CYAN);
    project_use_tileset (project, NO_ID);
    fill (project, first, BLUE);

    opened = save_and_open (project);
    g_assert_true (project_equal (opened, project));
    g_assert_cmphex (values_in (opened, first), ==, 1 << BLUE);
    g_assert_cmpint (art_edit_origin (opened, second), ==, ORIGIN_DEFAULT);
    project_use_tileset (opened, map);
    g_assert_cmphex (values_in (opened, first), ==, derived);
    g_assert_cmphex (values_in (opened, second), ==, 1 << BRIGHT_CYAN);
}

static void
test_copying_a_tile (void)
{
    g_autoptr (Project) project = new_project ("dungeon");
    const guint derived = values_in (project, sheet_of_tile (project, ART_ZX81_PIXELS, 2));
    g_autoptr (Project) source = NULL;

    fill (project, sheet_of_tile (project, ART_ZX81_PIXELS, 1), BRIGHT_CYAN);
    source = project_copy (project);
    art_edit_copy_tile (project, (TileId){ 0, 2 }, source, (TileId){ 0, 1 });
    art_edit_copy_tile (project, (TileId){ 0, 1 }, source, (TileId){ 0, 2 });
    g_assert_cmphex (values_in (project, sheet_of_tile (project, ART_ZX81_PIXELS, 2)), ==,
                     1 << BRIGHT_CYAN);
    g_assert_cmphex (values_in (project, sheet_of_tile (project, ART_ZX81_PIXELS, 1)), ==, derived);
    g_assert_cmpint (art_edit_origin (project, sheet_of_tile (project, ART_ZX81_PIXELS, 1)), ==,
                     ORIGIN_DEFAULT);
}

static gboolean
tiles_look_the_same (const Engine *engine, const Art *art, guint a, guint b)
{
    const gsize n_pixels = (gsize) engine->cell_width * engine->cell_height;
    g_autofree guint32 *pixels = g_new0 (guint32, 2 * n_pixels);

    engine->draw_tile (art, 0, a, pixels);
    engine->draw_tile (art, 0, b, pixels + n_pixels);
    return memcmp (pixels, pixels + n_pixels, n_pixels * sizeof *pixels) == 0;
}

/* A sprite is coloured apart from the scenery, and a hidden tile is meant to look like another. */
static gboolean
is_scenery (const Schema *schema, guint tile)
{
    return layer_kind_is_defined (schema->layers, tile) ||
           (schema->layers[0].tiles[tile].sheet && !schema->layers[0].tiles[tile].hidden);
}

static void
test_tiles_stay_different (gconstpointer data)
{
    const Game *game = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (2);
    g_autoptr (Project) project = game_new_sample (game);
    const SheetId colours = { ART_A5200, game->schema.bands->colours->sheet };

    for (guint round = 0; round < 40; round++) {
        g_autoptr (Art) art = project_dup_art (project, ART_ZX81_PIXELS);
        g_autofree guint8 *values = project_dup_sheet (project, colours);

        for (guint a = 0; a < game->schema.layers[0].n_tiles; a++)
            for (guint b = 0; b < a; b++)
                if (is_scenery (&game->schema, a) && is_scenery (&game->schema, b) &&
                    tiles_look_the_same (game->engines[TARGET_ZX81], art, a, b) &&
                    !tiles_look_the_same (game->engines[TARGET_A5200],
                                          project_art (project, ART_A5200), a, b))
                    g_error ("tiles %u and %u look the same in colours %02X %02X %02X %02X", a, b,
                             values[0], values[1], values[2], values[3]);
        for (gsize i = 0; i < size_of (project, colours); i++)
            values[i] = g_rand_int (random) & 0xFE;
        art_edit_draw (project, colours, values);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/pixel-art/following", test_follows_the_5200);
    g_test_add_func ("/pixel-art/edited", test_edited_sheet_stays);
    g_test_add_func ("/pixel-art/broken-limits", test_file_that_breaks_the_limits);
    g_test_add_func ("/pixel-art/newest-colour", test_newest_colour_wins);
    g_test_add_func ("/pixel-art/saving", test_saved_only_once_drawn_on);
    g_test_add_func ("/pixel-art/tilesets", test_each_tileset_keeps_its_own);
    g_test_add_func ("/pixel-art/copying", test_copying_a_tile);
    for (const Game *const *game = game_list (); *game; game++) {
        g_autofree char *limits = g_strconcat ("/pixel-art/limits/", (*game)->schema.key, NULL);
        g_autofree char *tiles = g_strconcat ("/pixel-art/tiles/", (*game)->schema.key, NULL);

        g_test_add_data_func (limits, *game, test_limits);
        g_test_add_data_func (tiles, *game, test_tiles_stay_different);
    }
    return g_test_run ();
}
