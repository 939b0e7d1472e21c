/* SPDX-License-Identifier: MIT-0
 *
 * The numbers by which engines ask for sounds. Both gcc and cc65 compile this. */
#ifndef SOUND_NUMBERS_H
#define SOUND_NUMBERS_H

enum {
    SOUND_TITLE,
    SOUND_READY,
    SOUND_WIN,
    SOUND_ENDING,
    SOUND_GAME_OVER,
    SOUND_DEATH,
    SOUND_MUSIC_ON,
    FIRST_EVENT_SOUND, /* one for each bit of a rulebook's events, from the lowest */

    /* A game numbers its other effects from here. The linker numbers tunes after those. */
    FIRST_OWN_SOUND = FIRST_EVENT_SOUND + 8
};

#endif
