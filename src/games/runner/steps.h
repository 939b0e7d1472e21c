/* Playing this thread's rulebook a cell at a time, as a search does. */
#pragma once

#include "games/runner/chart.h"
#include "games/solving/search.h"

/* Holds @input until the player is in the middle of another cell, or has finished digging, or is
 * stopped. Returns the ticks that it took. */
guint runner_step (Search *search, guint8 input);

/* The same, but stops as soon as he has footing in another cell, unless there is gold in it. This
 * saves two ticks at each corner and each dig. */
guint runner_hurry (Search *search, guint8 input);

/* The same for exactly @n_ticks, unless there is an outcome first. */
guint runner_hold (Search *search, guint8 input, guint n_ticks);

/* Whether the player is in the middle of a cell, and not digging. */
gboolean runner_is_between_steps (void);

gboolean runner_has_gold_at (guint spot);

/* The inputs that would do something now: none in a fall. */
guint8 runner_find_options (void);

/* Up to three steps that take the player a cell towards @target, digging down if need be.
 * Returns how many. */
guint runner_plan_towards (Search *search, Chart *chart, guint target, guint8 *inputs);

/* The runner's Solver.search. */
void runner_search (Search *search);
void runner_shorten (Search *search);
