/* The dungeon's search. It plays one plan after another. After a failure it starts again, with more
 * random choices. */
#pragma once

#include "games/solving/search.h"

/* The dungeon's Solver.search. */
void attempts_search (Search *search);
