/* Writes level data into a finished program, after checking that it replaces nothing else. */
#pragma once

#include "games/game.h"
#include "link/program-place.h"

/* Writes @levels to @place, which must be big enough. Updates the program's table of level
 * pointers, if it has one. Fails, leaving the image alone, unless the place is blank or holds
 * levels in the same codec. @named is the codec that the program is said to read, or NULL. */
gboolean patch_levels (const ProgramPlace *place, const Codec *named, const Table *levels,
                       GError **error);
