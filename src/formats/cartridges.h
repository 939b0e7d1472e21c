/* A finished Atari game: a 5200 cartridge, bare or with the header that names its mapping, or an
 * executable for the computers. */
#pragma once

#include "formats/format.h"

extern const Format a52_format;
extern const Format car_format;
extern const Format xex_format;
