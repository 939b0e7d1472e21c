/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code. */
#include "machines/a5200/runtime/score.h"

#include "machines/a5200/runtime/digits.h"
#include "machines/a5200/runtime/runtime.h"

#include <string.h>

uint8_t score[MAX_SCORE_DIGITS];

void
clear_score (void)
{
    memset (score, 0, sizeof score);
}

void
draw_score (uint8_t column, uint8_t line)
{
    uint8_t i;

    bitmap_column = column;
    bitmap_line = line;
    for (i = 0; i < score_box.n_digits; ++i)
        draw_digit (score[i]);
}

void
add_score (uint16_t amount, uint8_t n_zeros)
{
    static uint8_t i, place, digit, carry;

    split_number (amount);
    bitmap_line = score_box.line;
    place = carry = 0;
    for (i = score_box.n_digits - n_zeros; i-- != 0; ++place) {
        digit = carry;
        if (place < NUMBER_DIGITS)
            digit += number_digits[place];
        if (digit == 0)
            continue;
        digit += score[i];
        carry = digit >= 10;
        if (carry)
            digit -= 10;
        score[i] = digit;
        bitmap_column = score_box.column + i;
        draw_digit (digit);
    }
    if (carry) {
        memset (score, 9, score_box.n_digits);
        draw_score (score_box.column, score_box.line);
    }
}
