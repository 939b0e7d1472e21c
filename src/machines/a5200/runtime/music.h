/* SPDX-License-Identifier: MIT-0
 *
 * Plays the sounds that the linker has put in the cartridge, by their numbers. */
#ifndef A5200_MUSIC_H
#define A5200_MUSIC_H

#include "machines/sound-numbers.h"

#include <stdint.h>

void play_sound (uint8_t number);

/* Plays the sound for each bit that is set in a rulebook's @events. */
void play_events (uint8_t events);

/* As play_sound(), but does nothing if the player has turned the music off. */
void play_tune (uint8_t number);

/* Starts the tune if the melody voice is idle. Call this regularly to loop the tune. */
void repeat_tune (uint8_t number);

void switch_music (void);

#endif
