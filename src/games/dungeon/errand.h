/* One thing to do in the hero's room, played out on this thread's rulebook. */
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

/* Appends the moves to @route. Returns whether it was done, or the game won; if not, the rulebook
 * and @route end wherever the best try did. */
gboolean errand_run (Errand errand, Search *search, guint beam_width, Route *route);
