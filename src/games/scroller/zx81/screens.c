#include "games/scroller/zx81/screens.h"

#include "games/scroller/enemy-types.h"
#include "games/scroller/zx81/art.h"
#include "games/scroller/zx81/builds.h"
#include "games/scroller/zx81/symbols.h"

#define SCENERY_ROW 11
#define LEGEND_ROW 18

enum {
    QUARTERS_TOP = 1 | 2,
    QUARTERS_BOTTOM = 4 | 8,
    QUARTERS_LEFT = 1 | 4,
    QUARTERS_RIGHT = 2 | 8
};

static const Caption captions[] = {
    COMMON_CAPTIONS,
    HIGH_SCORE_CAPTIONS,
    STATUS_CAPTIONS ("Stage"),
    { "Fly", CAPTION_ACTION_COLUMNS },
    { "Fire", CAPTION_ACTION_COLUMNS },
    { "Bomb", CAPTION_ACTION_COLUMNS },
    { "Space", CAPTION_KEY_COLUMNS },
    { "Get ready", ZX81_COLUMNS },
    { "Paused", ZX81_COLUMNS },
    { "Stage clear", ZX81_COLUMNS },
    { "Game over", CAPTION_BANNER_COLUMNS },
    { NULL },
};

/* The ship and the first enemies, over the first tiles, which by default make an island. */
static void
draw_scenery (Zx81Screen *screen, const Art *art)
{
    static const guint8 tiles[] = { 0, 3, 2, 2, 2, 2, 4, 0 };
    static const guint8 enemy_columns[] = { 6, 10, 19, 23 };

    zx81_screen_fill (screen, SCENERY_ROW, 2 * TILE_ROWS, ZX81_SPACE);
    for (guint i = 0; i < 2 * G_N_ELEMENTS (tiles); i++)
        zx81_screen_draw_sheet (screen, SCENERY_ROW + i % 2 * TILE_ROWS, i / 2 * TILE_COLUMNS, art,
                                SCROLLER_SHEET_FIRST_TILE + tiles[i / 2], 0);
    for (guint i = 0; i < G_N_ELEMENTS (enemy_columns); i++)
        zx81_screen_draw_sheet (screen, SCENERY_ROW + 1, enemy_columns[i], art,
                                SCROLLER_SHEET_FIRST_ENEMY + i, 0);
    zx81_screen_draw_sheet (screen, SCENERY_ROW, 15, art, SCROLLER_GLYPHS_SHOT, 0);
    zx81_screen_draw_sheet (screen, SCENERY_ROW + 2, 14, art, SCROLLER_SHEET_SHIP, 0);
}

static void
compose_title (const Project *project, guint8 *values)
{
    Zx81Screen *screen = (Zx81Screen *) values;
    const gboolean has_bomb = scroller_has_bomb (project);

    caption_start_title (screen, project);
    draw_scenery (screen, project_art (project, ART_ZX81));
    /* The bomb's line takes a row from the scenery. */
    zx81_screen_fill (screen, LEGEND_ROW - 1 - has_bomb, 1, ZX81_BLACK);
    caption_list_keys (screen, project, LEGEND_ROW - has_bomb, "Fly", "Fire", "0", NULL,
                       has_bomb ? "Bomb" : NULL);
}

const ScreenKind scroller_zx81_title =
    ZX81_TITLE_KIND (compose_title, captions, SCENERY_ROW + 2 * TILE_ROWS, ZX81_TITLE_HINT);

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
scroller_zx81_compose_game_screen (Zx81Screen *screen, const Project *project)
{
    const guint bottom = SCROLLER_ZX81_FIELD_ROW + (FIELD_BOTTOM - FIELD_TOP) / CHARACTER_SIZE;
    const guint label_row = scroller_zx81_build (project)->status_row - 1;

    /* The deep build has a row less, so its labels interrupt the border. */
    draw_border (screen, SCROLLER_ZX81_FIELD_ROW - 1, bottom);
    caption_label_status (screen, project, label_row, SCROLLER_ZX81_SCORE_COLUMN,
                          SCROLLER_ZX81_LIVES_COLUMN, SCROLLER_ZX81_LEVEL_COLUMN, "Stage");
}
