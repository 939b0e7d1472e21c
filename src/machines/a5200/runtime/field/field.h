/* SPDX-License-Identifier: MIT-0
 *
 * Display code for games with a playfield (the "field") of ANTIC 4 characters and multiplexed
 * sprites. It also supplies the screens and the pause that session.h asks for. */
#ifndef A5200_FIELD_H
#define A5200_FIELD_H

#include "machines/a5200/runtime/field/layout.h"
#include "machines/a5200/runtime/session.h"

#define WHITE 0x0E
#define RED 0x36

/* The engine supplies these four functions, and its own layout.inc and objects.s. */

/* Sets the field's characters, its colours and the first scene, while the screen is hidden. */
void draw_field (void);
void draw_status (void);
void draw_final_score (void);
void change_pause (uint8_t is_paused);

/* life.c */

/* Shows the field, and plays until the level is won, the life is lost or the player gives up. A
 * game's first life waits for a move. */
void play_life (uint8_t is_first);

/* screens.c */

void show_field (void);
void show_message (uint8_t picture);

extern uint8_t message;
extern uint8_t message_is_new; /* for an engine that draws on it, and then clears this */

/* Returns once the vertical blank handler has copied the scene, which shows from the next frame. */
void present_scene (void);

/* Sets an object's shape and colour. @figure is a sprite's art, which has two animation frames. */
void set_figure (uint8_t object, uint8_t figure, uint8_t frame);

/* The colour band that color_row() has reached. Count and colour the rows from the bottom up. */
extern const uint8_t *band;
void color_row (uint16_t row, uint8_t ring_row);

/* Moves `band` on to the next level's list. */
void skip_bands (void);

/* scene.s. A scene is one tick's sprites. Call wait_for_scene(), change it, and set `scene_due`. */

#define FIELD_ORIGIN 16 /* x and y of the field's top left; a unit is 1 clock by 2 lines */
#define FIELD_BLANK 0xFF

extern uint8_t scene_x[];
extern uint8_t scene_y[]; /* 0 hides the object */
extern uint8_t scene_shape[];
extern uint8_t scene_tail[];  /* see HAS_TOWERS in field.inc */
extern uint8_t scene_color[]; /* one for each sprite, then one for all the missiles */
extern uint8_t scene_top;     /* the ring buffer's line at the field's top, or FIELD_BLANK */
extern uint8_t scene_scrolls; /* 1 if scene_top has scrolled by one tick since the last scene */
extern volatile uint8_t scene_due;
extern volatile uint8_t shown_top; /* the line at the field's top in this frame */

void scene_start (uint8_t ticks_per_second);
void scene_set_rate (uint8_t scenes_per_second);
void wait_for_scene (void);
void clear_scene (uint8_t first_object);

/* Waits until the next scene is needed in fewer than @n_steps steps (frames, at normal speed).
 * Starting each tick as late as possible reduces input lag. */
void wait_until_due_in (uint8_t n_steps);

/* animation.s */

void start_animation (const uint8_t *list);
void animate_tiles (void); /* once a tick */

/* field.s and sprites.s */

#define RING_ROWS 24

extern const uint8_t tile_codes[];
extern const uint8_t figure_colors[];
extern uint8_t field_shown;
extern uint8_t row_colors[N_SCENERY_COLORS];
void field_start (void);
void field_color_row (uint8_t ring_row);

#endif
