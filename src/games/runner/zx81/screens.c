#include "games/runner/zx81/screens.h"

#include "games/runner/rules.h"
#include "games/runner/zx81/art.h"
#include "games/runner/zx81/sized/symbols.h"
#include "games/runner/zx81/symbols.h"

static const Caption captions[] = {
    COMMON_CAPTIONS,
    HIGH_SCORE_CAPTIONS,
    STATUS_CAPTIONS ("Level"),
    { "Move", CAPTION_ACTION_COLUMNS },
    { "Dig", CAPTION_ACTION_COLUMNS },
    { "Dig left", CAPTION_PROMPT_COLUMNS },
    { "Dig right", CAPTION_PROMPT_COLUMNS },
    { "Move to start", ZX81_COLUMNS },
    { "Paused", ZX81_COLUMNS },
    { "Game over", ZX81_COLUMNS },
    { NULL },
};

static void
draw_scenery (Zx81Screen *screen, guint first_row, const Project *project)
{
    static const char *const rows[] = {
        "                            $   ",
        "  ####H------------------H####  ",
        "      H   0        &     H      ",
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

    caption_start_title (&screen, project);
    zx81_screen_fill (&screen, 11, 1,
                      runner_zx81_tile_character (project_art (project, ART_ZX81), 0));
    draw_scenery (&screen, 12, project);
    caption_list_keys (&screen, project, 17, "Move", "Dig", "Z X", "N M", NULL);
    memcpy (values, screen.cells, sizeof screen.cells);
}

const ScreenKind runner_zx81_title =
    ZX81_TITLE_KIND (compose_title, captions, 17,
                     N_ ("Leave room to tell players that 0 starts the game. The level chooser "
                         "covers the middle of row 22."));

/* The level's number goes at the start of @after. */
static void
pack_level_label (const Project *project, guint row, const char *before, const char *after,
                  GByteArray *packed)
{
    g_autofree char *label = caption_dup (project, "Level");
    g_autofree char *text = g_strconcat (before, label, after, NULL);

    zx81_pack_words (
        row, RUNNER_ZX81_NUMBER_COLUMN - caption_width (project, "Level") - (guint) strlen (before),
        text, packed);
}

void
runner_zx81_pack_chooser (const Project *project, GByteArray *packed)
{
    pack_level_label (project, RUNNER_ZX81_CHOOSER_ROW, " < ", "     > ", packed);
}

void
runner_zx81_pack_level_card (const Project *project, GByteArray *packed)
{
    pack_level_label (project, RUNNER_ZX81_CARD_ROW, "", "", packed);
}

/* The tallest levels leave no row for messages, which then take the place of the labels. */
ScreenPlan
runner_zx81_plan_screen (const Schema *schema)
{
    const guint labels = ZX81_SIZED_STATUS_ROW - 1, spare = labels - schema->height;
    const guint top = (spare + 1) / 2;

    if (runner_is_classic (schema))
        return (ScreenPlan){ RUNNER_ZX81_FIELD_ROW, RUNNER_ZX81_FIELD_COLUMN, 1,
                             RUNNER_ZX81_STATUS_ROW - 1 };
    return (ScreenPlan){ top, (ZX81_COLUMNS - schema->width) / 2,
                         spare == 0 ? labels : MAX (top, 2) - 2, labels };
}

/* Grey walls, with which neither a white figure nor a black field merges. Whole rows pack into the
 * fewest bytes, and the engine draws the level over their middle. */
static void
draw_walls (Zx81Screen *screen, const ScreenPlan *plan, guint height)
{
    const guint top = plan->field_row;

    if (top > plan->message_row + 1)
        zx81_screen_fill (screen, top - 1, 1, ZX81_GREY_BELOW | ZX81_INVERSE);
    zx81_screen_fill (screen, top, height, ZX81_GREY | ZX81_INVERSE);
    if (top + height < plan->label_row)
        zx81_screen_fill (screen, top + height, 1, ZX81_GREY_ABOVE | ZX81_INVERSE);
}

void
runner_zx81_compose_game_screen (Zx81Screen *screen, const Project *project)
{
    const ScreenPlan plan = runner_zx81_plan_screen (project->schema);

    draw_walls (screen, &plan, project->schema->height);
    caption_label_status (screen, project, plan.label_row, RUNNER_ZX81_SCORE_COLUMN,
                          RUNNER_ZX81_LIVES_COLUMN, RUNNER_ZX81_LEVEL_COLUMN, "Level");
}
