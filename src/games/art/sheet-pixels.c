#include "games/art/sheet-pixels.h"

#include "machines/a5200/palette.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/chroma.h"

#define OPAQUE 0xFF000000
#define WHITE 0xFFFFFF

static void
draw_character (guint8 code, guint stride, guint32 *corner)
{
    guint8 rows[ZX81_GLYPH_SIZE];

    zx81_glyph (code, rows);
    for (guint y = 0; y < ZX81_GLYPH_SIZE; y++)
        for (guint x = 0; x < ZX81_GLYPH_SIZE; x++)
            corner[y * stride + x] = OPAQUE | (rows[y] << x & 0x80 ? 0 : WHITE);
}

void
sheet_draw_pixels (const Art *art, guint sheet, guint frame, gboolean is_sprite, guint width,
                   guint height, guint32 *pixels)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    const guint8 *values = art_frame (art, sheet, frame);
    gsize size = kind->medium == MEDIUM_CHARACTERS ? ZX81_GLYPH_SIZE : 1;

    pixels += (height - kind->height * size) / 2 * width + (width - kind->width * size) / 2;
    for (gsize y = 0; y < kind->height; y++) {
        for (gsize x = 0; x < kind->width; x++, values++) {
            guint32 *corner = pixels + (y * width + x) * size;

            if (is_sprite && *values == 0)
                continue;
            if (kind->medium == MEDIUM_CHARACTERS)
                draw_character (*values, width, corner);
            else if (kind->medium == MEDIUM_CHROMA)
                *corner = OPAQUE | chroma_rgb (*values);
            else
                *corner = OPAQUE | a5200_palette ()[art_ink_colour (art, &kind->inks[*values])];
        }
    }
}
