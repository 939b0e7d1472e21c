/* A few steps of guided random play, from the game in this thread's rulebook. */
#pragma once

#include "games/runner/archive.h"

typedef struct Burst Burst;

struct Burst {
    Search *search;
    Chart *chart;
    Plan *plan;
    void (*stepped) (Burst *burst, guint8 input, guint n_ticks); /* keeps `gold` up to date */

    Gold gold;
    Run run;
    guint steps_left;
    gboolean hurries;
};

/* Plays until there is an outcome, or no steps are left. */
void burst_play (Burst *self);

/* Plays one step, and then any fall that follows it. Returns whether the burst goes on. */
gboolean burst_step (Burst *self, guint8 input);

void burst_pause (Burst *self);

/* Chooses gold that @atlas has a way to, favouring near pieces, or the top row if none is left.
 * Returns N_SPOTS if there is no way to any. */
guint burst_choose_target (Burst *self, Atlas *atlas);

/* Waits for a guard if one is near, and digs a pit for it. Returns whether one was. */
gboolean burst_meet_guard (Burst *self);

/* Plays a step of a trip. Returns whether it went as planned, and the burst goes on. */
gboolean burst_follow (Burst *self, const TripStep *step);
