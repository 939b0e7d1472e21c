/* Everything that reads bytes from outside, by name: each format that can be imported, by its key,
 * and those in targets.c. */
#pragma once

#include <glib.h>

GStrv fuzz_dup_targets (void);

/* @bytes are as in input.h. Aborts if the target fails without saying why, or accepts what it then
 * cannot use. */
void fuzz_run (const char *target, GBytes *bytes);
