/* Writes level data into a finished program, after checking that it replaces nothing else. */
#pragma once

#include "games/game.h"
#include "link/references.h"

/* Writes @levels to the space that the project's own program reserves, which must lie within @image
 * and be big enough. Updates the program's table of level pointers, if it has one. Fails, leaving
 * @image alone, unless the space is blank or holds levels in the same codec. */
gboolean patch_levels (const ProgramImage *image, const Table *levels, GError **error);
