/* Carries a run over into a level that was edited while it was paused. */
#pragma once

#include "games/runner/rules.h"
#include "project/level.h"

/* @run is between two ticks of @old_level. Edited cells become what was painted, and everything
 * else stays as it was. Returns FALSE, with @run spoilt, if there is no room for the player.
 * Overwrites this thread's `runner`, which @run must not be. */
gboolean runner_carry_over (RunnerState *run, const Level *old_level, const Level *level);
