/* SPDX-License-Identifier: MIT-0
 *
 * What the linker gives the high-score table. Both gcc and cc65 compile this. */
#ifndef A5200_HIGH_SCORES_H
#define A5200_HIGH_SCORES_H

#include "machines/a5200/runtime/settings.h"
#include "machines/high-scores.h"

#define INITIAL_LINES 7

typedef struct {
    CartAddress table; /* these three are pictures */
    CartAddress request;
    CartAddress no_request;
    uint8_t bright_ink; /* in all four pixels of a byte */
    uint8_t plain_ink;
    uint8_t font[INITIAL_KINDS][INITIAL_LINES]; /* the leftmost pixel is bit 7 */
} HighScoreArt;

#endif
