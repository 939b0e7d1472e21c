/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code. */
#include "machines/a5200/runtime/digits.h"

#include "machines/a5200/runtime/runtime.h"

const uint8_t *digit_art;

void
draw_digit (uint8_t digit)
{
    bitmap_put (digit_art + digit * DIGIT_HEIGHT, DIGIT_HEIGHT);
}

void
draw_number (uint16_t number, uint8_t n_digits)
{
    static const uint16_t powers[] = { 1, 10, 100, 1000 };
    uint8_t digit;

    while (n_digits-- != 0) {
        for (digit = 0; number >= powers[n_digits]; ++digit)
            number -= powers[n_digits];
        draw_digit (digit);
    }
}
