#include "games/scroller/zx81/art.h"

#include "games/art/pixel-art.h"
#include "games/scroller/a5200/sheets.h"
#include "games/scroller/enemy-types.h"
#include "games/scroller/zx81/screens.h"
#include "games/words/story-sheets.h"
#include "machines/zx81/charset.h"

/* clang-format off */
#define FROM(sheet) .twin = &(const Twin){ { ART_A5200, sheet }, { 0, 1, 2, 3 } }
#define SPRITE(sheet) CHARACTERS (SPRITE_CHARACTERS, SPRITE_CHARACTERS, SPRITE_FRAMES), GROUP_SPRITES, FROM (sheet)
#define TILE(n) { "tile-" #n, N_ ("Tile"), CHARACTERS (TILE_COLUMNS, TILE_ROWS, 1), GROUP_TILES, FROM (SCROLLER_SHEET_FIRST_TILE + (n)), OF_TILE (n) }
#define ENEMY(n) { "enemy-" #n, N_ ("Enemy"), SPRITE (SCROLLER_SHEET_FIRST_ENEMY + (n)), OF_ENEMY (n) }
/* clang-format on */

static const SheetKind sheets[] = {
    FOR_0_TO_31 (TILE),
    FOR_0_TO_30 (ENEMY),
    [SCROLLER_SHEET_SHIP] = { "ship", N_ ("Ship"), SPRITE (SCROLLER_SHEET_SHIP) },
    [SCROLLER_SHEET_EXPLOSION] = { "explosion", N_ ("Explosion"),
                                   SPRITE (SCROLLER_SHEET_EXPLOSION) },
    [SCROLLER_SHEET_TITLE] = { "title", N_ ("Title screen"),
                               CHARACTERS (ZX81_COLUMNS, ZX81_ROWS, 1), GROUP_TITLE,
                               FROM (SCROLLER_SHEET_TITLE), .screen = &scroller_zx81_title },
    [SCROLLER_GLYPHS_SHOT] = { "shot", N_ ("Ship’s shot"), CHARACTERS (1, 1, SPRITE_FRAMES),
                               GROUP_SPRITES },
    [SCROLLER_GLYPHS_BULLET] = { "bullet", N_ ("Enemy’s bullet"), CHARACTERS (1, 1, SPRITE_FRAMES),
                                 GROUP_SPRITES },
    [SCROLLER_GLYPHS_SIGHT] = { "sight", N_ ("Bomb sight"), CHARACTERS (1, 1, 1), GROUP_THINGS },
    [SCROLLER_GLYPHS_BOMB] = { "bomb", N_ ("Bomb"), CHARACTERS (1, 1, 1), GROUP_THINGS },
    [SCROLLER_GLYPHS_ARMOUR] = { "shield", N_ ("Shield"), CHARACTERS (1, 1, 2), GROUP_THINGS,
                                 .frame_names =
                                     (const char *const[]){ N_ ("Left"), N_ ("Right") } },
    [SCROLLER_GLYPHS_HEALTH_BAR] = { "health-bar", N_ ("Boss’s health bar"), CHARACTERS (1, 1, 2),
                                     GROUP_THINGS,
                                     .frame_names =
                                         (const char *const[]){ N_ ("Full"), N_ ("Empty") } },
    [N_SCROLLER_GLYPH_SHEETS] = ZX81_STORY_SHEETS (N_SCROLLER_5200_SHEETS),
};

const ArtKind scroller_zx81_art = { "zx81", sheets, G_N_ELEMENTS (sheets),
                                    "scroller/zx81/art.json" };

ArtKind scroller_pixel_art;

static gboolean
is_piece_of_boss (const Project *project, const SheetKind *kind)
{
    return kind->owner && kind->owner->layer == LAYER_SPAWNS &&
           enemy_habitat (project, kind->owner->tile - 1) >= HABITAT_LARGE_BOSS;
}

static void
derive_pixel_art (const Project *project, Art *art, guint first, guint limit)
{
    pixel_art_derive_with_pieces (project, art, first, limit, is_piece_of_boss);
}

__attribute__ ((constructor)) static void
describe_pixel_art (void)
{
    pixel_art_describe (&scroller_pixel_art, &scroller_zx81_art);
    scroller_pixel_art.derive = derive_pixel_art;
}

void
scroller_zx81_draw_tile (const Art *art, guint layer, guint8 tile, guint32 *pixels)
{
    scroller_draw_tile (art, layer, tile, TILE_COLUMNS * ZX81_GLYPH_SIZE,
                        TILE_ROWS * ZX81_GLYPH_SIZE, pixels);
}
