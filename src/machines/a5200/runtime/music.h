/* SPDX-License-Identifier: MIT-0
 *
 * Plays the sounds that the linker has put in the cartridge, by their numbers. */
#ifndef A5200_MUSIC_H
#define A5200_MUSIC_H

#include "machines/sound-numbers.h"

#include <stdint.h>

void play_sound (uint8_t number);

/* The sound of each of a rulebook's events. */
void play_events (uint8_t events);

/* A sound that is not played while the player has the music off. */
void play_tune (uint8_t number);

/* Begins it whenever there is no melody. */
void repeat_tune (uint8_t number);

void switch_music (void);

#endif
