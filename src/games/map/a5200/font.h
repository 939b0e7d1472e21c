/* Cuts a map's tiles into the glyphs of one ANTIC character set. */
#pragma once

#include "games/map/map.h"

#define MAP_MOST_TILE_CHARACTERS (SHAPE_MOST_TILE_CHARACTERS * SHAPE_MOST_TILE_CHARACTERS)

/* How often each tile is used. A font has the glyphs of those that are. */
typedef struct {
    guint counts[SHAPE_MOST_TILES];
    gboolean needs_blank; /* glyph 0 must be empty */
} TileCounts;

typedef struct {
    guint n_glyphs;
    guint8 glyphs[FONT_GLYPHS][GLYPH_LINES];

    /* Each tile's characters, in rows. In ANTIC 2, bit 7 shows a glyph's inverse. */
    guint8 codes[SHAPE_MOST_TILES][MAP_MOST_TILE_CHARACTERS];
} MapFont;

/* How many glyphs the tiles need, which may be more than a font has. */
guint map_font_count_glyphs (const Project *project, const TileCounts *tiles);

/* Past FONT_GLYPHS, each of the rarest glyphs is replaced by the one most like it. The caller frees
 * the font. */
MapFont *map_font_cut (const Project *project, const TileCounts *tiles);
