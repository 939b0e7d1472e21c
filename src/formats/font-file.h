/* Atari fonts of 128 glyphs: a 5200 game's tiles, where it makes them of glyphs, or its lettering.
 */
#pragma once

#include "formats/format.h"

extern const Format fnt_format;
