#include "games/engines/a5200/easel.h"
#include "games/runner/a5200/field.h"
#include "machines/machine.h"

#include <glib/gi18n-lib.h>

#define AUTHOR_TOP 70
#define LEGEND_TOP 136
#define GAME_OVER_TOP 62
#define BANNER_HEIGHT 49
#define ARROW_WIDTH 3
#define CHOOSER_LABEL_LEFT 72 /* at the furthest */

static void
draw_rule (Easel *easel, int y)
{
    const Field field = runner_a5200_plan_field (easel->project->schema);
    const int left = MIN (field.left, LEVEL_LEFT) - (field.has_walls ? CELL_WIDTH : 0);

    a5200_canvas_fill (&easel->canvas, left, y, A5200_CANVAS_WIDTH - 2 * left, 1, INK_STEEL);
}

static void
draw_scenery (Easel *easel)
{
    /* clang-format off */
    static const char *const rows[] = {
        "  $                          $  ",
        "#####H--------------  $   H#####",
        "     H              ######H     ",
        "     H                    H     ",
        "@@############################@@",
    };
    /* clang-format on */
    const LayerKind *layer = easel->project->schema->layers;
    const int top = (TITLE_FIGURE_ROW + 2 - (int) G_N_ELEMENTS (rows)) * CELL_HEIGHT;

    for (int y = 0; y < (int) G_N_ELEMENTS (rows) * CELL_HEIGHT; y++) {
        for (int x = 0; x < A5200_CANVAS_WIDTH; x++) {
            int tile = layer_kind_find_tile (layer, rows[y / CELL_HEIGHT][x / CELL_WIDTH]);
            const guint8 *pixels = runner_a5200_tile_pixels (easel->art, tile);

            easel->canvas.pixels[top + y][x] =
                pixels[y % CELL_HEIGHT * CELL_WIDTH + x % CELL_WIDTH];
        }
    }
}

/* The status area's horizontal line is also the floor under the level's last row. */
static void
draw_status (Easel *easel, const char *phrase)
{
    draw_rule (easel, STATUS_TOP);
    easel_write_label (easel, INK_STEEL, 0, STATUS_SCORE_COLUMN, STATUS_TEXT_LINE, "Score");
    easel_write_label (easel, INK_STEEL, STATUS_SCORE_COLUMN + SCORE_DIGITS, STATUS_LIVES_COLUMN,
                       STATUS_TEXT_LINE, "Lives");
    easel_write_label (easel, INK_STEEL, STATUS_LIVES_COLUMN + LIVES_DIGITS, STATUS_LEVEL_COLUMN,
                       STATUS_TEXT_LINE, "Level");
}

static void
draw_paused (Easel *easel, const char *phrase)
{
    draw_rule (easel, STATUS_TOP);
    easel_write_centred (easel, INK_GOLD, STATUS_TEXT_LINE, phrase);
}

static void
draw_game_over (Easel *easel, const char *phrase)
{
    draw_rule (easel, GAME_OVER_TOP);
    easel_write_verdict (easel, GAME_OVER_TOP, FINAL_SCORE_COLUMN, GAME_OVER_SCORE_LINE, phrase);
    draw_rule (easel, GAME_OVER_TOP + BANNER_HEIGHT - 1);
}

/* A triangle as tall as the text, with its point at @x. */
static void
draw_arrow (Easel *easel, int x, int direction)
{
    for (int i = 0; i < ARROW_WIDTH; i++)
        a5200_canvas_fill (&easel->canvas, x - direction * i,
                           STATUS_TEXT_LINE + A5200_GLYPH_HEIGHT / 2 - i, 1, 2 * i + 1, INK_BRICK);
}

static void
draw_chooser (Easel *easel, const char *phrase)
{
    const int left = CHOOSER_COLUMN * A5200_PIXELS_PER_BYTE;
    const Slot label = { CHOOSER_LABEL_LEFT, LEGEND_ACTION_X, left - ARROW_WIDTH - 2 };
    const int label_x = easel_write_in_slot (easel, INK_STEEL, label, STATUS_TEXT_LINE, "Level");

    easel_write_in_slot (easel, INK_GOLD, (Slot){ 0, LEGEND_CONTROL_X, label_x - WORD_GAP },
                         STATUS_TEXT_LINE, "Press Start");
    draw_arrow (easel, label.end, -1);
    draw_arrow (easel, left + LEVEL_DIGITS * A5200_PIXELS_PER_BYTE + ARROW_WIDTH, 1);
}

static void
draw_card (Easel *easel, const char *phrase)
{
    draw_rule (easel, GAME_OVER_TOP);
    easel_write_large (easel, GAME_OVER_TOP, GAME_OVER_SCORE_LINE - GAME_OVER_TOP, phrase);
    easel_write_label (easel, INK_STEEL, 0, CARD_COLUMN, GAME_OVER_SCORE_LINE, "Level");
    draw_rule (easel, GAME_OVER_TOP + BANNER_HEIGHT - 1);
}

static void
draw_ending (Easel *easel, const char *phrase)
{
    easel_write_verdict (easel, LEGEND_TOP, FINAL_SCORE_COLUMN, ENDING_SCORE_LINE, phrase);
}

static const PictureKind pictures[N_RUNNER_PICTURES] = {
    [PICTURE_GAME_OVER] = { draw_game_over, GAME_OVER_TOP, GAME_OVER_TOP + BANNER_HEIGHT,
                            "Game over" },
    [PICTURE_ENDING] = { draw_ending, LEGEND_TOP, A5200_CANVAS_HEIGHT, "You made it!" },
    [PICTURE_STATUS] = { draw_status, STATUS_TOP, A5200_CANVAS_HEIGHT },
    [PICTURE_PAUSED] = { draw_paused, STATUS_TOP, A5200_CANVAS_HEIGHT, "Paused" },
    [PICTURE_CHOOSER] = { draw_chooser, STATUS_TOP, A5200_CANVAS_HEIGHT },
    [PICTURE_CARD] = { draw_card, GAME_OVER_TOP, GAME_OVER_TOP + BANNER_HEIGHT, "Get ready" },
};

static TitleInks
choose_inks (const guint8 *scenery_colors)
{
    return (TitleInks){ INK_GOLD, INK_STEEL, INK_BRICK, INK_BRICK };
}

static const Gallery gallery = {
    .pictures = pictures,
    .n_pictures = N_RUNNER_PICTURES,
    .choose_inks = choose_inks,
    .status_ink = INK_GOLD,
    .author_top = AUTHOR_TOP,
    .draw_scenery = draw_scenery,
    .legend_top = LEGEND_TOP,
    .legend = { { "Stick", "Run and climb" },
                { "Lower button", "Dig left" },
                { "Top button", "Dig right" },
                { "Reset", "Give up a life" } },
    .computer_legend = &(Legend){ { "Stick", "Run and climb" },
                                  { "Button", "Dig" },
                                  { "Z  X", "Dig left/right" },
                                  { "R", "Give up a life" } },
    .score_label = "Score",
};

static guint
percent_inked (const Art *art, guint top, guint n_lines)
{
    const guint8 *pixels = art_frame (art, SHEET_TITLE, 0) + top * A5200_CANVAS_WIDTH;
    guint n_pixels = n_lines * A5200_CANVAS_WIDTH;
    guint n_inked = 0;

    for (guint i = 0; i < n_pixels; i++)
        n_inked += pixels[i] != INK_BACKGROUND;
    return 100 * n_inked / n_pixels;
}

gboolean
runner_a5200_title_has_stage (const Art *art)
{
    const guint top = TITLE_FIGURE_ROW * CELL_HEIGHT;

    return art_is_composed (art, SHEET_TITLE) || (percent_inked (art, top, CELL_HEIGHT) <= 25 &&
                                                  percent_inked (art, top + CELL_HEIGHT, 1) >= 50);
}

const ScreenKind runner_a5200_title = {
    .compose = gallery_compose_title,
    .packed_size = gallery_title_size,
    .part_ends = { AUTHOR_TOP + A5200_GLYPH_HEIGHT, (TITLE_FIGURE_ROW + 2) * CELL_HEIGHT - 1,
                   A5200_CANVAS_HEIGHT },
    .blank = INK_BACKGROUND,
    .hint =
        N_ ("The sprites run across the title if row 122 is a floor with room above it. The level "
            "chooser covers the last nine rows. The ending shows rows 1 to 136 of the title."),
    .data = &gallery,
};
