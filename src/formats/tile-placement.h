/* Decides which tile each picture of a tile sheet becomes, so that no level changes unasked. */
#pragma once

#include "formats/cutout.h"
#include "formats/tile-usage.h"

/* Draws @pictures, an array of Cutout that this may thin out, and notes what went where. Fails if
 * the project has no tile to spare. */
gboolean tile_placement_draw (Import *import, GArray *pictures, GError **error);

/* Fails for want of spare tiles, naming the cure. Returns FALSE. */
gboolean tile_placement_refuse (GError **error);

/* As in "3, 5–9". The caller frees it. */
char *tile_placement_dup_numbers (const gboolean is_listed[MOST_TILES]);

/* While the kind of game is being sought, asks for one whose tiles are the designer's to define. */
void tile_placement_want_more_tiles (Import *import);
