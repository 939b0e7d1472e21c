/* The dungeon's 5200 art: scenery in ANTIC 4's four colours, and sprites of one colour each. */
#pragma once

#include "games/dungeon/sheets.h"

#define CELL_PIXELS 8
#define CELL_LINES 16

enum {
    DUNGEON_SHEET_SCENERY_COLORS = N_DUNGEON_COMMON_SHEETS,
    DUNGEON_SHEET_HERO_COLORS, /* the hero's, the sword's, then a puff's */
    DUNGEON_SHEET_MONSTER_COLORS,
    DUNGEON_SHEET_LETTERS,
    DUNGEON_SHEET_DIGITS,
    DUNGEON_SHEET_MARKS,
    N_DUNGEON_5200_SHEETS
};

extern const ScreenKind dungeon_a5200_title;

void dungeon_a5200_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels);
