/* A program on a fast tape: a loader at the ordinary speed, then a block that only it can read.
 *
 * These are as in tape.h. @program has passed zx81_fast_check(). */
#pragma once

#include "machines/zx81/fast/fast-block.h"

GBytes *zx81_fast_tape_tzx (GBytes *program, const char *name);
GBytes *zx81_fast_tape_samples (GBytes *program, const char *name);
GBytes *zx81_fast_tape_wav (GBytes *program, const char *name);
double zx81_fast_tape_seconds (GBytes *program, const char *name);
