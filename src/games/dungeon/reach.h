/* Where the hero might get to, through doors, locks and fights. It errs only on the hopeful side:
 * he wins every fight that he can get to, and can always go back to where he has been. */
#pragma once

#include "games/dungeon/atlas.h"

/* The Solver's, given the @atlas of a dungeon with a boss in it somewhere. */
Obstacle *reach_find_obstacle (const Atlas *atlas, const Project *project);
void reach_find_traps (const Atlas *atlas, guint level, guint8 *traps);
