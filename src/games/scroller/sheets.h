/* The sheets that both machines' art begins with, in the same order, so that each is the other's
 * twin. Each machine's own follow. */
#pragma once

#include "games/scroller/rules.h"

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

#define FOR_0_TO_30(ROW)                                                                           \
    ROW (0), ROW (1), ROW (2), ROW (3), ROW (4), ROW (5), ROW (6), ROW (7), ROW (8), ROW (9),      \
        ROW (10), ROW (11), ROW (12), ROW (13), ROW (14), ROW (15), ROW (16), ROW (17), ROW (18),  \
        ROW (19), ROW (20), ROW (21), ROW (22), ROW (23), ROW (24), ROW (25), ROW (26), ROW (27),  \
        ROW (28), ROW (29), ROW (30)
