/* How hard a level is, judged from its proof (docs/clear-check.md). Any thread can call these. */
#pragma once

#include "games/game.h"

#define DIFFICULTY_LEAST 1
#define DIFFICULTY_MOST 10

typedef struct {
    double rating;        /* between those two, or 0 if the level has no proof */
    guint n_actions;      /* digs */
    double tight_seconds; /* of the run, during which being late costs a life */
} Difficulty;

/* FALSE if the levels are won together, or cannot be won. */
gboolean difficulty_is_rated (const Project *project);

/* @route is a win. */
Difficulty difficulty_rate (const Project *project, guint level, const Route *route);

/* The levels from the easiest to the hardest, given a Difficulty for each. Those with no rating
 * keep their places, and equals keep their order. */
Playlist *difficulty_sort (const Difficulty *difficulties, guint n_levels);

/* Translated, as in "Difficulty 4.2: 12 digs, 3 s of tight timing". */
char *difficulty_describe (const Difficulty *difficulty, const Project *project);
