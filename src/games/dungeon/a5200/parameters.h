/* SPDX-License-Identifier: MIT-0
 *
 * What the host and the cartridge agree on. Both gcc and cc65 compile this. */
#ifndef DUNGEON_A5200_PARAMETERS_H
#define DUNGEON_A5200_PARAMETERS_H

#include "games/dungeon/rules.h"
#include "machines/a5200/runtime/field/layout.h"

/* The items' pictures are numbered after those that dungeon_picture() returns. */
#define PICTURE_OF_ITEM(item) (PICTURE_SHUT + (item))
#define N_CELL_PICTURES (PICTURE_OF_ITEM (ITEM_CONTAINER) + 1)

/* Places in the bitmap. Each half of a heart is a column. */
#define STATUS_LINE 178
#define STATUS_HEARTS_COLUMN 4
#define STATUS_KEYS_COLUMN 26
#define STATUS_LIVES_COLUMN 34
#define SLAIN_DIGITS 3

/* An adventure's message line, in pixels: the chosen item, a large boss's health, and the money. */
#define ITEM_NAME_PIXELS 62 /* with any count */
#define HEALTH_BAR_COLUMN 17
#define MONEY_LEFT 120
#define MONEY_NAME_PIXELS 26

/* A shape is a sprite that is stamped: a byte for each line. */
#define SHAPE_SIZE 16

/* A room's look is a bit for each picture that it can show, and the address of its bank's pictures.
 * Those are packed, and each unpacks to four glyphs in a part of the bitmap that is hidden. */
#define ROOM_LOOK_PICTURES 5
#define ROOM_LOOK_SIZE 7
#define PICTURE_SIZE 32
#define UNPACKED_PICTURES 0x3000

/* For each item that can be chosen: the variable that is shown beside its name or 0, and a shape.
 */
#define ITEM_LOOK_SIZE (1 + SHAPE_SIZE)

/* For each type of large boss: the type, its HealthBar, and the quarters of its two frames. */
#define GIANT_LOOK_BAR_LENGTH 1
#define GIANT_LOOK_BAR_UNIT 2
#define GIANT_LOOK_SHAPES 3
#define GIANT_LOOK_SIZE (GIANT_LOOK_SHAPES + 2 * 4 * SHAPE_SIZE)

typedef struct {
    CartAddress rooms;
    CartAddress pictures; /* those after the tiles, which every bank shares */
    CartAddress items;
    CartAddress arrows; /* a shape for each direction */
    CartAddress giants;
    uint8_t money; /* its variable, or 0 */
} QuestLooks;

/* A figure is a sprite's art. Each has two shapes, which are its animation frames. */
enum {
    FIGURE_FIRST_MONSTER,
    FIGURE_HERO = DUNGEON_MONSTER_TYPES, /* one for each direction */
    FIGURE_SWORD = FIGURE_HERO + 4,      /* a shape for each direction */
    FIGURE_PUFF = FIGURE_SWORD + 2
};

#endif
