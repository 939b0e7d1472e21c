/* SPDX-License-Identifier: MIT-0
 *
 * Numbers on the mode E screen. They go at bitmap_column and bitmap_line, and move the column on.
 */
#ifndef A5200_DIGITS_H
#define A5200_DIGITS_H

#include <stdint.h>

#define DIGIT_HEIGHT 7

/* The engine sets this to the ten digits, each a strip of DIGIT_HEIGHT bytes. */
extern const uint8_t *digit_art;

void draw_digit (uint8_t digit);

/* With leading zeros. @number must fit, and @n_digits is at most 4. */
void draw_number (uint16_t number, uint8_t n_digits);

#endif
