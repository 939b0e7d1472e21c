#include "games/engines/a5200/glyph-set.h"

#include "machines/a5200/runtime/canvas.h"

/* Its lines, in the order that they lie in memory. */
typedef guint64 Glyph;

static guint
count_characters (const Art *art)
{
    return sheet_frame_size (art->kind->sheets) / A5200_PIXELS_PER_BYTE / GLYPH_LINES;
}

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
    const guint n_characters = count_characters (art);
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

/* Reducing */

typedef struct {
    Glyph glyph;
    guint count;
    gboolean is_fixed;
} GlyphUse;

static void
add_use (GArray *uses, Glyph glyph, gboolean is_fixed)
{
    GlyphUse *use;
    guint i = 0;

    while (i < uses->len && g_array_index (uses, GlyphUse, i).glyph != glyph)
        i++;
    g_array_set_size (uses, MAX (uses->len, i + 1));
    use = &g_array_index (uses, GlyphUse, i);
    *use = (GlyphUse){ glyph, use->count + 1, use->is_fixed || is_fixed };
}

/* The replacement that changes the fewest pixels. Fails if every glyph is fixed. */
static gboolean
find_cheapest_merge (const GArray *uses, guint *from, guint *to)
{
    const GlyphUse *all = (const GlyphUse *) uses->data;
    guint least = G_MAXUINT;

    for (guint a = 0; a < uses->len; a++) {
        for (guint b = 0; b < uses->len && !all[a].is_fixed && all[a].count < least; b++) {
            guint cost = all[a].count * count_different_pixels (all[a].glyph, all[b].glyph);

            if (a != b && cost < least) {
                least = cost;
                *from = a;
                *to = b;
            }
        }
    }
    return least < G_MAXUINT;
}

static void
paste_character (Art *art, guint tile, guint character, Glyph glyph)
{
    const guint n_columns = art->kind->sheets[tile].width / A5200_PIXELS_PER_BYTE;
    guint8 lines[GLYPH_LINES];

    memcpy (lines, &glyph, sizeof lines);
    for (guint y = 0; y < GLYPH_LINES; y++)
        for (guint x = 0; x < A5200_PIXELS_PER_BYTE; x++)
            art_set (art, tile, 0, character % n_columns * A5200_PIXELS_PER_BYTE + x,
                     character / n_columns * GLYPH_LINES + y,
                     lines[y] >> 2 * (A5200_PIXELS_PER_BYTE - 1 - x));
}

void
glyph_set_reduce (const GlyphSet *set, Art *art, const gboolean *may_change)
{
    const guint n_characters = count_characters (art), n_codes = n_characters * set->n_tiles;
    g_autoptr (GArray) uses = g_array_new (FALSE, TRUE, sizeof (GlyphUse));
    Glyph kept[FONT_GLYPHS] = { 0 }, border;
    guint from = 0, to = 0;

    if (set->border) {
        memcpy (&border, set->border, sizeof border);
        add_use (uses, border, TRUE);
    }
    for (guint i = 0; i < n_codes; i++)
        add_use (uses, cut_character (art, i / n_characters, i % n_characters),
                 !may_change[i / n_characters]);
    if (uses->len <= FONT_GLYPHS)
        return;
    while (uses->len > FONT_GLYPHS && find_cheapest_merge (uses, &from, &to)) {
        g_array_index (uses, GlyphUse, to).count += g_array_index (uses, GlyphUse, from).count;
        g_array_remove_index (uses, from);
    }
    if (uses->len > FONT_GLYPHS)
        return;
    for (guint i = 0; i < FONT_GLYPHS; i++)
        kept[i] = g_array_index (uses, GlyphUse, i).glyph;
    for (guint i = 0; i < n_codes; i++)
        paste_character (
            art, i / n_characters, i % n_characters,
            kept[find_nearest (kept, cut_character (art, i / n_characters, i % n_characters))]);
}
