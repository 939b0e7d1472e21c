/* The dungeon's 5200 art: scenery in ANTIC 4's four colours, and sprites of one colour each. */
#pragma once

#include "games/dungeon/sheets.h"

#define CELL_PIXELS 8
#define CELL_LINES 16

extern const ScreenKind dungeon_a5200_title;

void dungeon_a5200_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels);
