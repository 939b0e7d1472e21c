/* The sheets that both machines' art begins with. They are in the same order, so that each can be
 * derived from its twin on the other machine. Each machine's own sheets follow. */
#pragma once

#include "games/art/sheet-rows.h"
#include "games/scroller/rules.h"
#include "games/scroller/scroller.h"

#include <glib/gi18n-lib.h>

#define SPRITE_FRAMES 2

enum {
    SCROLLER_SHEET_FIRST_TILE,
    SCROLLER_SHEET_FIRST_ENEMY = SCROLLER_SHEET_FIRST_TILE + SCROLLER_TILES,
    SCROLLER_SHEET_SHIP = SCROLLER_SHEET_FIRST_ENEMY + SCROLLER_ENEMY_TYPES,
    SCROLLER_SHEET_EXPLOSION,
    SCROLLER_SHEET_TITLE,
    N_SCROLLER_COMMON_SHEETS
};

#define OF_TILE(n) .owner = (&(const TileId){ LAYER_TILES, n })
#define OF_ENEMY(n) .owner = (&(const TileId){ LAYER_SPAWNS, (n) + 1 })

/* As an Engine's draw_tile, for a cell of @width by @height pixels. */
void scroller_draw_tile (const Art *art, guint layer, guint8 tile, guint width, guint height,
                         guint32 *pixels);
