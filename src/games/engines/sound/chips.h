/* What each sound chip can make of a tune. */
#pragma once

#include "project/tune.h"

typedef enum {
    CHIP_POKEY, /* the 5200's */
    CHIP_AY,    /* a ZX81 add-on's */
    N_CHIPS
} SoundChip;

typedef enum {
    REACH_IN_TUNE, /* within 10 cents */
    REACH_ROUGH,   /* within 20 */
    REACH_NONE,    /* so it is played in the nearest octave that the chip can reach */
} NoteReach;

/* It depends on the tune, as POKEY has a spare channel for the bass if there is no harmony. */
NoteReach chip_reach (SoundChip chip, const Tune *tune, Voice voice, guint note);

/* @note, or the one that is played in its place. */
guint chip_note_played (SoundChip chip, const Tune *tune, Voice voice, guint note);

/* What the tune adds to a game that plays it. */
gsize chip_tune_size (SoundChip chip, const Tune *tune);
