/* SPDX-License-Identifier: MIT-0
 *
 * The declarations that the scroller cartridge's source files share. A figure is a sprite. */
#ifndef SCROLLER_A5200_CART_H
#define SCROLLER_A5200_CART_H

#include "games/scroller/a5200/parameters.h"
#include "machines/a5200/runtime/field/field.h"
#include "machines/a5200/runtime/score.h"

/* play.c: a tick, and how a life ends */

void explode_ship (void);
void fly_away (void);

/* screen.c */

extern const uint8_t *stage_bands;

/* Finds the tileset of the stage that is about to start, and gives its rules to the rulebook. */
void choose_tileset (void);

void draw_new_row (void);

/* figures.c */

enum {
    OBJECT_SHIP,
    OBJECT_FIRST_ENEMY,
    OBJECT_FIRST_SHOT = OBJECT_FIRST_ENEMY + SCROLLER_MAX_ENEMIES,
    OBJECT_FIRST_BULLET = OBJECT_FIRST_SHOT + SCROLLER_MAX_SHOTS
};

extern uint8_t n_scene_enemies;

void set_scene (void);

/* tiles.s */

#define RUN_LAST_STAGE 0
#define RUN_TILESET 2
#define RUN_SIZE 4
#define TILESET_RULES 0
#define TILESET_ANIMATION 2
#define TILESET_PIECES 4

extern const CartAddress stage_runs;
void load_tiles (const uint8_t *pieces);

extern uint8_t row_tiles[SCROLLER_COLUMNS];
void put_row (uint8_t ring_row);

/* The rulebook's rows go up the screen, and the ring's go down. */
#define RING_ROW(kept_row) ((uint8_t) (3 * (KEPT_ROWS - 1 - (kept_row))))

#endif
