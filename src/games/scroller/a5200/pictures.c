/* The words here are part of the exported game, which must not depend on the editor's language. */
#include "games/scroller/a5200/pictures.h"

#include "games/scroller/a5200/parameters.h"
#include "games/scroller/a5200/sheets.h"

#include <stdlib.h>

#define TITLE_HEIGHT 58
#define AUTHOR_TOP 62
#define SCENERY_TOP 76
#define SCENERY_ROWS 2
#define SCENE_HEIGHT 128
#define LEGEND_TOP 133
#define LEGEND_PITCH 10
#define LEGEND_CONTROL_X 28
#define LEGEND_ACTION_X 88
#define PROMPT_TOP 177
#define LABEL_WIDTH 23

typedef struct {
    const Project *project;
    const Art *art;
    A5200Font font;
    A5200Pen pen; /* small, and in the ink that suits the picture */
    A5200Canvas canvas;
} Easel;

static guint8
find_ink (const Art *art, int (*merit) (int brightness, int background))
{
    const guint8 *colors = art_frame (art, SCROLLER_SHEET_SCENERY_COLORS, 0);
    guint8 best = 1;

    for (guint ink = 2; ink < N_SCENERY_COLORS; ink++)
        if (merit (colors[ink] & 0xF, colors[0] & 0xF) >
            merit (colors[best] & 0xF, colors[0] & 0xF))
            best = ink;
    return best;
}

static int
contrast (int brightness, int background)
{
    return abs (brightness - background);
}

static int
darkness (int brightness, int background)
{
    return -brightness;
}

guint8
scroller_a5200_title_ink (const Art *art)
{
    return find_ink (art, contrast);
}

static void
easel_init (Easel *easel, const Project *project, guint8 ink)
{
    const Art *art = project_art (project, MACHINE_A5200);

    *easel = (Easel){ project, art, scroller_a5200_font (art) };
    easel->pen = (A5200Pen){ &easel->font, ink ? ink : scroller_a5200_title_ink (art), .scale_x = 1,
                             .scale_y = 1 };
}

static void
write_centred (Easel *easel, int y, const char *text)
{
    a5200_write_centred (&easel->canvas, &easel->pen, y, A5200_GLYPH_HEIGHT, text);
}

static void
write_large (Easel *easel, int scale, int y, int height, const char *text)
{
    guint8 darkest = find_ink (easel->art, darkness);
    A5200Pen pen = { &easel->font, easel->pen.color, darkest == easel->pen.color ? 0 : darkest,
                     scale, scale + 1 };

    a5200_write_centred (&easel->canvas, &pen, y, height, text);
}

/* A strip of the first two tiles, for the figures to fly over. */
static void
draw_scenery (Easel *easel)
{
    static const guint8 tiles[SCENERY_ROWS][A5200_CANVAS_WIDTH / TILE_PIXELS] = {
        { 1, 1, 0, 0, 0, 0, 0, 0, 0, 1 },
        { 1, 0, 0, 0, 0, 0, 0, 0, 1, 1 },
    };

    for (guint y = 0; y < SCENERY_ROWS * TILE_LINES; y++)
        for (guint x = 0; x < A5200_CANVAS_WIDTH; x++)
            easel->canvas.pixels[SCENERY_TOP + y][x] = art_frame (
                easel->art, SCROLLER_SHEET_FIRST_TILE + tiles[y / TILE_LINES][x / TILE_PIXELS],
                0)[y % TILE_LINES * TILE_PIXELS + x % TILE_PIXELS];
    a5200_canvas_fill (&easel->canvas, 0, SCENERY_TOP - 2, A5200_CANVAS_WIDTH, 1, easel->pen.color);
    a5200_canvas_fill (&easel->canvas, 0, SCENERY_TOP + SCENERY_ROWS * TILE_LINES + 1,
                       A5200_CANVAS_WIDTH, 1, easel->pen.color);
}

static void
draw_scene (Easel *easel)
{
    g_autofree char *author = a5200_spell (easel->project->author);
    g_autofree char *credit = g_strconcat ("By ", author, NULL);

    write_large (easel, 3, 0, TITLE_HEIGHT, easel->project->title);
    if (*author)
        write_centred (easel, AUTHOR_TOP, credit);
    draw_scenery (easel);
}

static void
compose_title (const Project *project, guint8 *values)
{
    static const char *const legend[][2] = {
        { "Stick", "Fly" },
        { "Lower button", "Fire" },
        { "Pause", "Pause" },
        { "Reset", "Give up a life" },
    };
    Easel easel;

    easel_init (&easel, project, 0);
    draw_scene (&easel);
    for (int i = 0; i < (int) G_N_ELEMENTS (legend); i++) {
        int y = LEGEND_TOP + i * LEGEND_PITCH;

        a5200_write (&easel.canvas, &easel.pen, LEGEND_CONTROL_X, y, legend[i][0]);
        a5200_write (&easel.canvas, &easel.pen, LEGEND_ACTION_X, y, legend[i][1]);
    }
    write_centred (&easel, PROMPT_TOP, "Press Start");
    memcpy (values, &easel.canvas, sizeof easel.canvas);
}

static void
draw_title (Easel *easel, const char *text)
{
    g_autofree guint8 *pixels =
        project_dup_sheet (easel->project, (SheetId){ MACHINE_A5200, SCROLLER_SHEET_TITLE });

    memcpy (&easel->canvas, pixels, sizeof easel->canvas);
}

static void
draw_backdrop (Easel *easel, const char *text)
{
    draw_scene (easel);
}

static void
draw_verdict (Easel *easel, const char *text)
{
    write_large (easel, 2, LEGEND_TOP, FINAL_SCORE_LINE - LEGEND_TOP, text);
    a5200_write (&easel->canvas, &easel->pen,
                 FINAL_SCORE_COLUMN * A5200_PIXELS_PER_BYTE - LABEL_WIDTH, FINAL_SCORE_LINE,
                 "Score");
}

/* Each label is over its number. */
static void
draw_status (Easel *easel, const char *text)
{
    a5200_write (&easel->canvas, &easel->pen, STATUS_SCORE_COLUMN * A5200_PIXELS_PER_BYTE,
                 STATUS_LABEL_LINE, "Score");
    write_centred (easel, STATUS_LABEL_LINE, "Lives");
    a5200_write (&easel->canvas, &easel->pen, (STATUS_STAGE_COLUMN - 3) * A5200_PIXELS_PER_BYTE,
                 STATUS_LABEL_LINE, "Stage");
}

static void
draw_message (Easel *easel, const char *text)
{
    write_centred (easel, 0, text ? text : easel->project->title);
}

void
scroller_a5200_pack_picture (const Project *project, guint picture, GByteArray *packed)
{
    static const struct {
        void (*draw) (Easel *easel, const char *text);
        guint top;
        guint bottom;
        const char *text;
        guint8 ink; /* 0 for the title's */
    } pictures[N_PICTURES] = {
        [PICTURE_TITLE] = { draw_title, 0, A5200_CANVAS_HEIGHT },
        [PICTURE_SCENE] = { draw_backdrop, 0, SCENE_HEIGHT },
        [PICTURE_GAME_OVER] = { draw_verdict, SCENE_HEIGHT, A5200_CANVAS_HEIGHT, "Game over" },
        [PICTURE_ENDING] = { draw_verdict, SCENE_HEIGHT, A5200_CANVAS_HEIGHT, "Well done!" },
        [PICTURE_STATUS] = { draw_status, STATUS_TOP, A5200_CANVAS_HEIGHT, NULL, PANEL_INK_LABEL },
        [PICTURE_NAME] = { draw_message, 0, MESSAGE_LINES, NULL, PANEL_INK_LABEL },
        [PICTURE_READY] = { draw_message, 0, MESSAGE_LINES, "Get ready", PANEL_INK_BRIGHT },
        [PICTURE_PAUSED] = { draw_message, 0, MESSAGE_LINES, "Paused", PANEL_INK_BRIGHT },
        [PICTURE_CLEARED] = { draw_message, 0, MESSAGE_LINES, "Stage clear", PANEL_INK_BRIGHT },
    };
    Easel easel;

    easel_init (&easel, project, pictures[picture].ink);
    pictures[picture].draw (&easel, pictures[picture].text);
    a5200_canvas_pack (&easel.canvas, pictures[picture].top,
                       pictures[picture].bottom - pictures[picture].top, packed);
}

static gsize
title_size (const Project *project)
{
    g_autoptr (GByteArray) packed = g_byte_array_new ();

    scroller_a5200_pack_picture (project, PICTURE_TITLE, packed);
    if (!art_is_composed (project_art (project, MACHINE_A5200), SCROLLER_SHEET_TITLE))
        scroller_a5200_pack_picture (project, PICTURE_SCENE, packed);
    return packed->len;
}

const ScreenKind scroller_a5200_title = {
    .compose = compose_title,
    .packed_size = title_size,
    .part_ends = { SCENERY_TOP - 2, SCENE_HEIGHT, A5200_CANVAS_HEIGHT },
    .blank = 0,
    .hint = N_ ("The figures fly only over the composed title. "
                "The size includes the picture behind the ending."),
};
