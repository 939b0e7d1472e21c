/* SPDX-License-Identifier: MIT-0
 *
 * Tunes, which the player can switch off. */
#ifndef A5200_MUSIC_H
#define A5200_MUSIC_H

#include <stdint.h>

/* Sounds on one channel cut each other off. */
enum {
    CHANNEL_MELODY,
    CHANNEL_BASS,
    CHANNEL_OTHERS,
    CHANNEL_PLAYER
};

typedef struct {
    const uint8_t *melody;
    const uint8_t *bass; /* or NULL */
} Tune;

void play_tune (const Tune *tune);

/* Begins it whenever there is no melody. */
void repeat_tune (const Tune *tune);

void switch_music (void);

#endif
