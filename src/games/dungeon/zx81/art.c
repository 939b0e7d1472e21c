#include "games/dungeon/zx81/art.h"

#include "games/art/pixel-art.h"
#include "games/dungeon/zx81/screens.h"
#include "games/words/story-sheets.h"

/* clang-format off */
#define CELL(sheet, n_frames, group) CHARACTERS (CELL_CHARACTERS, CELL_CHARACTERS, n_frames), group, \
    .twin = &(const Twin){ { ART_A5200, sheet }, IN_ORDER }
#define SCENERY(sheet, group) CELL (sheet, 1, group)
#define FIGURE(sheet, n_frames, colour) CELL (sheet, n_frames, GROUP_SPRITES)
#define TILE(n) { "tile-" #n, N_ ("Tile"), SCENERY (DUNGEON_SHEET_FIRST_TILE + (n), GROUP_TILES), OF_ROOM_TILE (n) }
#define MONSTER(n) { "monster-" #n, N_ ("Monster"), FIGURE (DUNGEON_SHEET_FIRST_MONSTER + (n), WALKING_FRAMES, 0), OF_MONSTER (n) }
#define TWIN_OF_THING(sheet) .twin = &(const Twin){ { ART_A5200, DUNGEON_SHEET_FIRST_THING + (sheet) }, IN_ORDER }
#define THING(constant, key, name) { key, name, CHARACTERS (CELL_CHARACTERS, CELL_CHARACTERS, 1), GROUP_THINGS, TWIN_OF_THING (THING_SHEET_ ## constant) },
#define ARROW CHARACTERS (CELL_CHARACTERS, CELL_CHARACTERS, SWORD_FRAMES), GROUP_THINGS, TWIN_OF_THING (THING_SHEET_ARROW)
#define GIANT(n) CHARACTERS (GIANT_CELLS * CELL_CHARACTERS, GIANT_CELLS * CELL_CHARACTERS, WALKING_FRAMES), GROUP_THINGS, \
    TWIN_OF_THING (THING_SHEET_FIRST_GIANT + (n))
/* clang-format on */

static const SheetKind sheets[] = {
    DUNGEON_COMMON_SHEETS,
    [DUNGEON_SHEET_TITLE] = { "title", N_ ("Title screen"), CHARACTERS (ZX81_COLUMNS, ZX81_ROWS, 1),
                              GROUP_TITLE,
                              .twin = &(const Twin){ { ART_A5200, DUNGEON_SHEET_TITLE } },
                              .screen = &dungeon_zx81_title },
    [DUNGEON_GLYPHS_SHOT] = { "shot", N_ ("Shot"), CHARACTERS (1, 1, 2), GROUP_SPRITES },
    [DUNGEON_GLYPHS_BOOMERANG] = { "boomerang", N_ ("Boomerang"), CHARACTERS (1, 1, 2),
                                   GROUP_SPRITES },
    DUNGEON_THING_SHEETS,
    ZX81_STORY_SHEETS (DUNGEON_SHEET_FIRST_THING + N_THING_SHEETS),
};

const ArtKind dungeon_zx81_art = { "zx81", sheets, G_N_ELEMENTS (sheets), "dungeon/zx81/art.json" };

DEFINE_PIXEL_ART (dungeon_pixel_art, dungeon_zx81_art)

void
dungeon_zx81_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels)
{
    dungeon_draw_tile (art, layer, tile, CELL_DOTS, CELL_DOTS, pixels);
}
