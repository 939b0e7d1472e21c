/* The dungeon's search. One errand at a time, the hero heads for the boss if the way is open, or
 * else for a key or a lock. After a failure he starts again, with more random choices. */
#pragma once

#include "games/solving/search.h"

/* The dungeon's Solver.search. */
void quest_search (Search *search);
