/* An errand is one goal in the hero's room. It is played out on this thread's rulebook. */
#pragma once

#include "games/dungeon/atlas.h"

typedef enum {
    ERRAND_KILL,  /* `what` has a bit for each monster */
    ERRAND_TAKE,  /* `what` is the item's place among the room's */
    ERRAND_LEAVE, /* by `passage` */
} ErrandKind;

typedef struct {
    ErrandKind kind;
    guint what;
    const Passage *passage;
} Errand;

/* Appends the moves to @route. Returns whether the errand was done or the game won. If not, the
 * rulebook and @route are left where the best attempt ended. */
gboolean errand_run (Errand errand, Search *search, guint beam_width, Route *route);
