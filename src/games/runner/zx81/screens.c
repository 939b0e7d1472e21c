#include "games/runner/zx81/screens.h"

#include "games/runner/zx81/art.h"
#include "games/runner/zx81/symbols.h"
#include "machines/zx81/screen.h"

#include <glib/gi18n-lib.h>

static void
draw_scenery (Zx81Screen *screen, guint first_row, const Project *project)
{
    static const char *const rows[] = {
        "   $                        $   ",
        "  ####H------------------H####  ",
        "      H   0        &   $ H      ",
        "################################",
    };
    const Art *art = project_art (project, MACHINE_ZX81);

    for (guint y = 0; y < G_N_ELEMENTS (rows); y++)
        for (guint x = 0; x < ZX81_COLUMNS; x++)
            screen->cells[first_row + y][x] = runner_zx81_tile_character (
                art, layer_kind_find_tile (&project->schema->layers[0], rows[y][x]));
}

static void
compose_title (const Project *project, guint8 *values)
{
    Zx81Screen screen;

    zx81_screen_start_title (&screen, project->title, project->author);
    zx81_screen_fill (&screen, 11, 1,
                      runner_zx81_tile_character (project_art (project, MACHINE_ZX81), 0));
    draw_scenery (&screen, 12, project);
    zx81_screen_write (&screen, 17, 4, "MOVE  5 6 7 8 OR O A Q P", ZX81_INVERSE);
    zx81_screen_write (&screen, 18, 4, "DIG   Z X     OR N M", ZX81_INVERSE);
    zx81_screen_write (&screen, 19, 4, "PAUSE H       GIVE UP R", ZX81_INVERSE);
    memcpy (values, screen.cells, sizeof screen.cells);
}

void
runner_zx81_pack_title (const Project *project, GByteArray *packed)
{
    g_autofree guint8 *cells = project_dup_sheet (project, (SheetId){ MACHINE_ZX81, GLYPHS_TITLE });

    zx81_screen_pack ((const Zx81Screen *) cells, 0, ZX81_ROWS, packed);
}

static gsize
title_size (const Project *project)
{
    g_autoptr (GByteArray) packed = g_byte_array_new ();

    runner_zx81_pack_title (project, packed);
    return packed->len;
}

const ScreenKind runner_zx81_title = {
    .compose = compose_title,
    .packed_size = title_size,
    .part_ends = { 10, 17, ZX81_ROWS },
    .blank = ZX81_BLACK,
    .hint = N_ ("Leave room to tell players that 0 starts the game. "
                "The middle of row 22 is covered by the choice of level."),
};

void
runner_zx81_pack_chooser (GByteArray *packed)
{
    zx81_pack_words (RUNNER_ZX81_CHOOSER_ROW,
                     RUNNER_ZX81_NUMBER_COLUMN - (guint) strlen (" < LEVEL"), " < LEVEL     > ",
                     packed);
}

void
runner_zx81_pack_level_card (GByteArray *packed)
{
    zx81_pack_words (RUNNER_ZX81_CARD_ROW, RUNNER_ZX81_NUMBER_COLUMN - (guint) strlen ("LEVEL"),
                     "LEVEL", packed);
}

void
runner_zx81_pack_game_screen (const Project *project, GByteArray *packed)
{
    const guint label_row = RUNNER_ZX81_STATUS_ROW - 1;
    Zx81Screen screen;

    zx81_screen_fill (&screen, 0, ZX81_ROWS, ZX81_BLACK);
    /* Each label ends where its number does. */
    zx81_screen_write (&screen, label_row, RUNNER_ZX81_SCORE_COLUMN + 1, "SCORE", ZX81_INVERSE);
    zx81_screen_write (&screen, label_row, RUNNER_ZX81_LIVES_COLUMN - 3, "LIVES", ZX81_INVERSE);
    zx81_screen_write (&screen, label_row, RUNNER_ZX81_LEVEL_COLUMN - 1, "LEVEL", ZX81_INVERSE);
    zx81_screen_pack (&screen, 0, ZX81_ROWS, packed);
}
