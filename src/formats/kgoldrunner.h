/* KGoldrunner's game_*.txt. Its levels are four rows taller than ours. */
#pragma once

#include "formats/format.h"

extern const Format kgoldrunner_format;
