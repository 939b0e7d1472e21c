#include "games/scroller/zx81/art.h"

#include "games/scroller/zx81/screens.h"
#include "machines/zx81/charset.h"

#define BLACK 0xFF000000
#define WHITE 0xFFFFFFFF

/* clang-format off */
#define CHARACTERS(width, height, n_frames) width, height, n_frames, 0xBF, MEDIUM_CHARACTERS
#define FROM(sheet) .twin = &(const Twin){ { MACHINE_A5200, sheet }, { 0, 1 } }
#define SPRITE(sheet) CHARACTERS (SPRITE_CHARACTERS, SPRITE_CHARACTERS, SPRITE_FRAMES), GROUP_FIGURES, FROM (sheet)
#define TILE(n) { "tile-" #n, N_ ("Tile"), CHARACTERS (TILE_COLUMNS, TILE_ROWS, 1), GROUP_TILES, FROM (SCROLLER_SHEET_FIRST_TILE + (n)), OF_TILE (n) }
#define ENEMY(n) { "enemy-" #n, N_ ("Enemy"), SPRITE (SCROLLER_SHEET_FIRST_ENEMY + (n)), OF_ENEMY (n) }
/* clang-format on */

static const SheetKind sheets[N_SCROLLER_GLYPH_SHEETS] = {
    FOR_0_TO_30 (TILE),
    TILE (31),
    FOR_0_TO_30 (ENEMY),
    [SCROLLER_SHEET_SHIP] = { "ship", N_ ("Ship"), SPRITE (SCROLLER_SHEET_SHIP) },
    [SCROLLER_SHEET_EXPLOSION] = { "explosion", N_ ("Explosion"),
                                   SPRITE (SCROLLER_SHEET_EXPLOSION) },
    [SCROLLER_SHEET_TITLE] = { "title", N_ ("Title screen"),
                               CHARACTERS (ZX81_COLUMNS, ZX81_ROWS, 1), GROUP_TITLE,
                               FROM (SCROLLER_SHEET_TITLE), .screen = &scroller_zx81_title },
    [SCROLLER_GLYPHS_SHOT] = { "shot", N_ ("Ship’s shot"), CHARACTERS (1, 1, SPRITE_FRAMES),
                               GROUP_FIGURES },
    [SCROLLER_GLYPHS_BULLET] = { "bullet", N_ ("Enemy’s bullet"), CHARACTERS (1, 1, SPRITE_FRAMES),
                                 GROUP_FIGURES },
};

const ArtKind scroller_zx81_art = { "zx81", sheets, N_SCROLLER_GLYPH_SHEETS,
                                    "scroller/zx81/art.json" };

static void
draw_sheet (const Art *art, guint sheet, gboolean is_sprite, guint32 *pixels)
{
    const guint stride = TILE_COLUMNS * ZX81_GLYPH_SIZE;
    guint width = art->kind->sheets[sheet].width;
    const guint8 *codes = art_frame (art, sheet, 0);

    pixels += (TILE_COLUMNS - width) * ZX81_GLYPH_SIZE / 2;
    for (guint i = 0; i < width * TILE_ROWS; i++) {
        guint32 *corner = pixels + (i / width * stride + i % width) * ZX81_GLYPH_SIZE;
        guint8 rows[ZX81_GLYPH_SIZE];

        zx81_glyph (codes[i], rows);
        for (guint y = 0; y < ZX81_GLYPH_SIZE && !(is_sprite && codes[i] == ZX81_SPACE); y++)
            for (guint x = 0; x < ZX81_GLYPH_SIZE; x++)
                corner[y * stride + x] = rows[y] << x & 0x80 ? BLACK : WHITE;
    }
}

void
scroller_zx81_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels)
{
    memset (pixels, 0,
            sizeof *pixels * TILE_COLUMNS * TILE_ROWS * ZX81_GLYPH_SIZE * ZX81_GLYPH_SIZE);
    if (layer == LAYER_TILES)
        draw_sheet (art, SCROLLER_SHEET_FIRST_TILE + tile, FALSE, pixels);
    else if (layer == LAYER_SPAWNS && tile > 0)
        draw_sheet (art, SCROLLER_SHEET_FIRST_ENEMY + tile - 1, TRUE, pixels);
}
