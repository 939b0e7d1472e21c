#include "games/map/sheets.h"

#include "games/art/pixel-art.h"
#include "games/art/sheet-pixels.h"
#include "games/engines/a5200/sheet-kinds.h"
#include "games/map/default-tiles.h"
#include "machines/a5200/palette.h"
#include "machines/zx81/charset.h"

#define N_INKS 4
#define ZX81_CODE_BITS 0xBF

/* Everything that describes the art of one size, number and mode of tiles. */
typedef struct {
    ArtKind kinds[N_ART_SETS];
    BandKind bands;
    BandColour band_colours[N_INKS];
    Ink inks[N_INKS];
    Ink figure_inks[2];
} MapArt;

guint
map_sheet (const Schema *schema, MapSheet sheet)
{
    return schema->shape->n_tiles + sheet;
}

guint
map_character_pixels (ScreenMode mode)
{
    return mode == SCREEN_ANTIC_2 ? 8 : 4;
}

static const Twin *
twin_new (ArtSet art, guint sheet, guint8 ink)
{
    return g_memdup2 (&(Twin){ { art, sheet }, { 0, 1, 2, 3 }, ink }, sizeof (Twin));
}

static guint
count_inks (const Shape *shape)
{
    return shape->mode == SCREEN_ANTIC_2 ? 2 : N_INKS;
}

/* ANTIC 2 has one ink, which stands for all three where art is converted. */
static void
describe_colours (MapArt *art, const Shape *shape)
{
    const guint colours = shape->n_tiles + MAP_SHEET_COLOURS;
    const BandColour band_colours[] = { FIELD_BAND_COLOURS (colours) };
    const Ink inks[] = { FIELD_INKS (colours) };

    for (guint i = 0; i < N_INKS; i++) {
        art->band_colours[i] = band_colours[i];
        art->inks[i] = inks[MIN (i, count_inks (shape) - 1)];
        art->inks[i].has_background_hue = i > 0 && shape->mode == SCREEN_ANTIC_2;
    }
    art->bands = (BandKind){ ART_A5200, art->band_colours, count_inks (shape) };
    art->figure_inks[0] = inks[0];
    art->figure_inks[1] = (Ink){ N_ ("Figure"), shape->n_tiles + MAP_SHEET_FIGURE_COLOUR, 0 };
}

static void
describe_tile (const MapArt *art, const Shape *shape, guint tile, SheetKind *zx81, SheetKind *a5200)
{
    static TileId owners[SHAPE_MOST_TILES];
    g_autofree char *key = g_strdup_printf ("tile-%u", tile);

    if (owners[tile].tile != tile)
        owners[tile].tile = tile;
    *zx81 = (SheetKind){ g_intern_string (key), N_ ("Tile"), shape->tile_width,
                         shape->tile_height,    1,           ZX81_CODE_BITS,
                         MEDIUM_CHARACTERS,     GROUP_TILES, .twin = twin_new (ART_A5200, tile, 0),
                         .owner = &owners[tile] };
    *a5200 = *zx81;
    a5200->width *= map_character_pixels (shape->mode);
    a5200->height *= MAP_CHARACTER_ROWS;
    a5200->value_mask = count_inks (shape) - 1;
    a5200->medium = MEDIUM_PIXELS;
    a5200->inks = art->inks;
    a5200->twin = twin_new (ART_ZX81, tile, 1);
}

static void
describe_figure (const MapArt *art, const Shape *shape, SheetKind *zx81, SheetKind *a5200)
{
    const guint sheet = shape->n_tiles + MAP_SHEET_FIGURE;

    *zx81 = (SheetKind){ "figure",
                         N_ ("Figure"),
                         MIN (shape->tile_width, MAP_FIGURE_MOST_CHARACTERS),
                         MIN (shape->tile_height, MAP_FIGURE_MOST_CHARACTERS),
                         MAP_FIGURE_FRAMES,
                         ZX81_CODE_BITS,
                         MEDIUM_CHARACTERS,
                         GROUP_SPRITES,
                         .twin = twin_new (ART_A5200, sheet, 0) };
    *a5200 = *zx81;
    a5200->width *= MAP_FIGURE_CHARACTER_PIXELS;
    a5200->height *= MAP_CHARACTER_ROWS;
    a5200->value_mask = 1;
    a5200->medium = MEDIUM_PIXELS;
    a5200->inks = art->figure_inks;
    a5200->twin = twin_new (ART_ZX81, sheet, 1);
}

static MapArt *
map_art_new (const Shape *shape)
{
    const guint n_tiles = shape->n_tiles;
    MapArt *art = g_new0 (MapArt, 1);
    SheetKind *zx81 = g_new (SheetKind, n_tiles + N_MAP_ZX81_SHEETS);
    SheetKind *a5200 = g_new (SheetKind, n_tiles + N_MAP_A5200_SHEETS);

    describe_colours (art, shape);
    for (guint tile = 0; tile < n_tiles; tile++)
        describe_tile (art, shape, tile, &zx81[tile], &a5200[tile]);
    describe_figure (art, shape, &zx81[n_tiles + MAP_SHEET_FIGURE],
                     &a5200[n_tiles + MAP_SHEET_FIGURE]);
    a5200[n_tiles + MAP_SHEET_COLOURS] = (SheetKind){ "scenery-colors", N_ ("Scenery colours"),
                                                      COLORS (count_inks (shape), art->inks) };
    a5200[n_tiles + MAP_SHEET_FIGURE_COLOUR] =
        (SheetKind){ "figure-color", N_ ("Figure’s colour"), COLORS (1, &art->figure_inks[1]) };
    art->kinds[ART_ZX81] = (ArtKind){ "zx81", zx81, n_tiles + N_MAP_ZX81_SHEETS,
                                      .draw_defaults = map_draw_default_characters };
    art->kinds[ART_A5200] = (ArtKind){ "5200", a5200, n_tiles + N_MAP_A5200_SHEETS,
                                       .draw_defaults = map_draw_default_pixels };
    pixel_art_describe (&art->kinds[ART_ZX81_PIXELS], &art->kinds[ART_ZX81]);
    return art;
}

void
map_describe_art (Schema *schema)
{
    static GHashTable *described;
    const Shape *shape = schema->shape;
    gpointer key = GUINT_TO_POINTER (shape->n_tiles << 12 | shape->mode << 8 |
                                     shape->tile_width << 4 | shape->tile_height);
    MapArt *art;

    if (!described)
        described = g_hash_table_new (NULL, NULL);
    if (!(art = g_hash_table_lookup (described, key))) {
        art = map_art_new (shape);
        g_hash_table_insert (described, key, art);
    }
    for (ArtSet set = 0; set < N_ART_SETS; set++)
        schema->art[set] = &art->kinds[set];
    schema->bands = &art->bands;
}

static void
draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels)
{
    const SheetKind *kind = art->kind->sheets;
    const guint scale = kind->medium == MEDIUM_CHARACTERS ? ZX81_GLYPH_SIZE : 1;

    if (layer == MAP_LAYER_TILES)
        sheet_draw_pixels (art, tile, 0, FALSE, kind->width * scale, kind->height * scale, pixels);
    else
        memset (pixels, 0, sizeof *pixels * sheet_frame_size (kind) * scale * scale);
}

void
map_fit_engine (Engine *engine, ArtSet art, const Shape *shape)
{
    const gboolean is_atari = art == ART_A5200;

    engine->cell_width =
        shape->tile_width * (is_atari ? map_character_pixels (shape->mode) : ZX81_GLYPH_SIZE);
    engine->cell_height = shape->tile_height * MAP_CHARACTER_ROWS;
    /* ANTIC 5's pixels are twice as wide as ANTIC 2's, and twice as tall too. */
    engine->pixel_aspect =
        is_atari ? A5200_PIXEL_ASPECT * (shape->mode == SCREEN_ANTIC_4 ? 2 : 1) : 1;
    engine->draw_tile = draw_tile;
}
