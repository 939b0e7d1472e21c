#include "games/scroller/sheets.h"

#include "games/art/sheet-pixels.h"

void
scroller_draw_tile (const Art *art, guint layer, guint8 tile, guint width, guint height,
                    guint32 *pixels)
{
    memset (pixels, 0, sizeof *pixels * width * height);
    if (layer == LAYER_TILES)
        sheet_draw_pixels (art, SCROLLER_SHEET_FIRST_TILE + tile, 0, FALSE, width, height, pixels);
    else if (layer == LAYER_SPAWNS && tile > 0)
        sheet_draw_pixels (art, SCROLLER_SHEET_FIRST_ENEMY + tile - 1, 0, TRUE, width, height,
                           pixels);
}
