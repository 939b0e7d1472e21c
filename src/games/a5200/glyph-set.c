#include "games/a5200/glyph-set.h"

#include "machines/a5200/runtime/canvas.h"

/* Its lines, in the order that they lie in memory. */
typedef guint64 Glyph;

static Glyph
cut_character (const Art *art, guint tile, guint character)
{
    const gsize width = art->kind->sheets[tile].width, n_columns = width / A5200_PIXELS_PER_BYTE;
    const guint8 *pixels = art_frame (art, tile, 0) + character / n_columns * GLYPH_LINES * width +
                           character % n_columns * A5200_PIXELS_PER_BYTE;
    guint8 lines[GLYPH_LINES];
    Glyph glyph;

    for (guint y = 0; y < GLYPH_LINES; y++, pixels += width)
        lines[y] = a5200_pixels_to_byte (pixels);
    memcpy (&glyph, lines, sizeof glyph);
    return glyph;
}

static int
count_different_pixels (Glyph a, Glyph b)
{
    return __builtin_popcountll (((a ^ b) | (a ^ b) >> 1) & 0x5555555555555555);
}

static guint8
find_nearest (const Glyph *font, Glyph glyph)
{
    guint nearest = 0;

    for (guint i = 1; i < FONT_GLYPHS; i++)
        if (count_different_pixels (font[i], glyph) < count_different_pixels (font[nearest], glyph))
            nearest = i;
    return nearest;
}

/* Fills the font and the codes of field.s. Returns how many glyphs were needed. */
static guint
cut_tiles (const GlyphSet *set, const Art *art, GByteArray *bytes)
{
    const guint n_characters =
        sheet_frame_size (art->kind->sheets) / A5200_PIXELS_PER_BYTE / GLYPH_LINES;
    const guint n_codes = n_characters * set->n_tiles;
    g_autofree Glyph *glyphs = g_new0 (Glyph, FONT_GLYPHS + n_codes);
    g_autofree guint8 *codes = g_malloc (n_codes);
    guint n_glyphs = 0;

    if (set->border)
        memcpy (&glyphs[n_glyphs++], set->border, GLYPH_LINES);
    for (guint tile = 0; tile < set->n_tiles; tile++) {
        for (guint character = 0; character < n_characters; character++) {
            guint code = 0;

            glyphs[n_glyphs] = cut_character (art, tile, character);
            while (glyphs[code] != glyphs[n_glyphs])
                code++;
            n_glyphs += code == n_glyphs;
            codes[character * set->n_tiles + tile] =
                code < FONT_GLYPHS ? code : find_nearest (glyphs, glyphs[code]);
        }
    }
    g_byte_array_append (bytes, (const guint8 *) glyphs, FONT_GLYPHS * sizeof (Glyph));
    g_byte_array_append (bytes, codes, n_codes);
    return n_glyphs;
}

guint
glyph_set_count (const GlyphSet *set, const Art *art)
{
    g_autoptr (GByteArray) bytes = g_byte_array_new ();

    return cut_tiles (set, art, bytes);
}

GByteArray *
glyph_set_dup_bytes (const GlyphSet *set, const Art *art)
{
    GByteArray *bytes = g_byte_array_new ();

    cut_tiles (set, art, bytes);
    return bytes;
}
