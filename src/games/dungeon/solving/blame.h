/* Proves that a dungeon cannot be won, and names the cause. */
#pragma once

#include "games/dungeon/solving/reach.h"
#include "games/solving/obstacle.h"

/* NULL if it may be won. It must have an ending. Sets @is_layout, if given, to whether the cause is
 * walls or shut doors, and not something that the hero lacks. */
Obstacle *blame_find_obstacle (const Survey *survey, gboolean *is_layout);

/* The locks that are left over however the keys are spent, or NULL. */
Obstacle *blame_find_keyless_locks (const Survey *survey);

/* Everywhere that he could get to if he had everything, and every flag could be set. */
Reach *reach_new_unhindered (const Survey *survey, ReachOptions options);

/* As a Solver's find_traps. */
void blame_find_traps (const Survey *survey, guint room, guint8 *traps);
