#include "games/runner/zx81/screens.h"

#include "games/runner/zx81/art.h"
#include "games/runner/zx81/symbols.h"

static void
draw_scenery (Zx81Screen *screen, guint first_row, const Project *project)
{
    static const char *const rows[] = {
        "   $                        $   ",
        "  ####H------------------H####  ",
        "      H   0        &   $ H      ",
        "################################",
    };
    const Art *art = project_art (project, ART_ZX81);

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
                      runner_zx81_tile_character (project_art (project, ART_ZX81), 0));
    draw_scenery (&screen, 12, project);
    zx81_screen_list_keys (&screen, 17, "MOVE", "DIG   Z X     OR N M");
    memcpy (values, screen.cells, sizeof screen.cells);
}

const ScreenKind runner_zx81_title =
    ZX81_TITLE_KIND (compose_title, 17,
                     N_ ("Leave room to tell players that 0 starts the game. The level chooser "
                         "covers the middle of row 22."));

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
runner_zx81_compose_game_screen (Zx81Screen *screen)
{
    zx81_screen_label_status (screen, RUNNER_ZX81_STATUS_ROW - 1, RUNNER_ZX81_SCORE_COLUMN,
                              RUNNER_ZX81_LIVES_COLUMN, RUNNER_ZX81_LEVEL_COLUMN, "LEVEL");
}
