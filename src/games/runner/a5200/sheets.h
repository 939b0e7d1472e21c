/* The sheets of runner_a5200_art. */
#pragma once

#include "machines/a5200/runtime/lettering.h"
#include "project/art.h"

/* The figures' sheets are in the order of their frames in parameters.h. */
typedef enum {
    SHEET_SCENERY_COLORS,
    SHEET_PLAYER_COLOR,
    SHEET_GUARD_COLOR,

    SHEET_BLOCK,
    SHEET_BRICK,
    SHEET_CRUMBLING,
    SHEET_HOLE,
    SHEET_ROPE,
    SHEET_LADDER,
    SHEET_GOLD,
    SHEET_WALL,

    SHEET_PLAYER_STANDING,
    SHEET_PLAYER_RUNNING,
    SHEET_PLAYER_CLIMBING,
    SHEET_PLAYER_HANGING,
    SHEET_PLAYER_FALLING,
    SHEET_PLAYER_DIGGING,
    SHEET_PLAYER_DYING,
    SHEET_PLAYER_CHEERING,

    SHEET_GUARD_STANDING,
    SHEET_GUARD_RUNNING,
    SHEET_GUARD_CLIMBING,
    SHEET_GUARD_HANGING,
    SHEET_GUARD_FALLING,
    SHEET_GUARD_TRAPPED,
    SHEET_GUARD_HATCHING,

    SHEET_LETTERS,
    SHEET_DIGITS,
    SHEET_MARKS,

    SHEET_TITLE,
    N_SHEETS
} Sheet;

/* The scenery's pixel values, named for what the default art uses them for. */
enum {
    INK_BACKGROUND,
    INK_BRICK,
    INK_STEEL,
    INK_GOLD
};

/* A cell's pixels for a terrain or TILE_WALL, and for a level's tile with no figure in it. */
const guint8 *runner_a5200_terrain_pixels (const Art *art, guint terrain);
const guint8 *runner_a5200_tile_pixels (const Art *art, guint8 tile);

/* The sheet that those pixels are from. A blank cell has none, and gets the brick's. */
Sheet runner_a5200_terrain_sheet (guint terrain);

extern const ScreenKind runner_a5200_title;

/* Whether the title has the floor, and the room above it, for the figures to run across. */
gboolean runner_a5200_title_has_stage (const Art *art);
