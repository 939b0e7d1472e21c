/* SPDX-License-Identifier: MIT-0
 *
 * Shows a password, and lets the player type one. */
#include "cart.h"

#include <string.h>

/* clang-format off */
#ifdef __CC65__
#pragma code-name ("PART_7")
#pragma codesize (100)
#endif
/* clang-format on */

#define LETTER_PITCH 6
#define SCENERY_TOP (PARADE_TOP - 2) /* the title's, whose place the password takes */
#define SCENERY_LINES (PARADE_LINES + 4)
#define PASSWORD_TOP 88
#define UNTYPED_LETTER (TEXT_FIRST_LETTER + 44) /* a dash */
#define FIRST_REPEAT_JIFFIES 24
#define NEXT_REPEAT_JIFFIES 5
#define READING_TIME (600U * JIFFIES_PER_SECOND)

static uint8_t length;
static uint8_t n_typed;
static uint8_t heading;

void
start_passwords (void)
{
    password_button = BUTTON_TOP;
    extra_game_over_time = READING_TIME;
    length = password_length ();
}

static void
write_password (void)
{
    static uint8_t i, x;

    write_page (heading);
    for (i = 0; i != length; ++i, x += LETTER_PITCH) {
        if (i == 0 || i == PASSWORD_LINE) {
            write_character (TEXT_NEWLINE);
            x = text_x;
        }
        text_x = x;
        write_character (i < n_typed ? TEXT_FIRST_LETTER + password_letters[i] : UNTYPED_LETTER);
    }
}

static void
make_password (void)
{
    password_make ();
    heading = PAGE_PASSWORD;
    n_typed = length;
}

static void
write_on_screen (void)
{
    bitmap_line = SCENERY_TOP;
    clear_lines (SCENERY_LINES);
    bitmap_line = PASSWORD_TOP;
    text_ink = settings.story_ink;
    write_password ();
}

void
show_password_in_box (void)
{
    make_password ();
    begin_speech ();
    write_password ();
    open_speech_box ();
}

void
draw_final_password (void)
{
    if (lives)
        return;
    make_password ();
    write_on_screen ();
}

/* Returns a control once it is pressed or repeats, or 0 if Reset is pressed. */
static uint8_t
await_control (void)
{
    static uint8_t last, delay;
    static uint8_t input;

    while (key_take () != KEY_RESET) {
        wait_jiffy ();
        input = take_input ();
        if (input != last) {
            last = input;
            delay = FIRST_REPEAT_JIFFIES;
            if (input)
                return input;
        } else if (input & (STICK_UP | STICK_DOWN) && !--delay) {
            delay = NEXT_REPEAT_JIFFIES;
            return input;
        }
    }
    return 0;
}

/* Returns whether the password has been typed, and is right. */
static uint8_t
obey_control (uint8_t input)
{
    static uint8_t position, letter;

    position = n_typed - 1;
    letter = password_letters[position];
    if (input & STICK_UP) {
        ++letter;
    } else if (input & STICK_DOWN) {
        --letter;
    } else if (input & STICK_LEFT) {
        if (position)
            n_typed = position;
    } else if (input & (STICK_RIGHT | BUTTON_LOWER)) {
        if (n_typed != length) {
            ++n_typed;
            return 0;
        }
        heading = PAGE_WRONG_PASSWORD;
        return password_use ();
    }
    letter &= PASSWORD_LETTERS - 1;
    password_letters[position] = letter;
    return 0;
}

void
ask_password (void)
{
    static uint8_t input;

    if (!(title_input & BUTTON_TOP))
        return;
    memset (password_letters, 0, sizeof password_letters);
    heading = PAGE_PASSWORD;
    n_typed = 1;
    bitmap_clear ();
    show_in_colors (settings.scenery_colors);
    reset_input ();
    scene_top = FIELD_BLANK; /* so that the room is not drawn as it loads */
    do
        write_on_screen ();
    while ((input = await_control ()) && !obey_control (input));
    hide_screen ();
}
