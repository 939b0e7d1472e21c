/* An errand is one goal in the hero's room. It is played out on this thread's rulebook, among the
 * monsters, without touching anything on the way. */
#pragma once

#include "games/dungeon/solving/walks.h"

typedef enum {
    ERRAND_GO,    /* to stand squarely on the cell `what` */
    ERRAND_KILL,  /* `what` has a bit for each monster */
    ERRAND_SHOOT, /* the same, with the chosen item too */
    ERRAND_WAIT,  /* until his shot has done its work */
} ErrandKind;

typedef struct {
    ErrandKind kind;
    guint what;
    const RoomTerrain *terrain;
    gboolean is_reckless; /* he must cross tiles that hurt */
} Errand;

/* Appends the moves to @route. Returns whether the errand was done, or cut short by what a kill set
 * off. If not, the rulebook and @route are left where the best attempt ended. */
gboolean errand_run (Errand errand, Search *search, guint beam_width, Route *route);
