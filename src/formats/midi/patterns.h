/* Cuts three long lines of notes into a tune's patterns, and finds those that repeat. */
#pragma once

#include "project/tune.h"

#define MOST_TUNE_STEPS (TUNE_MAX_ORDER * TUNE_MAX_STEPS)

typedef struct {
    guint8 notes[N_VOICES][MOST_TUNE_STEPS]; /* as in a Pattern */
    guint n_steps;                           /* whole bars */
    guint bar_steps;
    guint loop_step;
} LongPattern;

/* Sets @tune's patterns, order and loop. The end is left out if it does not fit. */
void patterns_cut (const LongPattern *whole, Tune *tune);
