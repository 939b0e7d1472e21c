/* SPDX-License-Identifier: MIT-0
 *
 * Plays the sounds that the linker has put in the cartridge, by their numbers. */
#ifndef A5200_MUSIC_H
#define A5200_MUSIC_H

#include "machines/sound-numbers.h"

#include <stdint.h>

/* A tune replaces any other. An effect borrows one channel, and cuts off any other effect there. */
void play_sound (uint8_t number);
#define play_tune play_sound

/* Plays the sound for each bit that is set in a rulebook's @events. */
void play_events (uint8_t events);

void sound_stop (void);

/* Turns tunes off or on. */
void switch_music (void);

/* While this is not 0, the tune is silent and stands still. Add 1 to it, and take that off again.
 */
extern uint8_t tune_holds;

/* These two are an optional part. Call the first with a level's number or a room's index, and the
 * second after each tick. That starts the level's tune once no other is playing, or at once if it
 * is not the same as after the last tick. */
void find_level_tunes (uint16_t level);
void play_level_tune (uint8_t has_boss);

#endif
