#include "games/a5200/field.h"

#define SPRITE_PIXELS 8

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
cut_tiles (const FieldArt *field, const Art *art, GByteArray *tile_set)
{
    const guint n_characters =
        sheet_frame_size (art->kind->sheets) / A5200_PIXELS_PER_BYTE / GLYPH_LINES;
    const guint n_codes = n_characters * field->n_tiles;
    g_autofree Glyph *glyphs = g_new0 (Glyph, FONT_GLYPHS + n_codes);
    g_autofree guint8 *codes = g_malloc (n_codes);
    guint n_glyphs = 0;

    if (field->border)
        memcpy (&glyphs[n_glyphs++], field->border, GLYPH_LINES);
    for (guint tile = 0; tile < field->n_tiles; tile++) {
        for (guint character = 0; character < n_characters; character++) {
            guint code = 0;

            glyphs[n_glyphs] = cut_character (art, tile, character);
            while (glyphs[code] != glyphs[n_glyphs])
                code++;
            n_glyphs += code == n_glyphs;
            codes[character * field->n_tiles + tile] =
                code < FONT_GLYPHS ? code : find_nearest (glyphs, glyphs[code]);
        }
    }
    g_byte_array_append (tile_set, (const guint8 *) glyphs, FONT_GLYPHS * sizeof (Glyph));
    g_byte_array_append (tile_set, codes, n_codes);
    return n_glyphs;
}

guint
field_count_glyphs (const FieldArt *field, const Art *art)
{
    g_autoptr (GByteArray) tile_set = g_byte_array_new ();

    return cut_tiles (field, art, tile_set);
}

GByteArray *
field_dup_tile_set (const FieldArt *field, const Art *art)
{
    GByteArray *tile_set = g_byte_array_new ();

    cut_tiles (field, art, tile_set);
    return tile_set;
}

/* Each pair of frames is a figure of sprites.s. */
static void
patch_figures (const FieldArt *field, const Art *art, GByteArray *program)
{
    const guint n_lines = art->kind->sheets[field->first_figure].height;
    const guint n_shapes = (field->figure_colors - field->shape_art) / n_lines;
    guint shape = 0;

    for (guint sheet = field->first_figure; sheet <= field->last_figure; sheet++) {
        const SheetKind *kind = &art->kind->sheets[sheet];
        const guint8 color = art_ink_colour (art, &kind->inks[1]);
        const guint8 *pixels = art_frame (art, sheet, 0);

        for (guint frame = 0; frame < kind->n_frames; frame++, shape++) {
            for (guint y = 0; y < n_lines; y++) {
                guint8 bits = 0;

                for (guint x = 0; x < SPRITE_PIXELS; x++)
                    bits = bits << 1 | *pixels++;
                a5200_patch (program, field->shape_art + y * n_shapes + shape, &bits, 1);
            }
            a5200_patch (program, field->figure_colors + shape / 2, &color, 1);
        }
    }
    g_assert (shape == n_shapes);
}

void
field_patch_art (const FieldArt *field, const Art *art, GByteArray *program)
{
    g_autoptr (GByteArray) tile_set = field_dup_tile_set (field, art);

    a5200_patch (program, field->tile_set, tile_set->data, tile_set->len);
    patch_figures (field, art, program);
}
