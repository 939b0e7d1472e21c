/* A route played on the rulebook, for drawing it or to see whether it wins. */
#pragma once

#include "games/game.h"

typedef struct {
    GArray *waypoints; /* of Waypoint: the start, then one after each tick */
    guint8 outcome;    /* see rulebook.h */
    guint n_ticks;     /* up to the outcome, which may be before the route's end */
    double seconds;    /* at the project's speed */
    guint n_actions;   /* digs */
    guint n_deaths;
} Trace;

/* From the start of the puzzle that @level belongs to. Any thread can call it. */
Trace *trace_route (const Project *project, guint level, const Route *route);
void trace_free (Trace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trace, trace_free)

/* Translated, as in "42.5 s, 3 digs". */
char *trace_dup_summary (const Trace *trace, const Project *project);

/* A puzzle is what is won as a whole: a level, or all the rooms of a dungeon. Returns the level in
 * which @level's puzzle begins, which identifies that puzzle. */
guint puzzle_of_level (const Project *project, guint level);
