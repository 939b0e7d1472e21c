/* SPDX-License-Identifier: MIT-0
 *
 * A password holds the bits of the state that the quest depends on, five to a letter, and then
 * letters of 0 as a check. Each letter is shifted by a hash of those before it. */
#include "games/dungeon/adventure/quest.h"

#include <string.h>

/* clang-format off */
#ifdef __CC65__
#pragma code-name ("PART_7")
#pragma rodata-name ("PART_7")
#pragma codesize (100)
#endif
/* clang-format on */

RULES_GLOBAL uint8_t password_letters[PASSWORD_MAX_LENGTH];

static RULES_GLOBAL const uint8_t *description;
static RULES_GLOBAL uint8_t length;
static RULES_GLOBAL uint8_t is_reading;
static RULES_GLOBAL uint8_t position;
static RULES_GLOBAL uint8_t letter;

uint8_t
password_length (void)
{
    description = quest_data () + QUEST_PASSWORD;
    description = dungeon_world + READ_WORD (description);
    return length = description[PASSWORD_LENGTH];
}

/* Shifts the letters or, when reading, shifts them back. */
static void
shift_letters (void)
{
    static RULES_GLOBAL uint16_t hash;
    static RULES_GLOBAL uint8_t shift, shown;

    hash = description[PASSWORD_SEED];
    for (position = 0; position != length; ++position) {
        shift = (hash & 0xFF) + (hash >> 8);
        shown = password_letters[position];
        letter = (is_reading ? shown - shift : shown + shift) & (PASSWORD_LETTERS - 1);
        password_letters[position] = letter;
        hash += (hash << 2) + (is_reading ? shown : letter) + 1;
    }
}

static RULES_GLOBAL uint8_t value; /* of a byte of the state */
static RULES_GLOBAL uint8_t bit;
static RULES_GLOBAL uint8_t letter_bit;

static void
copy_bit (void)
{
    letter = password_letters[position];
    if (is_reading) {
        value |= bit;
        if (!(letter & letter_bit))
            value ^= bit;
    } else if (value & bit) {
        letter |= letter_bit;
    }
    password_letters[position] = letter;
    letter_bit <<= 1;
    if (letter_bit == PASSWORD_LETTERS) {
        letter_bit = 1;
        ++position;
    }
}

/* Copies the saved bits from the state to the letters or, when reading, back. */
static void
copy_bits (void)
{
    static RULES_GLOBAL const uint8_t *pair;
    static RULES_GLOBAL uint8_t *byte;
    static RULES_GLOBAL uint8_t mask;

    byte = (uint8_t *) &dungeon;
    position = 0;
    letter_bit = 1;
    for (pair = description + PASSWORD_PAIRS; READ_WORD (pair); pair += 2) {
        byte += pair[0];
        mask = pair[1];
        value = *byte;
        for (bit = 1; bit; bit <<= 1)
            if (mask & bit)
                copy_bit ();
        *byte = value;
    }
}

void
password_make (void)
{
    memset (password_letters, 0, password_length ());
    is_reading = 0;
    copy_bits ();
    shift_letters ();
}

uint8_t
password_use (void)
{
    password_length ();
    is_reading = 1;
    shift_letters ();
    letter = 0;
    for (position = length - PASSWORD_CHECK_LETTERS; position != length; ++position)
        letter |= password_letters[position];
    if (letter) {
        is_reading = 0;
        shift_letters ();
        return 0;
    }
    copy_bits ();
    dungeon_start_life ();
    return 1;
}
