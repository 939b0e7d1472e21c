/* SPDX-License-Identifier: MIT-0
 *
 * The parts of the scroller cartridge, as they see each other. */
#ifndef SCROLLER_A5200_CART_H
#define SCROLLER_A5200_CART_H

#include "games/scroller/a5200/parameters.h"
#include "machines/a5200/runtime/runtime.h"
#include "machines/a5200/runtime/session.h"

#define WORD_AT(bytes, offset) (*(const uint16_t *) ((bytes) + (offset)))

/* game.c: from the title to the ending */

extern const Parameters parameters;
extern uint8_t lives;
extern uint16_t level_number;

void show_ending (void); /* a place for an emulator to stop at */

/* play.c: one life */

/* Returns when there is an outcome, or the player gives up. */
void play_life (uint8_t waits_for_move);
void explode_ship (void);
void fly_away (void);

/* screen.c */

extern uint8_t score[SCORE_DIGITS]; /* a digit a byte, the highest first */
extern const uint8_t *stage_bands;

/* Adds the last tick's points, and shows the score below the field. */
void add_points (void);
void draw_score (uint8_t column, uint8_t line);
void draw_status (void);
void draw_picture (uint8_t picture);
void draw_new_row (void);

/* Each begins with the screen hidden. */
void show_field (void);
void begin_bitmap (void);
void show_bitmap (void);

/* And the figures. */
void hide_screen (void);

/* figures.c */

extern uint8_t n_scene_enemies;

/* Until it may be changed, which the next three do. */
void wait_for_scene (void);
void set_scene (void);
void set_figure (uint8_t object, uint8_t figure, uint8_t frame);
void clear_scene (uint8_t first_object);

/* One frame of the flight across the title and the ending. */
void animate_title (void);
void animate_ending (void);

/* sounds.c */

void play_tick_sounds (void);
void play_title_music (void);
void play_ready_music (void);
void play_win_music (void);
void play_ending_music (void);
void play_game_over_music (void);
void play_death_sound (void);

/* scene.s. Wait until `scene_due` is clear, change the scene, and set it. */

enum {
    OBJECT_SHIP,
    OBJECT_FIRST_ENEMY,
    OBJECT_FIRST_SHOT = OBJECT_FIRST_ENEMY + SCROLLER_MAX_ENEMIES,
    OBJECT_FIRST_BULLET = OBJECT_FIRST_SHOT + SCROLLER_MAX_SHOTS,
    N_OBJECTS = OBJECT_FIRST_BULLET + SCROLLER_MAX_BULLETS
};

extern uint8_t scene_x[N_OBJECTS]; /* as in the rulebook */
extern uint8_t scene_y[N_OBJECTS]; /* 0 for none */
extern uint8_t scene_shape[OBJECT_FIRST_SHOT];
extern uint8_t scene_color[OBJECT_FIRST_SHOT + 1]; /* the last is for every missile */
extern uint8_t scene_top;     /* the line of the ring that is at the top of the field */
extern uint8_t scene_scrolls; /* 1 if that is a tick's worth on from the last scene */
extern volatile uint8_t scene_due;

#define QUARTERS_PER_TICK 4
extern uint8_t quarters_per_second;
extern volatile uint8_t quarters_left; /* of the way to the scene that was last taken */
#ifdef __CC65__
#pragma zpsym("quarters_left")
#endif

/* field.s */

extern uint8_t field_shown;
extern uint8_t row_tiles[SCROLLER_COLUMNS];
extern uint8_t row_colors[N_SCENERY_COLORS];
void field_start (void);
void field_put_row (uint8_t ring_row);

/* The rulebook's rows go up the screen, and the ring's go down. */
#define RING_ROW(kept_row) ((uint8_t) (3 * (KEPT_ROWS - 1 - (kept_row))))

/* sprites.s */

void sprites_start (void);

#endif
