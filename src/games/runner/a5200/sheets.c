#include "games/runner/a5200/sheets.h"

#include "games/engines/a5200/sheet-kinds.h"
#include "games/runner/a5200/parameters.h"
#include "games/runner/zx81/art.h"
#include "games/words/story-sheets.h"

#include <glib/gi18n-lib.h>

#define BACKGROUND N_ ("Background"), SHEET_SCENERY_COLORS, INK_BACKGROUND

static const Ink scenery_inks[] = {
    { BACKGROUND },
    { N_ ("Brick"), SHEET_SCENERY_COLORS, INK_BRICK },
    { N_ ("Steel"), SHEET_SCENERY_COLORS, INK_STEEL },
    { N_ ("Gold"), SHEET_SCENERY_COLORS, INK_GOLD },
};
static const Ink player_inks[] = { { BACKGROUND }, { N_ ("Player"), SHEET_PLAYER_COLOR } };
static const Ink guard_inks[] = { { BACKGROUND }, { N_ ("Guards"), SHEET_GUARD_COLOR } };
static const Ink text_inks[] = { { BACKGROUND }, { N_ ("Gold"), SHEET_SCENERY_COLORS, INK_GOLD } };

/* Each is a SheetKind's fields from the width to the inks. */
#define SCENERY(frames) CELL_WIDTH, CELL_HEIGHT, frames, 3, MEDIUM_PIXELS, GROUP_TILES, scenery_inks
#define FIGURE(width, frames) width, CELL_HEIGHT, frames, 1, MEDIUM_PIXELS, GROUP_SPRITES
#define PLAYER(frames) FIGURE (PLAYER_WIDTH, frames), player_inks
#define GUARD(frames) FIGURE (GUARD_WIDTH, frames), guard_inks

#define FROM(sheet, ink, ...)                                                                      \
    &(const Twin)                                                                                  \
    {                                                                                              \
        { ART_ZX81, sheet }, { __VA_ARGS__ }, ink                                                  \
    }

static const SheetKind sheets[] = {
    [SHEET_SCENERY_COLORS] = { "scenery-colors", N_ ("Scenery colours"), COLORS (4, scenery_inks) },
    [SHEET_PLAYER_COLOR] = { "player-color", N_ ("Player’s colour"), COLORS (1, player_inks + 1) },
    [SHEET_GUARD_COLOR] = { "guard-color", N_ ("Guards’ colour"), COLORS (1, guard_inks + 1) },

    [SHEET_BLOCK] = { "block", N_ ("Block"), SCENERY (1), FROM (GLYPHS_BLOCK, INK_STEEL, 0) },
    [SHEET_BRICK] = { "brick", N_ ("Brick"), SCENERY (1), FROM (GLYPHS_BRICK, INK_BRICK, 0) },
    [SHEET_CRUMBLING] = { "crumbling", N_ ("Brick being dug"), SCENERY (3),
                          FROM (GLYPHS_CRUMBLING, INK_BRICK, 0, 1, 2) },
    [SHEET_HOLE] = { "hole", N_ ("Hole, open and closing"), SCENERY (3),
                     FROM (GLYPHS_CLOSING, INK_BRICK, TWIN_NO_FRAME, 0, 1),
                     .frame_names = (const char *const[]){ N_ ("Just dug"), N_ ("Closing"),
                                                           N_ ("Nearly shut") } },
    [SHEET_ROPE] = { "rope", N_ ("Rope"), SCENERY (1), FROM (GLYPHS_ROPE, INK_GOLD, 0) },
    [SHEET_LADDER] = { "ladder", N_ ("Ladder"), SCENERY (1), FROM (GLYPHS_LADDER, INK_STEEL, 0) },
    [SHEET_GOLD] = { "gold", N_ ("Gold"), SCENERY (1), FROM (GLYPHS_GOLD, INK_GOLD, 0) },
    [SHEET_WALL] = { "wall", N_ ("Side wall"), SCENERY (1) },

    [SHEET_PLAYER_STANDING] = { "player-standing", N_ ("Player standing"), PLAYER (1),
                                FROM (GLYPHS_PLAYER_STAND, 1, 0) },
    [SHEET_PLAYER_RUNNING] = { "player-running", N_ ("Player running"), PLAYER (MOVING_FRAMES),
                               FROM (GLYPHS_PLAYER_RIGHT, 1, 0, 0, 1, 1) },
    [SHEET_PLAYER_CLIMBING] = { "player-climbing", N_ ("Player climbing"), PLAYER (MOVING_FRAMES),
                                FROM (GLYPHS_PLAYER_CLIMB, 1, 0, 0, 1, 1) },
    [SHEET_PLAYER_HANGING] = { "player-hanging", N_ ("Player on a rope"), PLAYER (MOVING_FRAMES),
                               FROM (GLYPHS_PLAYER_HANG, 1, 0, 0, 1, 1) },
    [SHEET_PLAYER_FALLING] = { "player-falling", N_ ("Player falling"), PLAYER (SIMPLE_FRAMES),
                               FROM (GLYPHS_PLAYER_FALL, 1, 0, 0) },
    [SHEET_PLAYER_DIGGING] = { "player-digging", N_ ("Player digging"), PLAYER (SIMPLE_FRAMES),
                               FROM (GLYPHS_PLAYER_DIG, 1, 1, 1) },
    [SHEET_PLAYER_DYING] = { "player-dying", N_ ("Player caught"), PLAYER (DYING_FRAMES),
                             FROM (GLYPHS_PLAYER_DYING, 1, 0, 0, 0, 1, 1, 1) },
    [SHEET_PLAYER_CHEERING] = { "player-cheering", N_ ("Player cheering"), PLAYER (SIMPLE_FRAMES),
                                FROM (GLYPHS_PLAYER_STAND, 1, 0, 0) },

    [SHEET_GUARD_STANDING] = { "guard-standing", N_ ("Guard standing"), GUARD (1),
                               FROM (GLYPHS_GUARD_RUN, 1, 0) },
    [SHEET_GUARD_RUNNING] = { "guard-running", N_ ("Guard running"), GUARD (MOVING_FRAMES),
                              FROM (GLYPHS_GUARD_RUN, 1, 0, 0, 1, 1) },
    [SHEET_GUARD_CLIMBING] = { "guard-climbing", N_ ("Guard climbing"), GUARD (MOVING_FRAMES),
                               FROM (GLYPHS_GUARD_CLIMB, 1, 0, 0, 1, 1) },
    [SHEET_GUARD_HANGING] = { "guard-hanging", N_ ("Guard on a rope"), GUARD (MOVING_FRAMES),
                              FROM (GLYPHS_GUARD_HANG, 1, 0, 0, 1, 1) },
    [SHEET_GUARD_FALLING] = { "guard-falling", N_ ("Guard falling"), GUARD (SIMPLE_FRAMES),
                              FROM (GLYPHS_GUARD_FALL, 1, 0, 1) },
    [SHEET_GUARD_TRAPPED] = { "guard-trapped", N_ ("Guard in a hole"), GUARD (SIMPLE_FRAMES),
                              FROM (GLYPHS_GUARD_FALL, 1, 0, 1) },
    [SHEET_GUARD_HATCHING] = { "guard-hatching", N_ ("Guard hatching"), GUARD (HATCHING_FRAMES),
                               FROM (GLYPHS_GUARD_HATCHING, 1, 0, 0, 1, 1) },

    [SHEET_LETTERS] = LETTERING_SHEETS (text_inks),

    [SHEET_TITLE] = { "title", N_ ("Title screen"), TITLE_SCREEN (scenery_inks),
                      FROM (GLYPHS_TITLE, INK_GOLD, 0), &runner_a5200_title },
    [N_SHEETS] = A5200_STORY_SHEETS (scenery_inks, N_GLYPH_SHEETS),
};

const ArtKind runner_a5200_art = {
    .key = "5200",
    .sheets = sheets,
    .n_sheets = G_N_ELEMENTS (sheets),
    .defaults = "runner/a5200/art.json",
    .shared_defaults = A5200_LETTERING_DEFAULTS,
};

static const guint8 blank_cell[CELL_WIDTH * CELL_HEIGHT];

static const struct {
    Sheet sheet;
    guint frame;
} looks[] = {
    [TERRAIN_GOLD] = { SHEET_GOLD },
    [TERRAIN_GOLD_ON_HIDDEN_LADDER] = { SHEET_GOLD },
    [TERRAIN_ROPE] = { SHEET_ROPE },
    [TERRAIN_LADDER] = { SHEET_LADDER },
    [TERRAIN_HOLE] = { SHEET_HOLE, 0 },
    [TERRAIN_HOLE_CLOSING] = { SHEET_HOLE, 1 },
    [TERRAIN_HOLE_NEARLY_SHUT] = { SHEET_HOLE, 2 },
    [TERRAIN_FALSE_BRICK] = { SHEET_BRICK },
    [TERRAIN_BLOCK] = { SHEET_BLOCK },
    [TERRAIN_BRICK] = { SHEET_BRICK },
    [TERRAIN_BRICK_CHIPPED] = { SHEET_CRUMBLING, 0 },
    [TERRAIN_BRICK_HALF_DUG] = { SHEET_CRUMBLING, 1 },
    [TERRAIN_BRICK_NEARLY_DUG] = { SHEET_CRUMBLING, 2 },
    [TILE_WALL] = { SHEET_WALL },
};

Sheet
runner_a5200_terrain_sheet (guint terrain)
{
    return terrain < TERRAIN_GOLD ? SHEET_BRICK : looks[terrain].sheet;
}

const guint8 *
runner_a5200_terrain_pixels (const Art *art, guint terrain)
{
    if (terrain < TERRAIN_GOLD)
        return blank_cell;
    return art_frame (art, looks[terrain].sheet, looks[terrain].frame);
}

const guint8 *
runner_a5200_tile_pixels (const Art *art, guint8 tile)
{
    static const guint8 shown_as[N_RUNNER_TILES] = {
        [TILE_BLOCK] = TERRAIN_BLOCK,       [TILE_BRICK] = TERRAIN_BRICK,
        [TILE_FALSE_BRICK] = TERRAIN_BRICK, [TILE_ROPE] = TERRAIN_ROPE,
        [TILE_LADDER] = TERRAIN_LADDER,     [TILE_ESCAPE_LADDER] = TERRAIN_LADDER,
        [TILE_GOLD] = TERRAIN_GOLD,
    };

    return runner_a5200_terrain_pixels (art, shown_as[tile]);
}
