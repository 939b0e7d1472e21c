#include "games/engines/a5200/field.h"

#include <stdlib.h>

static guint8
find_ink (const guint8 *colors, int (*merit) (int brightness, int background))
{
    guint8 best = N_SCENERY_COLORS - 1;

    for (guint ink = best - 1; ink > 0; ink--)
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

TitleInks
field_choose_inks (const guint8 *scenery_colors)
{
    guint8 clearest = find_ink (scenery_colors, contrast);
    guint8 darkest = find_ink (scenery_colors, darkness);

    return (TitleInks){ clearest, clearest, clearest, darkest == clearest ? 0 : darkest };
}

void
field_draw_parade (Easel *easel, const guint8 *tiles)
{
    const guint width = easel->art->kind->sheets->width, height = easel->art->kind->sheets->height;

    for (guint y = 0; y < PARADE_LINES; y++)
        for (guint x = 0; x < A5200_CANVAS_WIDTH; x++)
            easel->canvas.pixels[PARADE_TOP + y][x] =
                art_frame (easel->art, tiles[(y / height * A5200_CANVAS_WIDTH + x) / width],
                           0)[y % height * width + x % width];
    a5200_canvas_fill (&easel->canvas, 0, PARADE_TOP - 2, A5200_CANVAS_WIDTH, 1, easel->inks.plain);
    a5200_canvas_fill (&easel->canvas, 0, PARADE_TOP + PARADE_LINES + 1, A5200_CANVAS_WIDTH, 1,
                       easel->inks.plain);
}

static void
draw_verdict (Easel *easel, const char *phrase)
{
    easel_write_verdict (easel, easel->gallery->legend_top, FINAL_SCORE_COLUMN, FINAL_SCORE_LINE,
                         phrase);
}

static void
draw_status (Easel *easel, const char *phrase)
{
    easel->gallery->draw_status (easel);
}

static void
draw_name (Easel *easel, const char *phrase)
{
    easel_write_name (easel, PANEL_INK_LABEL, 0);
}

static void
draw_message (Easel *easel, const char *phrase)
{
    easel_write_centred (easel, PANEL_INK_BRIGHT, 0, phrase ? phrase : easel->gallery->cleared);
}

const PictureKind field_pictures[N_FIELD_PICTURES] = {
    [PICTURE_GAME_OVER] = { draw_verdict, FIELD_SCENE_HEIGHT, A5200_CANVAS_HEIGHT, "Game over" },
    [PICTURE_ENDING] = { draw_verdict, FIELD_SCENE_HEIGHT, A5200_CANVAS_HEIGHT, "Well done!" },
    [PICTURE_STATUS] = { draw_status, HIGHEST_STATUS_TOP, A5200_CANVAS_HEIGHT },
    [PICTURE_PAUSED] = { draw_message, 0, MESSAGE_LINES, "Paused" },
    [PICTURE_NAME] = { draw_name, 0, MESSAGE_LINES },
    [PICTURE_READY] = { draw_message, 0, MESSAGE_LINES, "Get ready" },
    [PICTURE_CLEARED] = { draw_message, 0, MESSAGE_LINES },
};
