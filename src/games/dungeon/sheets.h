/* The sheets that both machines' art begins with. They are in the same order, so that each can be
 * derived from its twin on the other machine. Each machine's own sheets follow. */
#pragma once

#include "games/art/sheet-rows.h"
#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules.h"

#include <glib/gi18n-lib.h>

#define WALKING_FRAMES 2
#define HERO_FRAMES (4 * WALKING_FRAMES) /* a pair for each direction, from north */
#define SWORD_FRAMES 4                   /* one for each direction */

/* Those from the first tile to the last item are a cell of scenery each, in the order of
 * dungeon_picture() and then of the ITEM_ numbers. */
enum {
    DUNGEON_SHEET_FIRST_TILE,
    DUNGEON_SHEET_LOCKED = PICTURE_LOCKED,
    DUNGEON_SHEET_SHUT = PICTURE_SHUT,
    DUNGEON_SHEET_KEY,
    DUNGEON_SHEET_HEART,
    DUNGEON_SHEET_CONTAINER,
    DUNGEON_SHEET_FIRST_MONSTER,
    DUNGEON_SHEET_HERO = DUNGEON_SHEET_FIRST_MONSTER + DUNGEON_MONSTER_TYPES,
    DUNGEON_SHEET_SWORD,
    DUNGEON_SHEET_PUFF,
    DUNGEON_SHEET_TITLE,
    N_DUNGEON_COMMON_SHEETS
};

/* clang-format off */
#define OF_ROOM_TILE(n) .owner = (&(const TileId){ ROOM_LAYER_TILES, n })
#define OF_MONSTER(n) .owner = (&(const TileId){ ROOM_LAYER_OBJECTS, OBJECT_BOSS + (n) })
#define IN_ORDER { 0, 1, 2, 3, 4, 5, 6, 7 }

/* A machine defines TILE, MONSTER, SCENERY (sheet, group) and FIGURE (sheet, frames, colour). */
#define DUNGEON_COMMON_SHEETS \
    FOR_0_TO_31 (TILE), \
    { "locked", N_ ("Locked door"), SCENERY (DUNGEON_SHEET_LOCKED, GROUP_TILES) }, \
    { "shut", N_ ("Shut door"), SCENERY (DUNGEON_SHEET_SHUT, GROUP_TILES) }, \
    { "key", N_ ("Key"), SCENERY (DUNGEON_SHEET_KEY, GROUP_SPRITES) }, \
    { "heart", N_ ("Heart"), SCENERY (DUNGEON_SHEET_HEART, GROUP_SPRITES) }, \
    { "container", N_ ("One more heart"), SCENERY (DUNGEON_SHEET_CONTAINER, GROUP_SPRITES) }, \
    FOR_0_TO_11 (MONSTER), \
    { "hero", N_ ("Hero"), FIGURE (DUNGEON_SHEET_HERO, HERO_FRAMES, 0) }, \
    { "sword", N_ ("Sword"), FIGURE (DUNGEON_SHEET_SWORD, SWORD_FRAMES, 1) }, \
    { "puff", N_ ("Puff of smoke"), FIGURE (DUNGEON_SHEET_PUFF, WALKING_FRAMES, 2) }
/* clang-format on */

/* As an Engine's draw_tile, for a cell of @width by @height pixels. */
void dungeon_draw_tile (const Art *art, guint layer, guint8 tile, guint width, guint height,
                        guint32 *pixels);
