/* SPDX-License-Identifier: MIT-0
 *
 * The score, for a game that has one. */
#ifndef A5200_SCORE_H
#define A5200_SCORE_H

#include <stdint.h>

#define MAX_SCORE_DIGITS 7

/* The engine supplies this: the score's number of digits, and its place in the status area. */
typedef struct {
    uint8_t n_digits;
    uint8_t column;
    uint8_t line;
} ScoreBox;

extern const ScoreBox score_box;

extern uint8_t score[MAX_SCORE_DIGITS]; /* a digit a byte, the highest first */

void clear_score (void);
void draw_score (uint8_t column, uint8_t line);

/* Adds @amount * 10^@n_zeros, and redraws the digits that change. The score stops at all nines. */
void add_score (uint16_t amount, uint8_t n_zeros);

#endif
