/* SPDX-License-Identifier: MIT-0
 *
 * The declarations that the runner cartridge's source files share. */
#ifndef RUNNER_A5200_CART_H
#define RUNNER_A5200_CART_H

#include "games/runner/a5200/parameters.h"
#include "machines/a5200/runtime/score.h"
#include "machines/a5200/runtime/session.h"

/* play.c: one attempt at a level */

/* Returns when there is an outcome, or the player gives up. The winning tick is not scored. */
void play_level (void);

/* screen.c */

#ifdef RUNNER_SIZED
extern const Field field;
#define FIELD_LEFT field.left
#define LINE_OF_ROW(row) field.line_of_row[row]
#else
extern const uint8_t line_of_row[RUNNER_HEIGHT];
#define FIELD_LEFT LEVEL_LEFT
#define LINE_OF_ROW(row) line_of_row[row]
#endif

/* The colour bands of the next screen to be shown. Hiding it goes back to none. */
extern const uint8_t *markers;
extern const uint8_t no_markers[];

void draw_level_number (uint8_t column, uint8_t line);
void draw_status (void);
void draw_level (void);
void runner_terrain_changed (uint8_t x, uint8_t y);

/* Lowers the brightness of every colour by an even amount, from 0 to 14. */
void dim_colors (uint8_t amount);
void show_screen (void);

/* figures.c: changes are seen from the next frame. */

/* Places the player and every guard from the rulebook's state. */
void show_figures (void);
void reset_figures (void);
void hide_figures (void);
void hide_player (void);

/* Sets the player's frame without moving him. */
void pose_player (uint8_t frame);

/* One frame of the chase across the title. */
void animate_chase (void);

/* sounds.c */

void play_tick_sounds (uint8_t last_pose); /* the player's, before the tick */

/* tiles.s */

extern uint8_t tile_column; /* 0 is the left wall */
void select_tile_line (uint8_t top_line);
void draw_tile (uint8_t tile);

/* sprites.s: the player, then the guards. Clear `sprites_due`, change them, and set it. */

#define N_SPRITES (1 + RUNNER_MAX_GUARDS)
extern uint8_t sprite_x[N_SPRITES];
extern uint8_t sprite_y[N_SPRITES];
extern uint8_t sprite_shape[N_SPRITES];
extern uint8_t sprites_due;

#endif
