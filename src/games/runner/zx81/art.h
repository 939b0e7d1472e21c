/* The runner's ZX81 art: one character for each cell, figure and frame. */
#pragma once

#include "games/runner/runner.h"

enum {
    SHEET_EMPTY,
    SHEET_BLOCK,
    SHEET_BRICK,
    SHEET_ROPE,
    SHEET_LADDER,
    SHEET_GOLD,
    SHEET_CRUMBLING,
    SHEET_CLOSING,
    SHEET_PLAYER_STAND,
    SHEET_PLAYER_LEFT,
    SHEET_PLAYER_RIGHT,
    SHEET_PLAYER_CLIMB,
    SHEET_PLAYER_HANG,
    SHEET_PLAYER_FALL,
    SHEET_PLAYER_DIG,
    SHEET_PLAYER_DYING,
    SHEET_GUARD_RUN,
    SHEET_GUARD_CLIMB,
    SHEET_GUARD_HANG,
    SHEET_GUARD_FALL,
    SHEET_GUARD_HATCHING,
    N_SHEETS
};

/* The character for a tile standing still in a level. */
guint8 runner_zx81_tile_character (const Art *art, guint8 tile);
