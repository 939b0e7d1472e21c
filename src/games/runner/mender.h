#pragma once

#include "games/runner/builds.h"
#include "games/solving/search.h"

/* The runner's Solver.mend. */
void runner_mend (Search *search, const Level *before);
