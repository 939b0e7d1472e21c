/* SPDX-License-Identifier: MIT-0
 *
 * The flow of every cartridge's game: the title, play, and the ending or game over. */
#ifndef A5200_SESSION_H
#define A5200_SESSION_H

#include "machines/a5200/runtime/music.h"
#include "machines/a5200/runtime/runtime.h"
#include "machines/a5200/runtime/settings.h"

#define DATA_AT(address) ((const uint8_t *) (uintptr_t) (address))
#define WORD_AT(bytes, offset) (*(const uint16_t *) ((bytes) + (offset)))

/* The engine supplies these. */

extern const uint8_t game_controls; /* a mask of the controls that the rulebook reads */

void start_engine (void);

/* Returns whether the game was won. */
uint8_t play_game (void);

/* Runs and draws one tick with tick_input, and increments tick_count. Returns 0 if the level is won
 * or the life is lost. Otherwise it waits until the next tick is due. */
uint8_t play_tick (void);

void open_title (void);
void open_ending (void);
void open_game_over (void);
void hide_screen (void); /* hides the sprites too */

/* Each call advances the animation by one jiffy. */
void animate_title (uint8_t input);
void animate_ending (void);

void begin_pause (void);
void end_pause (void);

/* high-scores.c has these, for a game with a score. */
void offer_high_scores (void); /* called in each jiffy of the title; may set title_input */
void record_score (void);      /* the screen must be hidden, and stays so */

/* The session supplies the rest. */

/* Breakpoints for the emulator. The first three are empty functions. */
void level_loaded (void); /* the state is set and not yet drawn, so it may be replaced */
void level_ready (void);  /* the level is on the screen */
void tick_begins (void);  /* `tick_input` is set and not yet read */
void show_ending (void);

extern const Settings settings;
extern uint8_t lives;
extern uint16_t level_number;
extern uint8_t tick_input;
extern uint8_t tick_count;

/* An engine may set these. */
extern uint8_t hash_controls;         /* what the key # stands for */
extern uint8_t password_button;       /* which leaves the title, as Start does */
extern uint16_t extra_game_over_time; /* in jiffies */

extern uint8_t title_input; /* what was held as the title was left */

/* Forgets what has been pressed, and ignores held buttons until they are let go. */
void reset_input (void);
uint8_t take_input (void); /* the rulebooks use the same bits as controls_take() */

/* Returns whether Reset has been pressed. Also handles Pause and the music key. */
uint8_t gives_up (void);

/* Runs ticks, the first with tick_input, until play_tick() returns 0 or the player gives up. */
void play_ticks (void);

/* Whether Start has been pressed, or @input has one of the start_buttons. */
uint8_t is_start (uint8_t input);

/* Shows the bitmap, with the background and then the three other colours from @scenery_colors. */
void show_in_colors (const uint8_t *scenery_colors);

/* Shows the story screens that have this cue, if any. The screen must be hidden, and stays so. */
void tell_story (uint16_t cue);
void tell_level_story (void); /* the cards before the level `level_number` */

void gain_life (void);
uint8_t is_last_level (void);
void draw_picture (uint8_t picture);

#endif
