/* The high-score table, an optional part that games with a score share. */
#pragma once

#include "games/engines/engine.h"

extern const PartKind high_scores_part;
