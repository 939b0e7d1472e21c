/* What the player could still do from each zone, if there were no guards. A tour is one way down
 * through the zones, and is known by the spots that it passes. It has SPOT_TOP_ROW if he can get
 * out from where it ends, once the escape ladders show. */
#pragma once

#include "games/runner/digging.h"

#define MOST_TOURS 6
#define N_SURVEYS (DETAIL_DOOR + 1)

typedef struct {
    Spots tours[MOST_TOURS];
    guint n_tours;
    guint n_onward; /* the firm spots that it leads to */
} Outlook;

typedef struct {
    Atlas *atlases[2]; /* by whether the escape ladders show */
    Outlook *outlooks[N_SPOTS];
    guint most_onward;
    Spots goals; /* the gold, and SPOT_TOP_ROW */
    guint start;
    guint home; /* the largest zone */
    guint n_surveys;
    guint8 n_expeditions[N_SPOTS]; /* for each piece of gold */
} Plan;

/* Of this thread's rulebook. It knows no digging puzzles until it is refined. */
Plan *plan_new (void);
void plan_free (Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Plan, plan_free)

/* Looks for more trips: in the whole level N_SURVEYS times, and then around one piece of gold at a
 * time, favouring those @missed. Returns FALSE if there is nothing more to look for. */
gboolean plan_refine (Plan *plan, Search *search, const Spots *missed);

/* Call this before each round of play. */
void plan_set_tolls (Plan *plan, Search *search);
