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
#define archive_choose sized_archive_choose
#define archive_choose_best sized_archive_choose_best
#define archive_new sized_archive_new
#define archive_offer sized_archive_offer
#define atlas_add_trip sized_atlas_add_trip
#define atlas_choose_trip sized_atlas_choose_trip
#define atlas_distances sized_atlas_distances
#define atlas_draw sized_atlas_draw
#define atlas_free sized_atlas_free
#define atlas_leads_to_top sized_atlas_leads_to_top
#define atlas_set_tolls sized_atlas_set_tolls
#define atlas_update sized_atlas_update
#define burst_choose_target sized_burst_choose_target
#define burst_follow sized_burst_follow
#define burst_meet_guard sized_burst_meet_guard
#define burst_pause sized_burst_pause
#define burst_play sized_burst_play
#define burst_step sized_burst_step
#define cells_have sized_cells_have
#define chart_distances sized_chart_distances
#define chart_find_way sized_chart_find_way
#define chart_free sized_chart_free
#define chart_new sized_chart_new
#define digging_find_trips sized_digging_find_trips
#define gold_count sized_gold_count
#define gold_update sized_gold_update
#define ground_dig sized_ground_dig
#define ground_init sized_ground_init
#define ground_is_firm sized_ground_is_firm
#define ground_move sized_ground_move
#define judge_begin_round sized_judge_begin_round
#define judge_find_zone sized_judge_find_zone
#define judge_free sized_judge_free
#define judge_learn sized_judge_learn
#define judge_new sized_judge_new
#define judge_weigh sized_judge_weigh
#define plan_free sized_plan_free
#define plan_new sized_plan_new
#define plan_refine sized_plan_refine
#define plan_set_tolls sized_plan_set_tolls
#define pursuit_new sized_pursuit_new
#define pursuit_play sized_pursuit_play
#define round_play sized_round_play
#define runner sized_runner
#define runner_carry_over sized_runner_carry_over
#define runner_check sized_runner_check
#define runner_complete_level sized_runner_complete_level
#define runner_find_obstacle sized_runner_find_obstacle
#define runner_find_options sized_runner_find_options
#define runner_find_player sized_runner_find_player
#define runner_find_reach sized_runner_find_reach
#define runner_find_situations sized_runner_find_situations
#define runner_find_traps sized_runner_find_traps
#define runner_has_gold_at sized_runner_has_gold_at
#define runner_hold sized_runner_hold
#define runner_hurry sized_runner_hurry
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
