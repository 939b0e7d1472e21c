/* SPDX-License-Identifier: MIT-0
 *
 * Short ways to write a sound's steps. */
#ifndef A5200_NOTES_H
#define A5200_NOTES_H

#include "machines/a5200/runtime/music.h"
#include "machines/a5200/runtime/runtime.h"

/* Dividers of the 64 kHz clock. */
enum {
    D3 = 217,
    E3 = 193,
    F3 = 182,
    G3 = 162,
    A3 = 144,
    B3 = 128,
    C4 = 121,
    D4 = 108,
    E4 = 96,
    F4 = 91,
    G4 = 81,
    A4 = 72,
    B4 = 64,
    C5 = 60,
    D5 = 53,
    E5 = 47,
    F5 = 45,
    G5 = 40,
    A5 = 35,
    D6 = 26
};

#define BEAT 8
#define FADE(frames, pitch, slide, timbre, volume)                                                 \
    SOUND_STEP (SOUND_FADING + (frames), pitch, slide, timbre, volume)
#define CHIME(frames, pitch) FADE (frames, pitch, 0, TIMBRE_PURE, 9)
#define NOTE(beats, pitch) CHIME (BEAT *(beats), pitch)
#define BASS(beats, pitch) FADE (BEAT *(beats), pitch, 0, TIMBRE_PURE, 7)

#endif
