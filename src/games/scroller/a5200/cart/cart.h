/* SPDX-License-Identifier: MIT-0
 *
 * The declarations that the scroller cartridge's source files share. A figure is a sprite. */
#ifndef SCROLLER_A5200_CART_H
#define SCROLLER_A5200_CART_H

#include "games/scroller/a5200/parameters.h"
#include "games/scroller/deep.h"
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
void draw_lives (void);

/* figures.c */

#ifdef SCROLLER_DEEP
#define N_SHOTS SCROLLER_SHOT_SLOTS
#else
#define N_SHOTS SCROLLER_MAX_SHOTS
#endif

enum {
    OBJECT_SHIP,
    OBJECT_FIRST_ENEMY,
    OBJECT_LAST_ENEMY = OBJECT_FIRST_ENEMY + SCROLLER_MAX_ENEMIES - 1,
#ifdef SCROLLER_DEEP
    OBJECT_SIGHT,
    OBJECT_BOMB,
#endif
    OBJECT_FIRST_SHOT,
    OBJECT_FIRST_BULLET = OBJECT_FIRST_SHOT + N_SHOTS
};

extern uint8_t n_scene_enemies;

void set_scene (void);

/* deep.c, which only the deep build has */

extern uint8_t scene_weight; /* see parameters.h */

/* Adds to what set_scene() has set: the shield, the bomb, hidden enemies and a large boss. */
void set_deep_scene (void);
void draw_broken_tile (void);
void draw_health_bar (void);

/* objects.s */

/* Only in the deep build. Call the first once. */
void size_objects (void);
uint8_t count_missiles (void);

/* From the rulebook to the scene: each enemy's x, and the shots and bullets. */
void copy_positions (void);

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
