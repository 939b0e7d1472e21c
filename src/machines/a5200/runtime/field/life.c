/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code. */
#include "machines/a5200/runtime/field/field.h"

/* Leaves the first move in tick_input. Returns 0 if the player gives up instead. */
static uint8_t
get_ready (uint8_t waits_for_move)
{
    uint8_t time;

    if (!waits_for_move)
        play_tune (SOUND_READY);
    for (time = 0; !gives_up (); ++time) {
        tick_input = take_input ();
        if (waits_for_move ? tick_input != 0 : time == JIFFIES_PER_SECOND)
            return 1;
        wait_jiffy ();
    }
    return 0;
}

void
play_life (uint8_t is_first)
{
    uint8_t is_ready;

    show_field ();
    if (is_first)
        reset_input ();
    else
        key_take ();
    level_ready ();
    is_ready = get_ready (is_first);
    show_message (PICTURE_NAME);
    if (is_ready)
        play_ticks ();
    sound_stop ();
}
