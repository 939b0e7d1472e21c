/* The ways in which the game in this thread's rulebook may be new. */
#pragma once

#include "games/runner/archive.h"
#include "games/runner/round.h"

#define MOST_SITUATIONS 5

/* Fills @situations, and returns how many there are. */
guint runner_find_situations (const Round *round, const Run *run, Situation *situations);
