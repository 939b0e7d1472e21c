/* Carries a run over into a level that was edited while it was paused. */
#pragma once

#include "games/runner/loading.h"

/* @run must be between two ticks of @old_level. Edited cells take their new tiles, and everything
 * else is kept. Returns FALSE, leaving @run unusable, if no cell is free for the player. The levels
 * are of one size. Overwrites this thread's `runner`, so @run must be a separate copy. */
gboolean runner_carry_over (RunnerState *run, const Level *old_level, const Level *level);
