/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code. */
#include "machines/a5200/runtime/session.h"

static uint8_t is_off;

void
play_sound (uint8_t number)
{
    const uint8_t *const *voices = (const uint8_t *const *) (uintptr_t) settings.sounds +
                                   (uint8_t) (number * SOUND_MAX_VOICES);

    if (voices[0])
        sound_play (voices[0]);
    if (voices[1])
        sound_play (voices[1]);
}

void
play_events (uint8_t events)
{
    static uint8_t number, rest;

    for (number = FIRST_EVENT_SOUND, rest = events; rest; ++number, rest >>= 1)
        if (rest & 1)
            play_sound (number);
}

void
play_tune (uint8_t number)
{
    if (!is_off)
        play_sound (number);
}

void
repeat_tune (uint8_t number)
{
    if (!sound_is_playing (VOICE_MELODY))
        play_tune (number);
}

void
switch_music (void)
{
    sound_stop ();
    is_off = !is_off;
    play_tune (SOUND_MUSIC_ON);
}
