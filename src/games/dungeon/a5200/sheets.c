#include "games/dungeon/a5200/sheets.h"

#include "games/engines/a5200/sheet-kinds.h"
#include "games/words/story-sheets.h"

#define BACKGROUND N_ ("Background"), DUNGEON_SHEET_SCENERY_COLORS, 0

static const Ink scenery_inks[] = { FIELD_INKS (DUNGEON_SHEET_SCENERY_COLORS) };
static const Ink text_inks[] = { { BACKGROUND },
                                 { N_ ("Scenery 3"), DUNGEON_SHEET_SCENERY_COLORS, 3 } };
static const Ink hero_colours[] = {
    { N_ ("Hero"), DUNGEON_SHEET_HERO_COLORS, 0 },
    { N_ ("Sword"), DUNGEON_SHEET_HERO_COLORS, 1 },
    { N_ ("Puff of smoke"), DUNGEON_SHEET_HERO_COLORS, 2 },
};

/* clang-format off */
#define MONSTER_COLOUR(n) { N_ ("Monster"), DUNGEON_SHEET_MONSTER_COLORS, n, OF_MONSTER (n) }
#define IN_INK_FROM(ink, sheet) &(const Twin){ { ART_ZX81, sheet }, IN_ORDER, ink }
#define FROM(sheet) IN_INK_FROM (1, sheet)
#define SCENERY(sheet, group) CELL_PIXELS, CELL_LINES, 1, 3, MEDIUM_PIXELS, group, scenery_inks, FROM (sheet)
#define SPRITE(sheet, n_frames, ...) CELL_PIXELS, CELL_LINES, n_frames, 1, MEDIUM_PIXELS, GROUP_SPRITES, \
    (const Ink[]){ { BACKGROUND }, __VA_ARGS__ }, FROM (sheet)
#define FIGURE(sheet, n_frames, colour) SPRITE (sheet, n_frames, { N_ ("Sprite"), DUNGEON_SHEET_HERO_COLORS, colour })
#define TILE(n) { "tile-" #n, N_ ("Tile"), SCENERY (DUNGEON_SHEET_FIRST_TILE + (n), GROUP_TILES), OF_ROOM_TILE (n) }
#define MONSTER(n) { "monster-" #n, N_ ("Monster"), \
    SPRITE (DUNGEON_SHEET_FIRST_MONSTER + (n), WALKING_FRAMES, MONSTER_COLOUR (n)), OF_MONSTER (n) }
#define FROM_THING(sheet) FROM (DUNGEON_GLYPHS_FIRST_THING + (sheet))
#define THING(constant, key, name) { key, name, CELL_PIXELS, CELL_LINES, 1, 3, MEDIUM_PIXELS, GROUP_THINGS, scenery_inks, \
    IN_INK_FROM (3, DUNGEON_GLYPHS_FIRST_THING + THING_SHEET_ ## constant) },
#define ARROW CELL_PIXELS, CELL_LINES, SWORD_FRAMES, 1, MEDIUM_PIXELS, GROUP_THINGS, text_inks, FROM_THING (THING_SHEET_ARROW)
#define GIANT(n) GIANT_CELLS * CELL_PIXELS, GIANT_CELLS * CELL_LINES, WALKING_FRAMES, 1, MEDIUM_PIXELS, GROUP_THINGS, text_inks, \
    FROM_THING (THING_SHEET_FIRST_GIANT + (n))
/* clang-format on */

static const Ink monster_colours[DUNGEON_MONSTER_TYPES] = { FOR_0_TO_11 (MONSTER_COLOUR) };

static const SheetKind sheets[] = {
    DUNGEON_COMMON_SHEETS,
    [DUNGEON_SHEET_TITLE] = { "title", N_ ("Title screen"), TITLE_SCREEN (scenery_inks),
                              &(const Twin){ { ART_ZX81, DUNGEON_SHEET_TITLE }, { 0 }, 3 },
                              &dungeon_a5200_title },
    [DUNGEON_SHEET_SCENERY_COLORS] = { "scenery-colors", N_ ("Scenery colours"),
                                       COLORS (4, scenery_inks) },
    [DUNGEON_SHEET_HERO_COLORS] = { "hero-colors", N_ ("Hero’s colours"),
                                    COLORS (3, hero_colours) },
    [DUNGEON_SHEET_MONSTER_COLORS] = { "monster-colors", N_ ("Monsters’ colours"),
                                       COLORS (DUNGEON_MONSTER_TYPES, monster_colours) },
    [DUNGEON_SHEET_LETTERS] = LETTERING_SHEETS (text_inks),
    DUNGEON_THING_SHEETS,
    A5200_STORY_SHEETS (scenery_inks, DUNGEON_GLYPHS_FIRST_THING + N_THING_SHEETS),
};

const ArtKind dungeon_a5200_art = { "5200", sheets, G_N_ELEMENTS (sheets), "dungeon/a5200/art.json",
                                    A5200_LETTERING_DEFAULTS };

static const BandColour band_colours[] = { FIELD_BAND_COLOURS (DUNGEON_SHEET_SCENERY_COLORS) };

const BandKind dungeon_a5200_bands = { ART_A5200, band_colours, G_N_ELEMENTS (band_colours) };

void
dungeon_a5200_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels)
{
    dungeon_draw_tile (art, layer, tile, CELL_PIXELS, CELL_LINES, pixels);
}
