/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code. */
#include "machines/a5200/runtime/session.h"

#include "machines/a5200/runtime/runtime.h"

#define UNSKIPPABLE_TIME FRAMES_PER_SECOND

uint8_t tick_input;
uint8_t tick_count;

static uint8_t ignored_buttons;

void
level_loaded (void)
{
}

void
level_ready (void)
{
}

void
tick_begins (void)
{
}

void
reset_input (void)
{
    key_take ();
    controls_take ();
    ignored_buttons = controls_take () & (BUTTON_LOWER | BUTTON_TOP);
}

uint8_t
take_input (void)
{
    uint8_t input = controls_take ();

    ignored_buttons &= input;
    return input ^ ignored_buttons;
}

uint8_t
start_is_pressed (void)
{
    return key_take () == KEY_START || take_input () & BUTTON_LOWER;
}

void
linger (uint16_t time, void (*animate) (void))
{
    uint16_t elapsed;

    for (elapsed = 0; elapsed < time; ++elapsed) {
        animate ();
        wait_frame ();
        if (elapsed < UNSKIPPABLE_TIME)
            reset_input ();
        else if (start_is_pressed ())
            break;
    }
    sound_stop ();
}
