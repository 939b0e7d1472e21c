/* SPDX-License-Identifier: MIT-0
 *
 * The rulebook, and all that runs it, is built twice. The classic build plays only levels of 28 by
 * 16, and has that size compiled in. With RUNNER_SIZED defined, the size is in two variables. */
#ifndef RUNNER_BUILDS_H
#define RUNNER_BUILDS_H

#include "games/rulebook.h"

/* RUNNER_COLUMNS and RUNNER_ROWS are the size of the level that is being played. */
#ifdef RUNNER_SIZED

#ifdef __CC65__
extern const uint8_t runner_columns, runner_rows; /* the linker fills these in */
#else
extern RULES_GLOBAL uint8_t runner_columns, runner_rows; /* set them before loading a level */
#endif
#define RUNNER_COLUMNS runner_columns
#define RUNNER_ROWS runner_rows

#else

#define RUNNER_COLUMNS RUNNER_WIDTH
#define RUNNER_ROWS RUNNER_HEIGHT

#endif

#define RUNNER_LAST_ROW (RUNNER_ROWS - 1)

/* The editor holds both builds, so the second needs names of its own. */
#if defined(RUNNER_SIZED) && !defined(__CC65__)
#define cells_have sized_cells_have
#define chart_distances sized_chart_distances
#define chart_find_way sized_chart_find_way
#define chart_free sized_chart_free
#define chart_new sized_chart_new
#define runner sized_runner
#define runner_carry_over sized_runner_carry_over
#define runner_check sized_runner_check
#define runner_complete_level sized_runner_complete_level
#define runner_find_obstacle sized_runner_find_obstacle
#define runner_find_options sized_runner_find_options
#define runner_find_player sized_runner_find_player
#define runner_find_reach sized_runner_find_reach
#define runner_find_traps sized_runner_find_traps
#define runner_has_gold_at sized_runner_has_gold_at
#define runner_hold sized_runner_hold
#define runner_is_between_steps sized_runner_is_between_steps
#define runner_is_supported sized_runner_is_supported
#define runner_load sized_runner_load
#define runner_mend sized_runner_mend
#define runner_plan_towards sized_runner_plan_towards
#define runner_resuming sized_runner_resuming
#define runner_search sized_runner_search
#define runner_shorten sized_runner_shorten
#define runner_solver sized_runner_solver
#define runner_step sized_runner_step
#define runner_tick sized_runner_tick
#define runner_walkability sized_runner_walkability
#define spot_offsets sized_spot_offsets
#endif

#endif
