/* Finds the margin and spacing of a tile sheet that has them. */
#pragma once

#include "formats/sheet-grid.h"
#include "formats/sheet-lines.h"

/* Sets the tile size, margin and spacing of @grid, if the picture has gaps that agree with
 * @options. A gap is lines of one colour, or copies of the tiles' edges ("extrusion"). */
gboolean sheet_gaps_find (const SheetProfile *profile, const ImportOptions *options,
                          SheetGrid *grid);
