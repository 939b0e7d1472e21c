#include "games/map/default-tiles.h"

#include "games/map/sheets.h"
#include "machines/zx81/charset.h"

#include <glib/gi18n-lib.h>

#define ROWS MAP_CHARACTER_ROWS
#define INK_SAND 2

/* After these come the water, and then a shore for each mix of wet corners. */
#define TILE_WATER 16
#define N_SHORES 14

enum {
    WET_NW = 1 << 0,
    WET_NE = 1 << 1,
    WET_SW = 1 << 2,
    WET_SE = 1 << 3,
};

/* A picture has a digit for each pixel, and a space after each row. A tile with no large picture is
 * a texture, which repeats. */
typedef struct {
    const char *name;
    gboolean blocks;
    guint8 code;
    guint8 large_codes[4];
    const char *small; /* 4 by 8, in ANTIC 4's inks */
    const char *sharp; /* 8 by 8, for ANTIC 2 */
    const char *large; /* 8 by 16, or NULL */
} DefaultTile;

/* clang-format off */
static const DefaultTile tiles[TILE_WATER + 1] = {
    { NC_ ("map tiles 0", "Ground"), FALSE, 0x00, { 0x00, 0x00, 0x00, 0x00 },
      ".... .... .... .... .... .... .... ....",
      "........ ........ ........ ........ ........ ........ ........ ........" },
    { NC_ ("map tiles 1", "Wall"), TRUE, 0x08, { 0x08, 0x08, 0x08, 0x08 },
      "222. 222. 222. .... 2.22 2.22 2.22 ....",
      "1111111. 1111111. 1111111. ........ 111.1111 111.1111 111.1111 ........" },
    { NC_ ("map tiles 2", "Grass"), FALSE, 0x0B, { 0x0B, 0x00, 0x00, 0x0B },
      ".... 1... 1... .... .... ..1. ..1. ....",
      "........ 1.1..... .1...... ........ ........ ....1.1. .....1.. ........" },
    { NC_ ("map tiles 3", "Tree"), TRUE, 0x97, { 0x88, 0x88, 0x85, 0x05 },
      ".1.. 111. 111. 111. 111. .2.. .2.. ....",
      "..111... .11.11.. 1111111. 11.1111. .11111.. ...1.... ..111... ........",
      "...11... ..1111.. .111111. .11.111. 11111111 1111.111 1.111111 11111.11 "
      "111.1111 .111111. ..1111.. ...22... ...22... ...22... ..2222.. ........" },
    { NC_ ("map tiles 4", "Rock"), TRUE, 0x89, { 0x87, 0x04, 0x81, 0x88 },
      ".... .... .22. .222 2222 22.2 2222 ....",
      "........ ...11... ..1111.. .11.111. .1.1111. 11111.11 11111111 ........",
      "........ ........ ........ ...22... ..2222.. ..22222. .222.22. .22222.2 "
      "2222222. 22.22222 2222.222 222222.2 .22222.. 11222211 .1....1. ........" },
    { NC_ ("map tiles 5", "Path"), FALSE, 0x1B, { 0x1B, 0x00, 0x00, 0x1B },
      "2... .... ..2. .... .2.. .... ...2 ....",
      "1....... ....1... ........ ..1...1. ........ 1....... .....1.. ........" },
    { NC_ ("map tiles 6", "Ladder"), FALSE, 0x2D, { 0x2D, 0x2D, 0x2D, 0x2D },
      "2..2 2222 2..2 2..2 2..2 2222 2..2 2..2",
      ".1....1. .111111. .1....1. .1....1. .1....1. .111111. .1....1. .1....1.",
      ".2....2. .222222. .2....2. .2....2. .2....2. .222222. .2....2. .2....2. "
      ".2....2. .222222. .2....2. .2....2. .2....2. .222222. .2....2. .2....2." },
    { NC_ ("map tiles 7", "Door"), FALSE, 0xA9, { 0x07, 0x84, 0x05, 0x85 },
      "2222 2..2 2..2 2..2 2..2 2..2 2..2 2..2",
      "11111111 11....11 1......1 1......1 1....1.1 1......1 1......1 1......1",
      "22222222 222..222 22....22 2..33..2 2.3333.2 2.3333.2 2.3333.2 2.3333.2 "
      "2.3333.2 2.33.3.2 2.3333.2 2.3333.2 2.3333.2 2.3333.2 2.3333.2 2.3333.2" },
    { NC_ ("map tiles 8", "Fence"), TRUE, 0x15, { 0x15, 0x15, 0x2E, 0x2E },
      ".... .2.. 2222 .2.. .2.. 2222 .2.. ....",
      "........ .1...1.. 11111111 .1...1.. .1...1.. 11111111 .1...1.. ........" },
    { NC_ ("map tiles 9", "Flowers"), FALSE, 0x17, { 0x17, 0x00, 0x0B, 0x17 },
      ".... .3.. 323. .3.. .1.. .11. .1.. ....",
      "........ ..1..... .1.1.... ..1...1. ..1..1.1 ......1. ......1. ........" },
    { NC_ ("map tiles 10", "Bridge"), FALSE, 0x14, { 0x14, 0x14, 0x14, 0x14 },
      "2222 .... 2.2. 2.2. 2.2. 2.2. .... 2222",
      "11111111 ........ 1.1.1.1. 1.1.1.1. 1.1.1.1. 1.1.1.1. ........ 11111111" },
    { NC_ ("map tiles 11", "Crate"), TRUE, 0xBD, { 0xBD, 0xBD, 0xBD, 0xBD },
      "2222 2..2 22.2 22.2 2.22 2.22 2..2 2222",
      "11111111 11....11 1.1..1.1 1..11..1 1..11..1 1.1..1.1 11....11 11111111",
      "22222222 22222222 2......2 22....22 22....22 2.2..2.2 2.2..2.2 2..22..2 "
      "2..22..2 2.2..2.2 2.2..2.2 22....22 22....22 2......2 22222222 22222222" },
    { NC_ ("map tiles 12", "Roof"), TRUE, 0x98, { 0x98, 0x98, 0x98, 0x98 },
      "3333 3333 3.33 .... 3333 3333 333. ....",
      "1..11..1 ..11..11 .11..11. 11..11.. 1..11..1 ..11..11 .11..11. 11..11.." },
    { NC_ ("map tiles 13", "Window"), TRUE, 0x95, { 0x07, 0x84, 0x82, 0x81 },
      "2222 2332 2332 2222 2332 2332 2222 ....",
      "1111111. 1..1..1. 1..1..1. 1111111. 1..1..1. 1..1..1. 1111111. ........",
      "222.222. 222.222. 2......2 ..3333.. 2.3333.2 2.3333.2 2.3333.2 ........ "
      "2.3333.2 2.3333.2 2.3333.2 ..3333.. 2......2 22222222 2.222.22 ........" },
    { NC_ ("map tiles 14", "Hedge"), TRUE, 0x8B, { 0x8B, 0x88, 0x88, 0x8B },
      "1111 1.11 1111 111. 1111 .111 1111 11.1",
      "1.111.11 111.111. .111.111 11.111.1 1.111.11 111.111. .111.111 11.111.1" },
    { NC_ ("map tiles 15", "Gem"), FALSE, 0x0D, { 0x18, 0x04, 0x02, 0x18 },
      ".... .3.. 323. 333. 333. .3.. .... ....",
      "........ ..1111.. .1.1111. 11111111 .111111. ..1111.. ...11... ........",
      "........ ........ ........ ..3333.. .323333. .223333. 33333333 33333333 "
      ".333333. .333333. ..3333.. ..3333.. ...33... ........ ........ ........" },
    { NC_ ("map tiles 16", "Water"), TRUE, 0x80, { 0x80, 0x80, 0x80, 0x80 },
      "3333 3333 3..3 3333 3333 3333 .33. 3333",
      "11111111 1..11111 .11.1111 11111111 11111111 11111..1 1111.11. 11111111" },
};

static const char *const small_figure[MAP_FIGURE_FRAMES] = {
    ".11. .11. .... 1111 .11. .11. 1..1 1..1",
    ".11. .11. .... 1111 .11. .11. .11. .11.",
};

static const char *const large_figure[MAP_FIGURE_FRAMES] = {
    "..1111.. ..1111.. ..1111.. ...11... .111111. 11111111 1.1111.1 1.1111.1 "
    "1.1111.1 ..1111.. ..1111.. .11..11. .11..11. .11..11. .11..11. 111..111",
    "..1111.. ..1111.. ..1111.. ...11... .111111. .111111. .111111. .111111. "
    ".111111. ..1111.. ..1111.. ..1111.. ..1111.. ..1111.. ..1111.. .111111.",
};
/* clang-format on */

static const guint8 figure_code = 0xB4; /* an inverse O */
static const guint8 large_figure_codes[MAP_FIGURE_FRAMES][4] = { { 0x81, 0x82, 0x06, 0x86 },
                                                                 { 0x81, 0x82, 0x85, 0x05 } };
static const guint8 colours[] = { 0x00, 0xC6, 0x2A, 0x86 };
static const guint8 sharp_colours[] = { 0x92, 0x0C };
static const guint8 figure_colour = 0x0E;

static guint
count_tiles (const Art *art)
{
    return art_kind_find_sheet (art->kind, "figure") - MAP_SHEET_FIGURE;
}

static guint8
pixel_of (const char *picture, guint width, guint x, guint y)
{
    const char digit = picture[y * (width + 1) + x];

    return digit == '.' ? 0 : digit - '0';
}

/* How wet a point of a shore is, from 0 to 1. @x and @y are fractions of the tile. Shores that
 * adjoin agree along their common side, which depends only on its two corners. */
static double
measure_wetness (guint corners, double x, double y)
{
    const double north = !!(corners & WET_NW) * (1 - x) + !!(corners & WET_NE) * x;
    const double south = !!(corners & WET_SW) * (1 - x) + !!(corners & WET_SE) * x;

    return north * (1 - y) + south * y;
}

static gboolean
is_wet (guint corners, double x, double y)
{
    return measure_wetness (corners, x, y) > 0.5;
}

/* The block graphic that is black where the character at @x, @y is wet. */
static guint8
find_shore_code (guint corners, const SheetKind *kind, guint x, guint y)
{
    guint quarters = 0;

    for (guint i = 0; i < 4; i++)
        quarters |= is_wet (corners, (2 * x + i % 2 + 0.5) / (2 * kind->width),
                            (2 * y + (i >> 1) + 0.5) / (2 * kind->height))
                    << i;
    return quarters & WET_SE ? ZX81_INVERSE | (~quarters & 0x07) : quarters;
}

static guint8
find_code (guint tile, const SheetKind *kind, guint x, guint y)
{
    if (tile > TILE_WATER)
        return find_shore_code (tile - TILE_WATER, kind, x, y);
    if (kind->width == 1 || kind->height == 1)
        return tiles[tile].code;
    if (tiles[tile].large)
        return tiles[tile].large_codes[y * 2 / kind->height * 2 + x * 2 / kind->width];
    return tiles[tile].large_codes[y % 2 * 2 + x % 2];
}

void
map_draw_default_characters (Art *art)
{
    const guint n_tiles = count_tiles (art), figure = n_tiles + MAP_SHEET_FIGURE;
    const SheetKind *kind = art->kind->sheets;

    for (guint tile = 0; tile < MIN (n_tiles, TILE_WATER + 1 + N_SHORES); tile++)
        for (guint i = 0; i < sheet_frame_size (kind); i++)
            art_set (art, tile, 0, i % kind->width, i / kind->width,
                     find_code (tile, kind, i % kind->width, i / kind->width));
    kind = &art->kind->sheets[figure];
    for (guint frame = 0; frame < MAP_FIGURE_FRAMES; frame++)
        for (guint i = 0; i < sheet_frame_size (kind); i++)
            art_set (art, figure, frame, i % kind->width, i / kind->width,
                     sheet_frame_size (kind) == 4 ? large_figure_codes[frame][i] : figure_code);
}

static guint8
find_scenery_pixel (const DefaultTile *tile, const SheetKind *kind, guint x, guint y)
{
    const gboolean is_sharp = kind->value_mask == 1;
    const guint width = is_sharp ? 8 : 4;
    const char *picture = is_sharp ? tile->sharp : tile->small;

    if (!tile->large)
        return pixel_of (picture, width, x % width, y % ROWS);
    if (kind->width == width || kind->height == ROWS)
        return pixel_of (picture, width, x * width / kind->width, y * ROWS / kind->height);
    return MIN (pixel_of (tile->large, 8, x * 8 / kind->width, y * 2 * ROWS / kind->height),
                kind->value_mask);
}

static guint8
find_pixel (guint tile, const SheetKind *kind, guint x, guint y)
{
    const double across = (x + 0.5) / kind->width, down = (y + 0.5) / kind->height;

    if (tile <= TILE_WATER)
        return find_scenery_pixel (&tiles[tile], kind, x, y);
    if (is_wet (tile - TILE_WATER, across, down))
        return find_scenery_pixel (&tiles[TILE_WATER], kind, x, y);
    if (kind->value_mask == 1)
        return 0;
    return measure_wetness (tile - TILE_WATER, across, down) > 0.3 ? INK_SAND : 0;
}

static void
draw_figure (Art *art, guint sheet)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    const guint scale = kind->width > 4 && kind->height > ROWS ? 2 : 1;

    for (guint frame = 0; frame < MAP_FIGURE_FRAMES; frame++)
        for (guint y = 0; y < kind->height; y++)
            for (guint x = 0; x < kind->width; x++)
                art_set (art, sheet, frame, x, y,
                         pixel_of ((scale == 2 ? large_figure : small_figure)[frame], 4 * scale,
                                   x * 4 * scale / kind->width, y * ROWS * scale / kind->height));
}

void
map_draw_default_pixels (Art *art)
{
    const guint n_tiles = count_tiles (art);
    const SheetKind *kind = art->kind->sheets;

    for (guint tile = 0; tile < MIN (n_tiles, TILE_WATER + 1 + N_SHORES); tile++)
        for (guint y = 0; y < kind->height; y++)
            for (guint x = 0; x < kind->width; x++)
                art_set (art, tile, 0, x, y, find_pixel (tile, kind, x, y));
    draw_figure (art, n_tiles + MAP_SHEET_FIGURE);
    art_set_sheet (art, n_tiles + MAP_SHEET_COLOURS,
                   kind->value_mask == 1 ? sharp_colours : colours);
    art_set_sheet (art, n_tiles + MAP_SHEET_FIGURE_COLOUR, &figure_colour);
}

/* The first class that blocks, or that does not; or else the first. */
static guint
find_class (const Shape *shape, gboolean blocks)
{
    for (guint i = 0; i < shape->n_classes; i++)
        if (shape->classes[i].blocks == blocks)
            return i;
    return 0;
}

static void
mark_corners (Terrains *terrains, guint tile, guint corners, guint wet, guint dry)
{
    static const TilePart parts[] = { PART_NW, PART_NE, PART_SW, PART_SE };

    for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
        terrains_mark (terrains, tile, parts[i], corners >> i & 1 ? wet : dry);
}

static void
define_terrains (Terrains *terrains)
{
    const guint ground = terrains_add (terrains, NC_ ("terrain", "Ground"), BY_CORNERS);
    const guint water = terrains_add (terrains, NC_ ("terrain", "Water"), BY_CORNERS);

    mark_corners (terrains, 0, 0, water, ground);
    mark_corners (terrains, TILE_WATER, WET_NW | WET_NE | WET_SW | WET_SE, water, ground);
    for (guint corners = 1; corners <= N_SHORES; corners++)
        mark_corners (terrains, TILE_WATER + corners, corners, water, ground);
}

void
map_define_default_tiles (Definitions *definitions)
{
    const Shape *shape = definitions->schema->shape;

    for (guint tile = 0; tile < shape->n_tiles; tile++) {
        Definition *definition = definitions_edit (definitions, MAP_LAYER_TILES, tile);
        gboolean blocks = FALSE;

        if (tile <= TILE_WATER) {
            definition_set_name (definition, tiles[tile].name);
            blocks = tiles[tile].blocks;
        } else if (tile <= TILE_WATER + N_SHORES) {
            blocks = __builtin_popcount (tile - TILE_WATER) > 2;
        }
        definition->values[MAP_TILE_PROPERTY_CLASS] = find_class (shape, blocks);
    }
    if (shape->n_tiles > TILE_WATER + N_SHORES)
        define_terrains (&definitions->terrains);
}
