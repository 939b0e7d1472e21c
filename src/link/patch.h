/* Writes level data into a finished program, after checking that it replaces nothing else. */
#pragma once

#include "games/game.h"
#include "link/references.h"

/* Puts @levels in the room that their project's own program has for them, which must lie within
 * @image and be big enough. The program's table of pointers to them, if it has one, is kept right.
 * Fails, leaving @image alone, unless the room is blank or holds levels in the same codec. */
gboolean patch_levels (const ProgramImage *image, const Table *levels, GError **error);
