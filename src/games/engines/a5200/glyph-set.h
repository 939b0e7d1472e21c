/* A tileset that shares one ANTIC 4 character set. Art that needs more than FONT_GLYPHS glyphs can
 * be previewed, with similar glyphs substituted, but cannot be exported. */
#pragma once

#include "machines/a5200/runtime/field/font.h"
#include "project/art.h"

typedef struct {
    guint n_tiles;        /* from the first sheet */
    const guint8 *border; /* the lines of glyph 0, or NULL */
} GlyphSet;

/* How many different glyphs the tiles and any border have. */
guint glyph_set_count (const GlyphSet *set, const Art *art);

/* The font and then, for each of a tile's characters, a glyph for each tile. Past FONT_GLYPHS, each
 * glyph is replaced by the one most like it. */
GByteArray *glyph_set_dup_bytes (const GlyphSet *set, const Art *art);

/* Redraws the tiles that @may_change flags so that, if possible, the set fits in FONT_GLYPHS. It
 * merges similar glyphs, changing the fewest pixels first. @art must not be shared. */
void glyph_set_reduce (const GlyphSet *set, Art *art, const gboolean *may_change);
