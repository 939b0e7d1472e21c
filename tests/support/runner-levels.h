/* Runner projects and input for tests. */
#pragma once

#include "games/runner/loading.h"
#include "games/runner/runner.h"

/* One level. @rows are its lowest ones, NULL-terminated, and may be short. */
Project *runner_project_from_rows (const char *const *rows);

/* The text levels in $TILESPOOL_DATA/@name, or NULL having skipped the test. */
Project *runner_project_from_reference (const char *name);

/* Floors, ladders and ropes thrown together with a player, and sometimes too much of everything. */
Level *runner_random_level (const Schema *schema, GRand *random);

/* Up to @n_ticks of input that wanders and digs at random but backs away from most deaths, so that
 * it sees guards trapped, buried and returning. It stops early at an outcome. */
GByteArray *runner_random_route (const Level *level, guint n_ticks, GRand *random);
