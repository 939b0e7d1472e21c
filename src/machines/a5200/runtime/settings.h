/* SPDX-License-Identifier: MIT-0
 *
 * The settings that the linker writes into every cartridge. Both gcc and cc65 compile this. */
#ifndef A5200_SETTINGS_H
#define A5200_SETTINGS_H

#include "machines/a5200/runtime/digits.h"

/* The background, then the three others. */
#define N_SCENERY_COLORS 4

#define LIVES_DIGITS 2

enum {
    PICTURE_TITLE,
    PICTURE_GAME_OVER,
    PICTURE_ENDING, /* drawn over the foot of PICTURE_TITLE */
    PICTURE_STATUS,
    PICTURE_PAUSED,
    N_COMMON_PICTURES /* a game's own pictures follow */
};

#define MAX_PICTURES 8

typedef uint16_t CartAddress;

/* Little-endian, with the words first so that no compiler pads between the fields. */
typedef struct {
    CartAddress text_pages; /* text.s expects these three first */
    CartAddress text_pairs; /* where the pair for code 0 would be */
    CartAddress text_font;
    CartAddress sounds; /* and sound.inc these two next */
    CartAddress level_tunes;
    CartAddress pictures[MAX_PICTURES];
    CartAddress bands;
    CartAddress world;  /* what the rulebook needs besides the levels */
    CartAddress levels; /* for a game that reads its levels straight from ROM */
    CartAddress stories;
    CartAddress high_scores; /* a HighScoreArt */
    uint16_t n_levels;
    uint16_t first_level_number;
    uint8_t skip_title;
    uint8_t title_has_figures;
    uint8_t lives;
    uint8_t ticks_per_second;
    uint8_t story_ink; /* as text_ink */
    uint8_t scenery_colors[N_SCENERY_COLORS];
    uint8_t status_digits[10 * DIGIT_HEIGHT];
    uint8_t title_digits[10 * DIGIT_HEIGHT];
} Settings;

#endif
