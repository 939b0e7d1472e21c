/* The scroller's ZX81 art. A space in a sprite shows the terrain behind it. */
#pragma once

#include "games/scroller/sheets.h"

#define TILE_COLUMNS 4
#define TILE_ROWS 3
#define SPRITE_CHARACTERS 3

enum {
    SCROLLER_GLYPHS_SHOT = N_SCROLLER_COMMON_SHEETS,
    SCROLLER_GLYPHS_BULLET,
    SCROLLER_GLYPHS_SIGHT, /* this and the rest are only in a deep game */
    SCROLLER_GLYPHS_BOMB,
    SCROLLER_GLYPHS_ARMOUR,
    SCROLLER_GLYPHS_HEALTH_BAR,
    N_SCROLLER_GLYPH_SHEETS
};

void scroller_zx81_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels);
