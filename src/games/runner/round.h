/* A round of the search fills an archive, by resuming its games with bursts and pursuits. */
#pragma once

#include "games/runner/judge.h"

typedef struct {
    Search *search;
    Chart *chart;
    Plan *plan;
    Judge *judge;
    const Route *opening; /* to play first, or NULL */
    guint64 patience;     /* in ticks without a better game */
    guint n_opening_ticks;
    Temper temper;
    RunnerState start;
} Round;

/* Tells the Search of any win. Leaves its best game in this thread's rulebook, and returns the
 * route to that. */
Route *round_play (const Round *round);
