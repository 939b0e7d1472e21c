/* Solves a room's block puzzle. */
#pragma once

#include "games/dungeon/solving/deeds.h"

typedef struct {
    CellSet covered; /* each of these must have a block on it */
    CellSet reached; /* unless it is empty, the hero must be able to walk to one of these */
} PushGoal;

/* Returns the Deeds that bring @goal about, with the hero starting in @cell, or NULL if it finds
 * none. Adds its work to @effort. */
GArray *pushing_solve (const RoomTerrain *terrain, guint cell, const PushGoal *goal,
                       guint64 *effort);
