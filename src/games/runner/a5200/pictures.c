/* The words here are part of the exported game, which must not depend on the editor's language. */
#include "games/runner/a5200/pictures.h"

#include "games/runner/a5200/parameters.h"
#include "games/runner/a5200/sheets.h"
#include "machines/machine.h"

#include <glib/gi18n-lib.h>

#define TITLE_HEIGHT 64
#define AUTHOR_TOP 70
#define LEGEND_TOP 136
#define LEGEND_PITCH 10
#define LEGEND_CONTROL_X 22
#define LEGEND_ACTION_X 86
#define PROMPT_TOP 177
#define GAME_OVER_TOP 62
#define BANNER_HEIGHT 49
#define LABEL_WIDTH 23
#define ARROW_WIDTH 3

typedef struct {
    const Project *project;
    const Art *art;
    A5200Font font;
    A5200Canvas canvas;
} Easel;

static A5200Pen
small_pen (const Easel *easel, guint8 color)
{
    return (A5200Pen){ &easel->font, color, .scale_x = 1, .scale_y = 1 };
}

static void
write_small (Easel *easel, guint8 color, int x, int y, const char *text)
{
    A5200Pen pen = small_pen (easel, color);

    a5200_write (&easel->canvas, &pen, x, y, text);
}

static void
write_centred (Easel *easel, guint8 color, int y, const char *text)
{
    A5200Pen pen = small_pen (easel, color);

    a5200_write_centred (&easel->canvas, &pen, y, A5200_GLYPH_HEIGHT, text);
}

static void
write_large (Easel *easel, int scale, int y, int height, const char *text)
{
    A5200Pen pen = { &easel->font, INK_GOLD, INK_BRICK, scale, scale + 1 };

    a5200_write_centred (&easel->canvas, &pen, y, height, text);
}

/* For the digits that the cartridge draws from @column on. */
static void
write_label (Easel *easel, int column, int y, const char *text)
{
    write_small (easel, INK_STEEL, column * A5200_PIXELS_PER_BYTE - LABEL_WIDTH, y, text);
}

static void
draw_rule (Easel *easel, int y)
{
    const int left = LEVEL_LEFT - CELL_WIDTH;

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

/* What the composed title and the ending have in common. */
static void
draw_stage (Easel *easel)
{
    g_autofree char *author = a5200_spell (easel->project->author);
    g_autofree char *credit = g_strconcat ("By ", author, NULL);

    write_large (easel, 3, 0, TITLE_HEIGHT, easel->project->title);
    if (*author)
        write_centred (easel, INK_STEEL, AUTHOR_TOP, credit);
    draw_scenery (easel);
}

static void
draw_composed_title (Easel *easel)
{
    static const char *const legend[][2] = {
        { "Stick", "Run and climb" },
        { "Lower button", "Dig left" },
        { "Top button", "Dig right" },
        { "Reset", "Give up a life" },
    };

    draw_stage (easel);
    for (int i = 0; i < (int) G_N_ELEMENTS (legend); i++) {
        int y = LEGEND_TOP + i * LEGEND_PITCH;

        write_small (easel, INK_BRICK, LEGEND_CONTROL_X, y, legend[i][0]);
        write_small (easel, INK_STEEL, LEGEND_ACTION_X, y, legend[i][1]);
    }
    write_centred (easel, INK_GOLD, PROMPT_TOP, "Press Start");
}

static void
draw_title (Easel *easel)
{
    g_autofree guint8 *pixels =
        project_dup_sheet (easel->project, (SheetId){ MACHINE_A5200, SHEET_TITLE });

    memcpy (&easel->canvas, pixels, sizeof easel->canvas);
}

/* Its rule is the floor under the level's last row. */
static void
draw_status (Easel *easel)
{
    draw_rule (easel, STATUS_TOP);
    write_label (easel, STATUS_SCORE_COLUMN, STATUS_TEXT_LINE, "Score");
    write_label (easel, STATUS_LIVES_COLUMN, STATUS_TEXT_LINE, "Lives");
    write_label (easel, STATUS_LEVEL_COLUMN, STATUS_TEXT_LINE, "Level");
}

static void
draw_paused (Easel *easel)
{
    draw_rule (easel, STATUS_TOP);
    write_centred (easel, INK_GOLD, STATUS_TEXT_LINE, "Paused");
}

static void
draw_verdict (Easel *easel, int top, int score_line, const char *text)
{
    write_large (easel, 2, top, score_line - top, text);
    write_label (easel, FINAL_SCORE_COLUMN, score_line, "Score");
}

static void
draw_game_over (Easel *easel)
{
    draw_rule (easel, GAME_OVER_TOP);
    draw_verdict (easel, GAME_OVER_TOP, GAME_OVER_SCORE_LINE, "Game over");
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
draw_chooser (Easel *easel)
{
    const int left = CHOOSER_COLUMN * A5200_PIXELS_PER_BYTE;

    write_small (easel, INK_GOLD, LEGEND_CONTROL_X, STATUS_TEXT_LINE, "Press Start");
    write_small (easel, INK_STEEL, LEGEND_ACTION_X, STATUS_TEXT_LINE, "Level");
    draw_arrow (easel, left - ARROW_WIDTH - 2, -1);
    draw_arrow (easel, left + LEVEL_DIGITS * A5200_PIXELS_PER_BYTE + ARROW_WIDTH, 1);
}

static void
draw_card (Easel *easel)
{
    draw_rule (easel, GAME_OVER_TOP);
    write_large (easel, 2, GAME_OVER_TOP, GAME_OVER_SCORE_LINE - GAME_OVER_TOP, "Get ready");
    write_label (easel, CARD_COLUMN, GAME_OVER_SCORE_LINE, "Level");
    draw_rule (easel, GAME_OVER_TOP + BANNER_HEIGHT - 1);
}

static void
draw_ending (Easel *easel)
{
    draw_stage (easel);
    draw_verdict (easel, LEGEND_TOP, ENDING_SCORE_LINE, "You made it!");
}

void
runner_a5200_pack_picture (const Project *project, guint picture, GByteArray *packed)
{
    static const struct {
        void (*draw) (Easel *easel);
        guint top;
        guint bottom;
    } pictures[N_PICTURES] = {
        [PICTURE_TITLE] = { draw_title, 0, A5200_CANVAS_HEIGHT },
        [PICTURE_STATUS] = { draw_status, STATUS_TOP, A5200_CANVAS_HEIGHT },
        [PICTURE_PAUSED] = { draw_paused, STATUS_TOP, A5200_CANVAS_HEIGHT },
        [PICTURE_GAME_OVER] = { draw_game_over, GAME_OVER_TOP, GAME_OVER_TOP + BANNER_HEIGHT },
        [PICTURE_CHOOSER] = { draw_chooser, STATUS_TOP, A5200_CANVAS_HEIGHT },
        [PICTURE_CARD] = { draw_card, GAME_OVER_TOP, GAME_OVER_TOP + BANNER_HEIGHT },
        [PICTURE_ENDING] = { draw_ending, LEGEND_TOP, A5200_CANVAS_HEIGHT },
    };
    const Art *art = project_art (project, MACHINE_A5200);
    Easel easel = { project, art, runner_a5200_font (art) };
    /* A drawn title may leave no place for the ending, which then replaces the whole of it. */
    gboolean is_whole = picture == PICTURE_ENDING && !art_is_composed (art, SHEET_TITLE);
    guint top = is_whole ? 0 : pictures[picture].top;

    pictures[picture].draw (&easel);
    a5200_canvas_pack (&easel.canvas, top, pictures[picture].bottom - top, packed);
}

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

static void
compose_title (const Project *project, guint8 *values)
{
    const Art *art = project_art (project, MACHINE_A5200);
    Easel easel = { project, art, runner_a5200_font (art) };

    draw_composed_title (&easel);
    memcpy (values, &easel.canvas, sizeof easel.canvas);
}

static gsize
title_size (const Project *project)
{
    g_autoptr (GByteArray) packed = g_byte_array_new ();

    runner_a5200_pack_picture (project, PICTURE_TITLE, packed);
    runner_a5200_pack_picture (project, PICTURE_ENDING, packed);
    return packed->len;
}

const ScreenKind runner_a5200_title = {
    .compose = compose_title,
    .packed_size = title_size,
    .part_ends = { AUTHOR_TOP + A5200_GLYPH_HEIGHT, (TITLE_FIGURE_ROW + 2) * CELL_HEIGHT - 1,
                   A5200_CANVAS_HEIGHT },
    .blank = INK_BACKGROUND,
    .hint = N_ ("The figures run across while row 122 is a floor with room above it. "
                "The choice of level covers the last nine rows. The size includes the ending."),
};
