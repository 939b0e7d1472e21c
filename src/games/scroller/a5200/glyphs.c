#include "games/scroller/a5200/glyphs.h"

#include "games/scroller/a5200/sheets.h"
#include "machines/a5200/runtime/canvas.h"

#define N_CHARACTERS (SCROLLER_TILES * TILE_CHARACTERS)

/* Its lines, in the order that they lie in memory. */
typedef guint64 Glyph;

/* A riveted pipe, in the scenery's colours. */
static const guint8 border[GLYPH_LINES] = { 0x96, 0x96, 0x96, 0xBE, 0xBE, 0x96, 0x96, 0x96 };

static Glyph
cut_character (const Art *art, guint tile, guint character)
{
    const guint8 *pixels = art_frame (art, SCROLLER_SHEET_FIRST_TILE + tile, 0) +
                           character / TILE_COLUMNS * GLYPH_LINES * TILE_PIXELS +
                           character % TILE_COLUMNS * A5200_PIXELS_PER_BYTE;
    guint8 lines[GLYPH_LINES];
    Glyph glyph;

    for (guint y = 0; y < GLYPH_LINES; y++, pixels += TILE_PIXELS)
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

guint
scroller_a5200_cut_tiles (const Art *art, TileSet *tiles)
{
    Glyph glyphs[1 + N_CHARACTERS] = { 0 };
    guint n_glyphs = 1;

    memcpy (&glyphs[GLYPH_BORDER], border, sizeof border);
    for (guint tile = 0; tile < SCROLLER_TILES; tile++) {
        for (guint character = 0; character < TILE_CHARACTERS; character++) {
            guint code = 0;

            glyphs[n_glyphs] = cut_character (art, tile, character);
            while (glyphs[code] != glyphs[n_glyphs])
                code++;
            n_glyphs += code == n_glyphs;
            tiles->codes[character][tile] =
                code < FONT_GLYPHS ? code : find_nearest (glyphs, glyphs[code]);
        }
    }
    memcpy (tiles->font, glyphs, sizeof tiles->font);
    return n_glyphs;
}

guint
scroller_a5200_count_glyphs (const Art *art)
{
    TileSet tiles;

    return scroller_a5200_cut_tiles (art, &tiles);
}
