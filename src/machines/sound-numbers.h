/* SPDX-License-Identifier: MIT-0
 *
 * The numbers by which engines ask for sounds. Both gcc and cc65 compile this. */
#ifndef SOUND_NUMBERS_H
#define SOUND_NUMBERS_H

/* A sound plays on one or two voices, and cuts off whatever they were playing. */
#define SOUND_MAX_VOICES 2

enum {
    VOICE_MELODY,
    VOICE_BASS,
    VOICE_OTHERS,
    VOICE_PLAYER,
    N_VOICES
};

enum {
    SOUND_TITLE,
    SOUND_READY,
    SOUND_WIN,
    SOUND_ENDING,
    SOUND_GAME_OVER,
    SOUND_DEATH,
    SOUND_MUSIC_ON,
    FIRST_EVENT_SOUND, /* one for each bit of a rulebook's events, from the lowest */
    FIRST_OWN_SOUND = FIRST_EVENT_SOUND + 8,
    N_SOUNDS = FIRST_OWN_SOUND + 5
};

#endif
