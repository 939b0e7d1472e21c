/* SPDX-License-Identifier: MIT-0
 *
 * For games that are played on a field of ANTIC 4 characters, with more figures than the machine
 * has players. This supplies the session's screens and its pause. */
#ifndef A5200_FIELD_H
#define A5200_FIELD_H

#include "machines/a5200/runtime/field/layout.h"
#include "machines/a5200/runtime/session.h"

#define WHITE 0x0E
#define RED 0x36

/* The engine supplies these, a layout.inc, and the assembly that an objects.s exports. */

/* With the field hidden: its characters, its colours and the first scene. */
void draw_field (void);
void draw_status (void);
void draw_final_score (void);

/* life.c */

/* Shows the field, and returns when there is an outcome or the player gives up. A game's first life
 * waits for a move. */
void play_life (uint8_t is_first);

/* screens.c */

void show_field (void);
void show_message (uint8_t picture);

/* Returns once the scene is taken. It is seen from the next frame. */
void present_scene (void);

/* A figure is a pair of shapes. */
void set_figure (uint8_t object, uint8_t figure, uint8_t frame);

/* The list that color_row() reads. Rows are counted, and coloured, from the bottom up. */
extern const uint8_t *band;
void color_row (uint16_t row, uint8_t ring_row);

/* Moves `band` on to the next level's list. */
void skip_bands (void);

/* scene.s. Wait for the scene, change it, and set `scene_due`. */

#define FIELD_ORIGIN 16 /* its top left corner, in units of a colour clock or two lines */
#define FIELD_BLANK 0xFF

extern uint8_t scene_x[];
extern uint8_t scene_y[]; /* 0 for none */
extern uint8_t scene_shape[];
extern uint8_t scene_color[]; /* after the figures' comes the one for every missile */
extern uint8_t scene_top;     /* the line of the ring at the top of the field, or FIELD_BLANK */
extern uint8_t scene_scrolls; /* 1 if that is a tick's worth on from the last scene */
extern volatile uint8_t scene_due;
extern volatile uint8_t shown_top; /* in this frame */

void scene_start (uint8_t ticks_per_second);
void wait_for_scene (void);
void clear_scene (uint8_t first_object);

/* The later a tick begins, the sooner the controls are answered. So it should begin only as many
 * steps before its scene is wanted as it may need. */
void wait_until_due_in (uint8_t n_steps);

/* field.s and sprites.s */

#define RING_ROWS 24

extern const uint8_t tile_codes[];
extern const uint8_t figure_colors[];
extern uint8_t field_shown;
extern uint8_t row_colors[N_SCENERY_COLORS];
void field_start (void);
void field_color_row (uint8_t ring_row);

#endif
