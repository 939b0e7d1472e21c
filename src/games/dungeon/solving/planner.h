/* Chooses what the hero does next. It imagines his deeds from room to room, and takes the quickest
 * way to anything new that leaves the quest winnable. */
#pragma once

#include "games/dungeon/solving/options.h"
#include "games/dungeon/solving/survey.h"

/* A deed, and what planner_digest() should give once it is done. */
typedef struct {
    Deed deed;
    guint64 digest; /* 0 if it is not known */
} PlannedDeed;

typedef struct {
    Actor imaginer;
    const Survey *survey;
    Options *options;
    guint whim; /* the most ticks that are added at random to a goal's cost */

    /* What has happened in this attempt. */
    guint8 seen_flags[QUEST_MAX_FLAGS / 8];
    guint8 most_had[N_SUPPLIES];
    gboolean is_unbeatable[DUNGEON_MAX_ROOMS]; /* a fight there has failed */
} Planner;

/* Returns PlannedDeeds from the rulebook's state, which it leaves as it was, or NULL. */
GArray *planner_find_plan (Planner *planner);

/* Sums up what a plan depends on in the rulebook's state. */
guint64 planner_digest (const Planner *planner);
