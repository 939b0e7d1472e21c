/* A tileset that shares one ANTIC 4 character set. Art that needs more than FONT_GLYPHS glyphs can
 * be previewed, with similar glyphs substituted, but cannot be exported. */
#pragma once

#include "machines/a5200/runtime/field/font.h"
#include "project/art.h"

typedef struct {
    guint n_tiles;        /* from the first sheet */
    const guint8 *border; /* the lines of glyph 0, or NULL */
} GlyphSet;

#define ALL_TILES G_MAXUINT64

/* An animated character is one glyph, whose lines the engine rewrites. */
typedef struct {
    guint8 frames[TILE_MOST_FRAMES][GLYPH_LINES];
} FontGlyph;

typedef struct {
    guint n_glyphs; /* that are needed, which may be more than it has */
    FontGlyph glyphs[FONT_GLYPHS];
    guint n_characters; /* in a tile */
    guint8 codes[];     /* for each of a tile's characters, a glyph for each tile */
} Font;

/* The glyphs of any border and of @tiles, which has a bit for each. The caller frees it. */
Font *glyph_set_cut (const GlyphSet *set, const Art *art, guint64 tiles);

/* Fills in the @lines of a character of @pixels, which are @width across. */
void glyph_cut_lines (const guint8 *pixels, gsize width, guint character,
                      guint8 lines[GLYPH_LINES]);

/* 1, 2 or 4: the fewest that show its animation. */
guint glyph_count_frames (const FontGlyph *glyph);

/* How many different glyphs the tiles and any border have. */
guint glyph_set_count (const GlyphSet *set, const Art *art);

/* The font's first frames and then, for each of a tile's characters, a glyph for each tile. Past
 * FONT_GLYPHS, each glyph is replaced by the one most like it. */
GByteArray *glyph_set_dup_bytes (const GlyphSet *set, const Art *art);

/* Redraws the tiles that @may_change flags so that, if possible, the set fits in FONT_GLYPHS. It
 * merges similar glyphs, changing the fewest pixels first. @art must not be shared. */
void glyph_set_reduce (const GlyphSet *set, Art *art, const gboolean *may_change);
