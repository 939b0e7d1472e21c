/* The scroller's 5200 art: tiles in ANTIC 4's four colours, and sprites of one colour each. */
#pragma once

#include "games/scroller/sheets.h"
#include "machines/a5200/runtime/lettering.h"

#define TILE_PIXELS 16
#define TILE_LINES 24

/* A sprite is one hardware player, in the middle of its 3 by 3 characters. */
#define SPRITE_PIXELS 8
#define SPRITE_LINES 20

enum {
    SCROLLER_SHEET_SCENERY_COLORS = N_SCROLLER_COMMON_SHEETS,
    SCROLLER_SHEET_SHIP_COLORS, /* the ship's, then an explosion's */
    SCROLLER_SHEET_ENEMY_COLORS,
    SCROLLER_SHEET_LETTERS,
    SCROLLER_SHEET_DIGITS,
    SCROLLER_SHEET_MARKS,
    SCROLLER_SHEET_SIGHT,
    N_SCROLLER_5200_SHEETS
};

extern const ScreenKind scroller_a5200_title;

void scroller_a5200_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels);
