/* The games that a search may go on from. Each situation has a slot, which holds the best game that
 * has been in it. */
#pragma once

#include "games/runner/judge.h"

/* What the search knows of a game, besides the rulebook's state. */
typedef struct {
    const TripStep *errand; /* the rest of a trip that is under way, or NULL */
    guint32 leg;
    guint n_ticks;
    guint gold_left;
    guint secured;  /* the least cost that it has had */
    guint n_risked; /* the gold that it has taken since */
} Run;

typedef struct {
    RunnerState state;
    Run run;
} SavedGame;

typedef struct {
    guint32 key;
    guint16 spot;      /* where it happens */
    guint16 time_left; /* before a hole that matters closes, or 0 */
} Situation;

typedef struct Archive Archive;

/* Free it with g_free(). */
Archive *archive_new (Search *search);

/* Returns the place where the caller must save the game, or NULL if it is not wanted. */
SavedGame *archive_offer (Archive *self, Situation situation, const Judgement *judgement,
                          const Run *run);

/* Favours games that are good, new, or in a part of the level that few have got to. */
const SavedGame *archive_choose (Archive *self);

/* One of the cheapest games, however often it has been chosen. */
const SavedGame *archive_choose_best (Archive *self);
