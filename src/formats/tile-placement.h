/* Decides which tile each picture of a tile sheet becomes, so that no level changes unasked. */
#pragma once

#include "formats/cutout.h"
#include "formats/tile-usage.h"

/* Draws @pictures, an array of Cutout that this may thin out, and notes what went where. Fails if
 * the project has no tile to spare. */
gboolean tile_placement_draw (Import *import, GArray *pictures, GError **error);

/* Sets an error that says there are no spare tiles, and what to do. Returns FALSE. */
gboolean tile_placement_refuse (GError **error);

/* As in "3, 5–9". The caller frees it. */
char *tile_placement_dup_numbers (const gboolean is_listed[MOST_TILES]);

/* While the game is being guessed, suggests one whose tiles the designer defines. */
void tile_placement_want_more_tiles (Import *import);
