/* A finished Atari 5200 game, bare or with the header that names its mapping. */
#pragma once

#include "formats/format.h"

extern const Format a52_format;
extern const Format car_format;
