/* Judges how well each part of a score would serve as its melody, harmony and bass. */
#pragma once

#include "formats/midi/score.h"

typedef enum {
    ROLE_MELODY,
    ROLE_HARMONY,
    ROLE_BASS,
    N_ROLES,
} Role;

typedef struct {
    guint n_notes;
    double high_pitch; /* the average of its top line, and of its bottom line */
    double low_pitch;
    gboolean has_chords;
    double merit[N_ROLES]; /* only for comparing one part with another */
} PartSurvey;

/* One for each of the song's parts. The caller frees them. */
PartSurvey *roles_survey (const Score *score);
