/* The dungeon's search. The hero makes for the boss if the way is open, and otherwise for a key or
 * a lock, an errand at a time. If that ends badly he starts again, choosing more by chance. */
#pragma once

#include "games/solving/search.h"

/* The Solver's. */
void quest_search (Search *search);
