#include "games/scroller/a5200/sheets.h"

#include "games/engines/a5200/sheet-kinds.h"
#include "games/scroller/zx81/art.h"
#include "games/words/story-sheets.h"

#define BACKGROUND N_ ("Background"), SCROLLER_SHEET_SCENERY_COLORS, 0

static const Ink scenery_inks[] = { FIELD_INKS (SCROLLER_SHEET_SCENERY_COLORS) };
static const Ink text_inks[] = { { BACKGROUND },
                                 { N_ ("Scenery 3"), SCROLLER_SHEET_SCENERY_COLORS, 3 } };
static const Ink ship_colours[] = {
    { N_ ("Ship"), SCROLLER_SHEET_SHIP_COLORS, 0 },
    { N_ ("Explosion"), SCROLLER_SHEET_SHIP_COLORS, 1 },
};

/* clang-format off */
#define ENEMY_COLOUR(n) { N_ ("Enemy"), SCROLLER_SHEET_ENEMY_COLORS, n, OF_ENEMY (n) }
#define FROM(sheet, ink) &(const Twin){ { ART_ZX81, sheet }, { 0, 1, 2, 3 }, ink }
#define SPRITE(sheet, ...) SPRITE_PIXELS, SPRITE_LINES, SPRITE_FRAMES, 1, MEDIUM_PIXELS, GROUP_SPRITES, \
    (const Ink[]){ { BACKGROUND }, __VA_ARGS__ }, FROM (sheet, 1)
#define TILE(n) { "tile-" #n, N_ ("Tile"), TILE_PIXELS, TILE_LINES, 1, 3, MEDIUM_PIXELS, GROUP_TILES, \
    scenery_inks, FROM (SCROLLER_SHEET_FIRST_TILE + (n), 1), OF_TILE (n) }
#define ENEMY(n) { "enemy-" #n, N_ ("Enemy"), SPRITE (SCROLLER_SHEET_FIRST_ENEMY + (n), ENEMY_COLOUR (n)), OF_ENEMY (n) }
/* clang-format on */

static const Ink enemy_colours[SCROLLER_ENEMY_TYPES] = { FOR_0_TO_30 (ENEMY_COLOUR) };

static const SheetKind sheets[] = {
    FOR_0_TO_31 (TILE),
    FOR_0_TO_30 (ENEMY),
    [SCROLLER_SHEET_SHIP] = { "ship", N_ ("Ship"),
                              SPRITE (SCROLLER_SHEET_SHIP,
                                      { N_ ("Ship"), SCROLLER_SHEET_SHIP_COLORS, 0 }) },
    [SCROLLER_SHEET_EXPLOSION] = { "explosion", N_ ("Explosion"),
                                   SPRITE (SCROLLER_SHEET_EXPLOSION,
                                           { N_ ("Explosion"), SCROLLER_SHEET_SHIP_COLORS, 1 }) },
    [SCROLLER_SHEET_TITLE] = { "title", N_ ("Title screen"), TITLE_SCREEN (scenery_inks),
                               FROM (SCROLLER_SHEET_TITLE, 3), &scroller_a5200_title },
    [SCROLLER_SHEET_SCENERY_COLORS] = { "scenery-colors", N_ ("Scenery colours"),
                                        COLORS (4, scenery_inks) },
    [SCROLLER_SHEET_SHIP_COLORS] = { "ship-colors", N_ ("Ship’s colours"),
                                     COLORS (2, ship_colours) },
    [SCROLLER_SHEET_ENEMY_COLORS] = { "enemy-colors", N_ ("Enemies’ colours"),
                                      COLORS (SCROLLER_ENEMY_TYPES, enemy_colours) },
    [SCROLLER_SHEET_LETTERS] = LETTERING_SHEETS (text_inks),
    [SCROLLER_SHEET_SIGHT] = { "sight", N_ ("Bomb sight"), SPRITE_PIXELS, SPRITE_LINES,
                               SPRITE_FRAMES, 1, MEDIUM_PIXELS, GROUP_THINGS,
                               (const Ink[]){ { BACKGROUND },
                                              { N_ ("Ship"), SCROLLER_SHEET_SHIP_COLORS, 0 } },
                               .frame_names =
                                   (const char *const[]){ N_ ("Bomb sight"), N_ ("Bomb") } },
    [N_SCROLLER_5200_SHEETS] = A5200_STORY_SHEETS (scenery_inks, N_SCROLLER_GLYPH_SHEETS),
};

const ArtKind scroller_a5200_art = { "5200", sheets, G_N_ELEMENTS (sheets),
                                     "scroller/a5200/art.json", A5200_LETTERING_DEFAULTS };

static const BandColour band_colours[] = { FIELD_BAND_COLOURS (SCROLLER_SHEET_SCENERY_COLORS) };

const BandKind scroller_a5200_bands = { ART_A5200, band_colours, G_N_ELEMENTS (band_colours) };

void
scroller_a5200_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels)
{
    scroller_draw_tile (art, layer, tile, TILE_PIXELS, TILE_LINES, pixels);
}
