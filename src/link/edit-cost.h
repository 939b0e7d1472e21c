/* How many bytes an edit adds to a game. */
#pragma once

#include "link/link.h"

typedef struct {
    gssize bytes;
    gboolean is_estimate;
} EditCost;

/* @after has the same levels as @before, some of them changed. With many levels, a codec is too
 * slow to train for each edit, so it keeps the tables that it has for @trained_on, and gives an
 * estimate. */
EditCost link_weigh_edit (const Project *before, const Project *after, TargetId target,
                          const Codec *codec, const Project *trained_on);
