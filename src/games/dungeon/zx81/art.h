/* The dungeon's ZX81 art. A space in a sprite shows the scenery behind it. */
#pragma once

#include "games/dungeon/sheets.h"
#include "machines/zx81/charset.h"

#define CELL_CHARACTERS 2
#define CELL_DOTS (CELL_CHARACTERS * ZX81_GLYPH_SIZE)

void dungeon_zx81_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels);
