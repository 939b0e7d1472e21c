/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code. */
#include "machines/a5200/runtime/digits.h"

#include "machines/a5200/runtime/runtime.h"

const uint8_t *digit_art;
uint8_t number_digits[NUMBER_DIGITS];

void
draw_digit (uint8_t digit)
{
    bitmap_put (digit_art + digit * DIGIT_HEIGHT, DIGIT_HEIGHT);
}

/* Uses repeated subtraction, because division is slow. */
void
split_number (uint16_t number)
{
    static const uint16_t powers[NUMBER_DIGITS] = { 1, 10, 100, 1000, 10000 };
    static uint16_t rest, power;
    static uint8_t place, digit;

    rest = number;
    for (place = NUMBER_DIGITS - 1; place != 0; --place) {
        power = powers[place];
        for (digit = 0; rest >= power; ++digit)
            rest -= power;
        number_digits[place] = digit;
    }
    number_digits[0] = rest;
}

void
draw_number (uint16_t number, uint8_t n_digits)
{
    split_number (number);
    while (n_digits-- != 0)
        draw_digit (number_digits[n_digits]);
}
