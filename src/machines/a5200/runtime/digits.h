/* SPDX-License-Identifier: MIT-0
 *
 * Draws numbers on the mode E screen, at bitmap_column and bitmap_line, and advances the column.
 */
#ifndef A5200_DIGITS_H
#define A5200_DIGITS_H

#include <stdint.h>

#define DIGIT_HEIGHT 7

/* The engine sets this to the ten digits, each a strip of DIGIT_HEIGHT bytes. */
extern const uint8_t *digit_art;

void draw_digit (uint8_t digit);

#define NUMBER_DIGITS 5

/* Fills number_digits, from the units up. */
void split_number (uint16_t number);
extern uint8_t number_digits[NUMBER_DIGITS];

/* Draws the last @n_digits of @number, with leading zeros. */
void draw_number (uint16_t number, uint8_t n_digits);

#endif
