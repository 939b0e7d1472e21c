/* SPDX-License-Identifier: MIT-0
 *
 * What the flow of every cartridge's game has in common. */
#ifndef A5200_SESSION_H
#define A5200_SESSION_H

#include <stdint.h>

#define DATA_AT(address) ((const uint8_t *) (uintptr_t) (address))

/* These do nothing: they are places for an emulator to stop at. */
void level_loaded (void); /* the state is set and not yet drawn, so it may be replaced */
void level_ready (void);  /* the level is on the screen */
void tick_begins (void);  /* `tick_input` is set and not yet read */

extern uint8_t tick_input;
extern uint8_t tick_count;

/* Forgets what has been pressed, and ignores held buttons until they are let go. */
void reset_input (void);
uint8_t take_input (void); /* the runtime's bits are also the rulebooks' */

uint8_t start_is_pressed (void);

/* Calls @animate in each of @time frames, or until the player has seen enough. Ends in silence. */
void linger (uint16_t time, void (*animate) (void));

#endif
