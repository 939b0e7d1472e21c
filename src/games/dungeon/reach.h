/* Where the hero might get to, through doors, locks and fights. The estimate is optimistic: he wins
 * every fight that he can get to, and can always go back to where he has been. */
#pragma once

#include "games/dungeon/atlas.h"

/* The Solver's find_obstacle and find_traps. @atlas must have a boss in some room. */
Obstacle *reach_find_obstacle (const Atlas *atlas, const Project *project);
void reach_find_traps (const Atlas *atlas, guint level, guint8 *traps);

/* These two are for an @atlas whose hero does not start in a wall. */

/* The locks that are left over however the keys are spent, or NULL. Sets @stops_win to whether they
 * keep the hero from the boss. */
Obstacle *reach_find_keyless_locks (const Atlas *atlas, const Project *project,
                                    gboolean *stops_win);

/* For each region, whether the hero could walk there if no door were locked or shut. */
guint8 *reach_dup_walkable_regions (const Atlas *atlas);
