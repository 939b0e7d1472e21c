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

/* A figure is a sprite's art. Each has two shapes, which are its animation frames. */
enum {
    FIGURE_FIRST_MONSTER,
    FIGURE_HERO = DUNGEON_MONSTER_TYPES, /* one for each direction */
    FIGURE_SWORD = FIGURE_HERO + 4,      /* a shape for each direction */
    FIGURE_PUFF = FIGURE_SWORD + 2
};

#endif
