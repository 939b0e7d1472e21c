#include "games/dungeon/zx81/screens.h"

#include "games/dungeon/blueprint/password-layout.h"
#include "games/dungeon/zx81/art.h"
#include "games/dungeon/zx81/symbols.h"

#define SCENERY_ROW 11
#define SCENERY_ROWS (3 * CELL_CHARACTERS)
#define LEGEND_ROW 18
#define ITEM_CAPTION_COLUMNS 13
#define MESSAGE_COLUMNS (ZX81_COLUMNS - DUNGEON_ZX81_MESSAGE_COLUMN)
#define LIVES_LABEL_COLUMN (DUNGEON_ZX81_KEYS_COLUMN + 3) /* after two digits and a space */

static const Caption captions[] = {
    COMMON_CAPTIONS,
    { "Walk", CAPTION_ACTION_COLUMNS },
    { "Sword", CAPTION_ACTION_COLUMNS },
    { "Space", CAPTION_KEY_COLUMNS },
    { "Use item", ITEM_CAPTION_COLUMNS },
    { "Next item", ITEM_CAPTION_COLUMNS },
    { "Item/Password", ITEM_CAPTION_COLUMNS },
    { "Keys", DUNGEON_ZX81_KEYS_COLUMN - DUNGEON_ZX81_HEARTS_END },
    { "Lives", DUNGEON_ZX81_LIVES_COLUMN - LIVES_LABEL_COLUMN },
    { "Get ready", MESSAGE_COLUMNS },
    { "Paused", MESSAGE_COLUMNS },
    { "Game over", CAPTION_BANNER_COLUMNS },
    { NULL },
};

/* The hero and the first monsters, in a passage to a locked door. */
static void
draw_scenery (Zx81Screen *screen, const Art *art)
{
    static const struct {
        guint8 column, sheet, frame;
    } cast[] = {
        { 2, DUNGEON_SHEET_KEY },
        { 7, DUNGEON_SHEET_HERO, EAST * WALKING_FRAMES },
        { 9, DUNGEON_SHEET_SWORD, EAST },
        { 14, DUNGEON_SHEET_FIRST_MONSTER + 1 },
        { 19, DUNGEON_SHEET_FIRST_MONSTER + 4 },
        { 25, DUNGEON_SHEET_FIRST_MONSTER + BOSS_TYPE },
        { 30, DUNGEON_SHEET_LOCKED },
    };

    zx81_screen_fill (screen, SCENERY_ROW, SCENERY_ROWS, ZX81_SPACE);
    for (guint y = 0; y < SCENERY_ROWS; y += CELL_CHARACTERS)
        for (guint x = 0; x < ZX81_COLUMNS && y != CELL_CHARACTERS; x += CELL_CHARACTERS)
            zx81_screen_draw_sheet (screen, SCENERY_ROW + y, x, art,
                                    DUNGEON_SHEET_FIRST_TILE + ROOM_TILE_WALL, 0);
    for (guint i = 0; i < G_N_ELEMENTS (cast); i++)
        zx81_screen_draw_sheet (screen, SCENERY_ROW + CELL_CHARACTERS, cast[i].column, art,
                                cast[i].sheet, cast[i].frame);
}

/* It takes the row above the prompt, which moves down to leave a gap. */
static void
list_adventure_keys (Zx81Screen *screen, const Project *project, guint row)
{
    g_autofree char *use =
        caption_dup (project, dungeon_wants_password (project) ? "Item/Password" : "Use item");
    g_autofree char *next = caption_dup (project, "Next item");
    g_autofree char *line = g_strdup_printf ("%s X  %s C", use, next);

    memcpy (screen->cells[row + 2], screen->cells[row + 1], ZX81_COLUMNS);
    zx81_screen_fill (screen, row + 1, 1, ZX81_BLACK);
    zx81_screen_write (screen, row, (ZX81_COLUMNS - g_utf8_strlen (line, -1)) / 2, line,
                       ZX81_INVERSE);
}

static void
compose_title (const Project *project, guint8 *values)
{
    Zx81Screen *screen = (Zx81Screen *) values;

    caption_start_title (screen, project);
    draw_scenery (screen, project_art (project, ART_ZX81));
    caption_list_keys (screen, project, LEGEND_ROW, "Walk", "Sword", "0", NULL, NULL);
    if (dungeon_is_adventure (project))
        list_adventure_keys (screen, project, LEGEND_ROW + 3);
}

const ScreenKind dungeon_zx81_title =
    ZX81_TITLE_KIND (compose_title, captions, SCENERY_ROW + SCENERY_ROWS, ZX81_TITLE_HINT);

void
dungeon_zx81_compose_game_screen (Zx81Screen *screen, const Project *project)
{
    const guint row = DUNGEON_ZX81_STATUS_ROW + 1;

    caption_write_before (screen, project, row, DUNGEON_ZX81_HEARTS_END, DUNGEON_ZX81_KEYS_COLUMN,
                          "Keys");
    caption_write_before (screen, project, row, LIVES_LABEL_COLUMN, DUNGEON_ZX81_LIVES_COLUMN,
                          "Lives");
}

void
dungeon_zx81_compose_gauge (guint8 *codes)
{
    /* Each frame's top row, then its bottom row. */
    g_autoptr (GByteArray) white = zx81_codes_from_text (" ▖  "
                                                         "▐▖ ▘"
                                                         "▐▟ ▘");

    for (guint i = 0; i < white->len; i++)
        codes[i] = white->data[i] ^ ZX81_INVERSE;
}
