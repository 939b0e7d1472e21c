#include "games/scroller/zx81/screens.h"

#include "games/scroller/zx81/art.h"
#include "games/scroller/zx81/symbols.h"
#include "machines/zx81/screen.h"

#define SCENERY_ROW 11

enum {
    QUARTERS_TOP = 1 | 2,
    QUARTERS_BOTTOM = 4 | 8,
    QUARTERS_LEFT = 1 | 4,
    QUARTERS_RIGHT = 2 | 8
};

/* A sheet's first frame. */
static void
draw_sheet (Zx81Screen *screen, guint row, guint column, const Art *art, guint sheet)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    const guint8 *codes = art_frame (art, sheet, 0);

    for (guint i = 0; i < sheet_frame_size (kind); i++)
        if (codes[i] != ZX81_SPACE)
            screen->cells[row + i / kind->width][column + i % kind->width] = codes[i];
}

/* The ship and the first enemies, over a strip of the first tiles. */
static void
draw_scenery (Zx81Screen *screen, const Art *art)
{
    static const guint8 tiles[] = { 1, 0, 0, 0, 0, 0, 0, 1 };
    static const guint8 enemy_columns[] = { 5, 9, 20, 24 };

    zx81_screen_fill (screen, SCENERY_ROW, 2 * TILE_ROWS, ZX81_SPACE);
    for (guint i = 0; i < 2 * G_N_ELEMENTS (tiles); i++)
        draw_sheet (screen, SCENERY_ROW + i % 2 * TILE_ROWS, i / 2 * TILE_COLUMNS, art,
                    SCROLLER_SHEET_FIRST_TILE + tiles[i / 2]);
    for (guint i = 0; i < G_N_ELEMENTS (enemy_columns); i++)
        draw_sheet (screen, SCENERY_ROW + 1, enemy_columns[i], art, SCROLLER_SHEET_FIRST_ENEMY + i);
    draw_sheet (screen, SCENERY_ROW, 15, art, SCROLLER_GLYPHS_SHOT);
    draw_sheet (screen, SCENERY_ROW + 2, 14, art, SCROLLER_SHEET_SHIP);
}

static void
compose_title (const Project *project, guint8 *values)
{
    Zx81Screen *screen = (Zx81Screen *) values;

    zx81_screen_start_title (screen, project->title, project->author);
    draw_scenery (screen, project_art (project, MACHINE_ZX81));
    zx81_screen_write (screen, 18, 4, "FLY   5 6 7 8 OR O A Q P", ZX81_INVERSE);
    zx81_screen_write (screen, 19, 4, "FIRE  0       OR SPACE", ZX81_INVERSE);
    zx81_screen_write (screen, 20, 4, "PAUSE H       GIVE UP R", ZX81_INVERSE);
}

void
scroller_zx81_pack_title (const Project *project, GByteArray *packed)
{
    g_autofree guint8 *cells =
        project_dup_sheet (project, (SheetId){ MACHINE_ZX81, SCROLLER_SHEET_TITLE });

    zx81_screen_pack ((const Zx81Screen *) cells, 0, ZX81_ROWS, packed);
}

static gsize
title_size (const Project *project)
{
    g_autoptr (GByteArray) packed = g_byte_array_new ();

    scroller_zx81_pack_title (project, packed);
    return packed->len;
}

const ScreenKind scroller_zx81_title = {
    .compose = compose_title,
    .packed_size = title_size,
    .part_ends = { 10, SCENERY_ROW + 2 * TILE_ROWS, ZX81_ROWS },
    .blank = ZX81_BLACK,
    .hint = N_ ("Leave room to tell players that 0 starts the game."),
};

/* A white line outside a black one, so that no terrain runs into it. */
static void
draw_border (Zx81Screen *screen, guint top, guint bottom)
{
    const guint left = SCROLLER_ZX81_FIELD_COLUMN - 1;
    const guint right = SCROLLER_ZX81_FIELD_COLUMN + SCROLLER_COLUMNS * TILE_COLUMNS;

    for (guint y = top; y <= bottom; y++) {
        for (guint x = left; x <= right; x++) {
            guint white = (y == top ? QUARTERS_TOP : 0) | (y == bottom ? QUARTERS_BOTTOM : 0) |
                          (x == left ? QUARTERS_LEFT : 0) | (x == right ? QUARTERS_RIGHT : 0);

            screen->cells[y][x] = zx81_code_from_quarters (white) ^ ZX81_INVERSE;
        }
    }
}

void
scroller_zx81_pack_game_screen (GByteArray *packed)
{
    const guint label_row = SCROLLER_ZX81_STATUS_ROW - 1;
    Zx81Screen screen;

    zx81_screen_fill (&screen, 0, ZX81_ROWS, ZX81_BLACK);
    draw_border (&screen, SCROLLER_ZX81_FIELD_ROW - 1, label_row - 1);
    /* Each label ends where its number does. */
    zx81_screen_write (&screen, label_row, SCROLLER_ZX81_SCORE_COLUMN + 1, "SCORE", ZX81_INVERSE);
    zx81_screen_write (&screen, label_row, SCROLLER_ZX81_LIVES_COLUMN - 3, "LIVES", ZX81_INVERSE);
    zx81_screen_write (&screen, label_row, SCROLLER_ZX81_LEVEL_COLUMN - 1, "STAGE", ZX81_INVERSE);
    zx81_screen_pack (&screen, 0, ZX81_ROWS, packed);
}
