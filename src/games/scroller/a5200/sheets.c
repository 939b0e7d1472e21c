#include "games/scroller/a5200/sheets.h"

#include "games/scroller/a5200/pictures.h"
#include "machines/a5200/palette.h"

#define OPAQUE 0xFF000000
#define BACKGROUND N_ ("Background"), SCROLLER_SHEET_SCENERY_COLORS, 0

static const Ink scenery_inks[] = {
    { BACKGROUND },
    { N_ ("Scenery 1"), SCROLLER_SHEET_SCENERY_COLORS, 1 },
    { N_ ("Scenery 2"), SCROLLER_SHEET_SCENERY_COLORS, 2 },
    { N_ ("Scenery 3"), SCROLLER_SHEET_SCENERY_COLORS, 3 },
};
static const Ink ship_colours[] = {
    { N_ ("Ship"), SCROLLER_SHEET_SHIP_COLORS, 0 },
    { N_ ("Explosion"), SCROLLER_SHEET_SHIP_COLORS, 1 },
};

/* clang-format off */
#define ENEMY_COLOUR(n) { N_ ("Enemy"), SCROLLER_SHEET_ENEMY_COLORS, n, OF_ENEMY (n) }
#define COLORS(count, inks) count, 1, 1, 0xFE, MEDIUM_COLOURS, GROUP_COLOURS, inks
#define FROM(sheet, ink) &(const Twin){ { MACHINE_ZX81, sheet }, { 0, 1 }, ink }
#define SPRITE(sheet, ...) SPRITE_PIXELS, SPRITE_LINES, SPRITE_FRAMES, 1, MEDIUM_PIXELS, GROUP_FIGURES, \
    (const Ink[]){ { BACKGROUND }, __VA_ARGS__ }, FROM (sheet, 1)
#define TILE(n) { "tile-" #n, N_ ("Tile"), TILE_PIXELS, TILE_LINES, 1, 3, MEDIUM_PIXELS, GROUP_TILES, \
    scenery_inks, FROM (SCROLLER_SHEET_FIRST_TILE + (n), 1), OF_TILE (n) }
#define ENEMY(n) { "enemy-" #n, N_ ("Enemy"), SPRITE (SCROLLER_SHEET_FIRST_ENEMY + (n), ENEMY_COLOUR (n)), OF_ENEMY (n) }
#define LETTERING(width, count) width, A5200_GLYPH_HEIGHT, count, 1, MEDIUM_PIXELS, GROUP_LETTERING, \
    (const Ink[]){ { BACKGROUND }, { N_ ("Scenery 3"), SCROLLER_SHEET_SCENERY_COLORS, 3 } }
/* clang-format on */

static const Ink enemy_colours[SCROLLER_ENEMY_TYPES] = { FOR_0_TO_30 (ENEMY_COLOUR) };

static const SheetKind sheets[N_SCROLLER_5200_SHEETS] = {
    FOR_0_TO_30 (TILE),
    TILE (31),
    FOR_0_TO_30 (ENEMY),
    [SCROLLER_SHEET_SHIP] = { "ship", N_ ("Ship"),
                              SPRITE (SCROLLER_SHEET_SHIP,
                                      { N_ ("Ship"), SCROLLER_SHEET_SHIP_COLORS, 0 }) },
    [SCROLLER_SHEET_EXPLOSION] = { "explosion", N_ ("Explosion"),
                                   SPRITE (SCROLLER_SHEET_EXPLOSION,
                                           { N_ ("Explosion"), SCROLLER_SHEET_SHIP_COLORS, 1 }) },
    [SCROLLER_SHEET_TITLE] = { "title", N_ ("Title screen"), A5200_CANVAS_WIDTH,
                               A5200_CANVAS_HEIGHT, 1, 3, MEDIUM_PIXELS, GROUP_TITLE, scenery_inks,
                               FROM (SCROLLER_SHEET_TITLE, 3), &scroller_a5200_title },
    [SCROLLER_SHEET_SCENERY_COLORS] = { "scenery-colors", N_ ("Scenery colours"),
                                        COLORS (4, scenery_inks) },
    [SCROLLER_SHEET_SHIP_COLORS] = { "ship-colors", N_ ("Ship’s colours"),
                                     COLORS (2, ship_colours) },
    [SCROLLER_SHEET_ENEMY_COLORS] = { "enemy-colors", N_ ("Enemies’ colours"),
                                      COLORS (SCROLLER_ENEMY_TYPES, enemy_colours) },
    [SCROLLER_SHEET_LETTERS] = { "letters", N_ ("Letters"), LETTERING (A5200_LETTER_WIDTH, 26) },
    [SCROLLER_SHEET_DIGITS] = { "digits", N_ ("Digits"), LETTERING (A5200_DIGIT_WIDTH, 10) },
    [SCROLLER_SHEET_MARKS] = { "marks", N_ ("Punctuation"),
                               LETTERING (A5200_LETTER_WIDTH, sizeof A5200_MARKS - 1) },
};

const ArtKind scroller_a5200_art = { "5200", sheets, N_SCROLLER_5200_SHEETS,
                                     "scroller/a5200/art.json", A5200_LETTERING_DEFAULTS };

A5200Font
scroller_a5200_font (const Art *art)
{
    return (A5200Font){ art_frame (art, SCROLLER_SHEET_LETTERS, 0),
                        art_frame (art, SCROLLER_SHEET_DIGITS, 0),
                        art_frame (art, SCROLLER_SHEET_MARKS, 0) };
}

static const BandColour band_colours[] = {
    { "background", N_ ("Background"), SCROLLER_SHEET_SCENERY_COLORS, 0 },
    { "scenery-1", N_ ("Scenery 1"), SCROLLER_SHEET_SCENERY_COLORS, 1 },
    { "scenery-2", N_ ("Scenery 2"), SCROLLER_SHEET_SCENERY_COLORS, 2 },
    { "scenery-3", N_ ("Scenery 3"), SCROLLER_SHEET_SCENERY_COLORS, 3 },
};

const BandKind scroller_a5200_bands = { MACHINE_A5200, band_colours, G_N_ELEMENTS (band_colours) };

static void
draw_sheet (const Art *art, guint sheet, gboolean is_sprite, guint32 *pixels)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    const guint8 *values = art_frame (art, sheet, 0);

    pixels += (TILE_LINES - kind->height) / 2 * TILE_PIXELS + (TILE_PIXELS - kind->width) / 2;
    for (guint y = 0; y < kind->height; y++)
        for (guint x = 0; x < kind->width; x++, values++)
            if (*values || !is_sprite)
                pixels[y * TILE_PIXELS + x] =
                    OPAQUE | a5200_palette ()[art_ink_colour (art, &kind->inks[*values])];
}

void
scroller_a5200_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels)
{
    memset (pixels, 0, sizeof *pixels * TILE_PIXELS * TILE_LINES);
    if (layer == LAYER_TILES)
        draw_sheet (art, SCROLLER_SHEET_FIRST_TILE + tile, FALSE, pixels);
    else if (layer == LAYER_SPAWNS && tile > 0)
        draw_sheet (art, SCROLLER_SHEET_FIRST_ENEMY + tile - 1, TRUE, pixels);
}
