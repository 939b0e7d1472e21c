/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code. */
#include "machines/a5200/runtime/music.h"

#include "machines/a5200/runtime/notes.h"

static uint8_t is_off;

void
play_tune (const Tune *tune)
{
    if (is_off)
        return;
    sound_play (tune->melody);
    if (tune->bass)
        sound_play (tune->bass);
}

void
repeat_tune (const Tune *tune)
{
    if (!sound_is_playing (CHANNEL_MELODY))
        play_tune (tune);
}

void
switch_music (void)
{
    static const uint8_t on[] = { CHANNEL_PLAYER, CHIME (5, A4), CHIME (8, A5), SOUND_END };

    sound_stop ();
    is_off = !is_off;
    if (!is_off)
        sound_play (on);
}
