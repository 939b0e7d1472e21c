/* The little theory that lets someone who is no musician write notes that go together. */
#pragma once

#include "project/tune.h"

typedef enum {
    SCALE_ANY,
    SCALE_MAJOR,
    SCALE_MINOR,
    SCALE_PENTATONIC,
    N_SCALES
} ScaleKind;

typedef struct {
    ScaleKind kind;
    guint tonic; /* in semitones above C */
} Scale;

/* The scale of that kind that best fits the tune's notes. For a silent tune it has no black keys.
 */
Scale scale_fit (ScaleKind kind, const Tune *tune);

gboolean scale_has (Scale scale, guint pitch);

/* The nearest pitch that is in the scale and in range. */
guint scale_snap (Scale scale, int pitch);

/* The next such pitch above or below, or else @pitch itself. @direction is 1 or -1. */
guint scale_step (Scale scale, guint pitch, int direction);

/* Writes a harmony and a bass that suit the melody of the pattern at @position. */
void tune_accompany (Tune *tune, guint position);
