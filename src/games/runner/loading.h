/* Gives the editor's levels to this thread's rulebook. */
#pragma once

#include "games/runner/rules.h"
#include "project/level.h"

/* The classic build takes only levels of its own size. */
static inline void
runner_load_level (const Level *level)
{
#ifdef RUNNER_SIZED
    runner_columns = level->width;
    runner_rows = level->height;
#endif
    g_assert (level->width == RUNNER_COLUMNS && level->height == RUNNER_ROWS);
    runner_load (level->tiles);
}
