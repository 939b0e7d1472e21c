/* Says how far the game in this thread's rulebook is from a win. */
#pragma once

#include "games/runner/plan.h"

/* The gold that no guard is carrying. */
typedef struct {
    guint signature; /* changes when any is taken or dropped */
    guint32 hash;
    guint n_spots;
    guint16 spots[RUNNER_MOST_CELLS];
} Gold;

void gold_count (Gold *gold);

/* Counts again only if a step has changed it, and returns whether it has. */
gboolean gold_update (Gold *gold);

/* Less is better. */
typedef struct {
    guint hope;  /* if all that the chart shows can be done */
    guint cost;  /* with more for whatever the plan has no sure way to */
    guint to_go; /* for the way to the nearest gold, or out */
} Judgement;

typedef struct Judge Judge;

Judge *judge_new (Chart *chart, const Plan *plan);
void judge_free (Judge *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Judge, judge_free)

/* Rounds differ in these, as no one choice suits every level. */
typedef struct {
    guint unsure_cost;  /* of gold, or the way out, that the plan has no way to */
    guint shut_in_cost; /* is added to that, in the zones that lead to least */
    int guard_worth;    /* the cost of a guard that is stuck; if negative, of one that is not */
    gboolean watches_guards; /* tells games apart by more of where the guards are */
    gboolean hurries;        /* may use runner_hurry() */
} Temper;

/* Call this before each round, and so after any change to the plan. */
void judge_begin_round (Judge *self, const Temper *temper);

/* Gives more weight to the gold that a round has @missed, so that the next one takes it sooner.
 * The rulebook must hold that game. */
void judge_learn (Judge *self, const Gold *missed);

Judgement judge_weigh (Judge *self, const Gold *gold);

/* The part of the level that @guard can walk about in, once it has landed. */
guint judge_find_zone (const Judge *self, const Figure *guard);
