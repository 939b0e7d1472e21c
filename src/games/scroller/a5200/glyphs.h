/* Cuts the tiles into ANTIC 4 characters, which share one set of glyphs. */
#pragma once

#include "games/scroller/a5200/parameters.h"
#include "project/art.h"

/* Returns how many different glyphs the tiles and the border have. Past FONT_GLYPHS, each is
 * replaced by the one most like it. */
guint scroller_a5200_cut_tiles (const Art *art, TileSet *tiles);

guint scroller_a5200_count_glyphs (const Art *art);
