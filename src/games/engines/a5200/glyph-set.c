#include "games/engines/a5200/glyph-set.h"

#include "machines/a5200/runtime/canvas.h"

/* More than any two glyphs differ by. */
#define UNLIKE (TILE_MOST_FRAMES * GLYPH_LINES * A5200_PIXELS_PER_BYTE + 1)

static guint
count_characters (const Art *art)
{
    return sheet_frame_size (art->kind->sheets) / A5200_PIXELS_PER_BYTE / GLYPH_LINES;
}

void
glyph_cut_lines (const guint8 *pixels, gsize width, guint character, guint8 lines[GLYPH_LINES])
{
    const gsize n_columns = width / A5200_PIXELS_PER_BYTE;

    pixels +=
        character / n_columns * GLYPH_LINES * width + character % n_columns * A5200_PIXELS_PER_BYTE;
    for (guint y = 0; y < GLYPH_LINES; y++, pixels += width)
        lines[y] = a5200_pixels_to_byte (pixels);
}

static FontGlyph
cut_character (const Art *art, guint tile, guint character)
{
    const guint n_frames = art_n_frames (art, tile);
    FontGlyph glyph;

    for (guint frame = 0; frame < n_frames; frame++)
        glyph_cut_lines (art_frame (art, tile, frame), art->kind->sheets[tile].width, character,
                         glyph.frames[frame]);
    for (guint frame = n_frames; frame < TILE_MOST_FRAMES; frame++)
        memcpy (glyph.frames[frame], glyph.frames[frame - n_frames], GLYPH_LINES);
    return glyph;
}

static FontGlyph
cut_border (const GlyphSet *set)
{
    FontGlyph glyph;

    for (guint frame = 0; frame < TILE_MOST_FRAMES; frame++)
        memcpy (glyph.frames[frame], set->border, GLYPH_LINES);
    return glyph;
}

guint
glyph_count_frames (const FontGlyph *glyph)
{
    guint count = TILE_MOST_FRAMES;

    while (count > 1 &&
           memcmp (glyph->frames, glyph->frames[count / 2], (gsize) count / 2 * GLYPH_LINES) == 0)
        count /= 2;
    return count;
}

/* A glyph cannot be replaced by one with more frames, which its tile may lack. */
static guint
count_different_pixels (const FontGlyph *from, const FontGlyph *to)
{
    guint count = 0;

    for (guint frame = 0; frame < TILE_MOST_FRAMES; frame++) {
        guint64 a, b;

        memcpy (&a, from->frames[frame], sizeof a);
        memcpy (&b, to->frames[frame], sizeof b);
        count += __builtin_popcountll (((a ^ b) | (a ^ b) >> 1) & 0x5555555555555555);
    }
    return glyph_count_frames (to) > glyph_count_frames (from) ? UNLIKE : count;
}

static guint8
find_nearest (const FontGlyph *font, const FontGlyph *glyph)
{
    guint nearest = 0, least = G_MAXUINT;

    for (guint i = 0; i < FONT_GLYPHS; i++) {
        const guint count = count_different_pixels (glyph, &font[i]);

        if (count < least) {
            least = count;
            nearest = i;
        }
    }
    return nearest;
}

Font *
glyph_set_cut (const GlyphSet *set, const Art *art, guint64 tiles)
{
    const guint n_characters = count_characters (art);
    const guint n_codes = n_characters * set->n_tiles;
    g_autofree FontGlyph *glyphs = g_new0 (FontGlyph, FONT_GLYPHS + n_codes);
    Font *font = g_malloc0 (sizeof *font + n_codes);

    font->n_characters = n_characters;
    if (set->border)
        glyphs[font->n_glyphs++] = cut_border (set);
    for (guint tile = 0; tile < set->n_tiles; tile++) {
        for (guint character = 0; character < n_characters && tiles >> tile & 1; character++) {
            const FontGlyph glyph = cut_character (art, tile, character);
            guint code = 0;

            while (code < font->n_glyphs && memcmp (&glyphs[code], &glyph, sizeof glyph) != 0)
                code++;
            if (code == font->n_glyphs)
                glyphs[font->n_glyphs++] = glyph;
            font->codes[character * set->n_tiles + tile] =
                code < FONT_GLYPHS ? code : find_nearest (glyphs, &glyph);
        }
    }
    memcpy (font->glyphs, glyphs, sizeof font->glyphs);
    return font;
}

guint
glyph_set_count (const GlyphSet *set, const Art *art)
{
    g_autofree Font *font = glyph_set_cut (set, art, ALL_TILES);

    return font->n_glyphs;
}

GByteArray *
glyph_set_dup_bytes (const GlyphSet *set, const Art *art)
{
    g_autofree Font *font = glyph_set_cut (set, art, ALL_TILES);
    GByteArray *bytes = g_byte_array_new ();

    for (guint code = 0; code < FONT_GLYPHS; code++)
        g_byte_array_append (bytes, font->glyphs[code].frames[0], GLYPH_LINES);
    return g_byte_array_append (bytes, font->codes, font->n_characters * set->n_tiles);
}

/* Reducing */

typedef struct {
    FontGlyph glyph;
    guint count;
    gboolean is_fixed;
} GlyphUse;

static void
add_use (GArray *uses, FontGlyph glyph, gboolean is_fixed)
{
    GlyphUse *use;
    guint i = 0;

    while (i < uses->len &&
           memcmp (&g_array_index (uses, GlyphUse, i).glyph, &glyph, sizeof glyph) != 0)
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
            const guint difference = count_different_pixels (&all[a].glyph, &all[b].glyph);
            const guint cost = all[a].count * difference;

            if (a != b && difference < UNLIKE && cost < least) {
                least = cost;
                *from = a;
                *to = b;
            }
        }
    }
    return least < G_MAXUINT;
}

static void
paste_character (Art *art, guint tile, guint character, const FontGlyph *glyph)
{
    const guint n_columns = art->kind->sheets[tile].width / A5200_PIXELS_PER_BYTE;

    for (guint frame = 0; frame < art_n_frames (art, tile); frame++)
        for (guint y = 0; y < GLYPH_LINES; y++)
            for (guint x = 0; x < A5200_PIXELS_PER_BYTE; x++)
                art_set (art, tile, frame, character % n_columns * A5200_PIXELS_PER_BYTE + x,
                         character / n_columns * GLYPH_LINES + y,
                         glyph->frames[frame][y] >> 2 * (A5200_PIXELS_PER_BYTE - 1 - x));
}

void
glyph_set_reduce (const GlyphSet *set, Art *art, const gboolean *may_change)
{
    const guint n_characters = count_characters (art), n_codes = n_characters * set->n_tiles;
    g_autoptr (GArray) uses = g_array_new (FALSE, TRUE, sizeof (GlyphUse));
    FontGlyph kept[FONT_GLYPHS] = { 0 };
    guint from = 0, to = 0;

    if (set->border)
        add_use (uses, cut_border (set), TRUE);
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
    for (guint i = 0; i < n_codes; i++) {
        const FontGlyph glyph = cut_character (art, i / n_characters, i % n_characters);

        paste_character (art, i / n_characters, i % n_characters,
                         &kept[find_nearest (kept, &glyph)]);
    }
}
