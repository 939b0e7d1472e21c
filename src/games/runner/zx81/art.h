/* The runner's ZX81 art: one character for each cell, figure and frame. */
#pragma once

#include "games/runner/runner.h"

enum {
    GLYPHS_EMPTY,
    GLYPHS_BLOCK,
    GLYPHS_BRICK,
    GLYPHS_ROPE,
    GLYPHS_LADDER,
    GLYPHS_GOLD,
    GLYPHS_CRUMBLING,
    GLYPHS_CLOSING,
    GLYPHS_PLAYER_STAND,
    GLYPHS_PLAYER_LEFT,
    GLYPHS_PLAYER_RIGHT,
    GLYPHS_PLAYER_CLIMB,
    GLYPHS_PLAYER_HANG,
    GLYPHS_PLAYER_FALL,
    GLYPHS_PLAYER_DIG,
    GLYPHS_PLAYER_DYING,
    GLYPHS_GUARD_RUN,
    GLYPHS_GUARD_CLIMB,
    GLYPHS_GUARD_HANG,
    GLYPHS_GUARD_FALL,
    GLYPHS_GUARD_HATCHING,
    GLYPHS_TITLE,
    N_GLYPH_SHEETS
};

/* The character for a tile standing still in a level. */
guint8 runner_zx81_tile_character (const Art *art, guint8 tile);

void runner_zx81_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels);
