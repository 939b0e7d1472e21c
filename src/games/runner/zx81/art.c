#include "games/runner/zx81/art.h"

#include "games/art/pixel-art.h"
#include "games/art/sheet-pixels.h"
#include "games/runner/a5200/sheets.h"
#include "games/runner/rules.h"
#include "games/runner/zx81/screens.h"
#include "games/words/story-sheets.h"
#include "machines/zx81/charset.h"

#include <glib/gi18n-lib.h>

#define TILE(n_frames) CHARACTERS (1, 1, n_frames), GROUP_TILES
#define FIGURE(n_frames) CHARACTERS (1, 1, n_frames), GROUP_SPRITES
#define FROM(sheet, ...)                                                                           \
    .twin = &(const Twin)                                                                          \
    {                                                                                              \
        { ART_A5200, sheet },                                                                      \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define LEFT(frame) ((frame) | TWIN_MIRRORED)

static const SheetKind sheets[] = {
    [GLYPHS_EMPTY] = { "empty", N_ ("Empty"), TILE (1) },
    [GLYPHS_BLOCK] = { "block", N_ ("Block"), TILE (1), FROM (SHEET_BLOCK, 0) },
    [GLYPHS_BRICK] = { "brick", N_ ("Brick"), TILE (1), FROM (SHEET_BRICK, 0) },
    [GLYPHS_ROPE] = { "rope", N_ ("Rope"), TILE (1), FROM (SHEET_ROPE, 0) },
    [GLYPHS_LADDER] = { "ladder", N_ ("Ladder"), TILE (1), FROM (SHEET_LADDER, 0) },
    [GLYPHS_GOLD] = { "gold", N_ ("Gold"), TILE (1), FROM (SHEET_GOLD, 0) },
    [GLYPHS_CRUMBLING] = { "crumbling", N_ ("Brick being dug"), TILE (3),
                           FROM (SHEET_CRUMBLING, 0, 1, 2) },
    [GLYPHS_CLOSING] = { "closing", N_ ("Hole closing"), TILE (2), FROM (SHEET_HOLE, 1, 2) },
    [GLYPHS_PLAYER_STAND] = { "player-stand", N_ ("Player standing"), FIGURE (1),
                              FROM (SHEET_PLAYER_STANDING, 0) },
    [GLYPHS_PLAYER_LEFT] = { "player-left", N_ ("Player running left"), FIGURE (2),
                             FROM (SHEET_PLAYER_RUNNING, LEFT (0), LEFT (2)) },
    [GLYPHS_PLAYER_RIGHT] = { "player-right", N_ ("Player running right"), FIGURE (2),
                              FROM (SHEET_PLAYER_RUNNING, 0, 2) },
    [GLYPHS_PLAYER_CLIMB] = { "player-climb", N_ ("Player climbing"), FIGURE (2),
                              FROM (SHEET_PLAYER_CLIMBING, 0, 2) },
    [GLYPHS_PLAYER_HANG] = { "player-hang", N_ ("Player on a rope"), FIGURE (2),
                             FROM (SHEET_PLAYER_HANGING, 0, 2) },
    [GLYPHS_PLAYER_FALL] = { "player-fall", N_ ("Player falling"), FIGURE (1),
                             FROM (SHEET_PLAYER_FALLING, 0) },
    [GLYPHS_PLAYER_DIG] = { "player-dig", N_ ("Player digging left and right"), FIGURE (2),
                            FROM (SHEET_PLAYER_DIGGING, LEFT (0), 0),
                            .frame_names = (const char *const[]){ N_ ("Left"), N_ ("Right") } },
    [GLYPHS_PLAYER_DYING] = { "player-dying", N_ ("Player caught"), FIGURE (2),
                              FROM (SHEET_PLAYER_DYING, 0, 3) },
    [GLYPHS_GUARD_RUN] = { "guard-run", N_ ("Guard running"), FIGURE (2),
                           FROM (SHEET_GUARD_RUNNING, 0, 2) },
    [GLYPHS_GUARD_CLIMB] = { "guard-climb", N_ ("Guard climbing"), FIGURE (2),
                             FROM (SHEET_GUARD_CLIMBING, 0, 2) },
    [GLYPHS_GUARD_HANG] = { "guard-hang", N_ ("Guard on a rope"), FIGURE (2),
                            FROM (SHEET_GUARD_HANGING, 0, 2) },
    [GLYPHS_GUARD_FALL] = { "guard-fall", N_ ("Guard falling or trapped"), FIGURE (2),
                            FROM (SHEET_GUARD_FALLING, 0, 1) },
    [GLYPHS_GUARD_HATCHING] = { "guard-hatching", N_ ("Guard returning"), FIGURE (2),
                                FROM (SHEET_GUARD_HATCHING, 1, 3) },
    [GLYPHS_TITLE] = { "title", N_ ("Title screen"), CHARACTERS (ZX81_COLUMNS, ZX81_ROWS, 1),
                       GROUP_TITLE, FROM (SHEET_TITLE, 0), .screen = &runner_zx81_title },
    [N_GLYPH_SHEETS] = ZX81_STORY_SHEETS (N_SHEETS),
};

const ArtKind runner_zx81_art = { "zx81", sheets, G_N_ELEMENTS (sheets), "runner/zx81/art.json" };

DEFINE_PIXEL_ART (runner_pixel_art, runner_zx81_art)

static const guint8 sheet_of_tile[N_RUNNER_TILES] = {
    [TILE_EMPTY] = GLYPHS_EMPTY,
    [TILE_BLOCK] = GLYPHS_BLOCK,
    [TILE_BRICK] = GLYPHS_BRICK,
    [TILE_FALSE_BRICK] = GLYPHS_BRICK,
    [TILE_ROPE] = GLYPHS_ROPE,
    [TILE_LADDER] = GLYPHS_LADDER,
    [TILE_ESCAPE_LADDER] = GLYPHS_LADDER,
    [TILE_GOLD] = GLYPHS_GOLD,
    [TILE_GUARD] = GLYPHS_GUARD_RUN,
    [TILE_PLAYER] = GLYPHS_PLAYER_STAND,
};

guint8
runner_zx81_tile_character (const Art *art, guint8 tile)
{
    return *art_frame (art, sheet_of_tile[tile], 0);
}

void
runner_zx81_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels)
{
    sheet_draw_pixels (art, sheet_of_tile[tile], 0, FALSE, ZX81_GLYPH_SIZE, ZX81_GLYPH_SIZE,
                       pixels);
}
