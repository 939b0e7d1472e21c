/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code: the field, and the bitmap that takes its place before and after a game. */
#include "machines/a5200/runtime/field/field.h"

#include <string.h>

#ifdef __CC65__
#pragma codesize(100)
#endif

const uint8_t *band;

uint8_t message;
uint8_t message_is_new;

void
color_row (uint16_t row, uint8_t ring_row)
{
    while (row > WORD_AT (band, BAND_LAST_ROW))
        band += BAND_SIZE;
    memcpy (row_colors, band + BAND_COLORS, N_SCENERY_COLORS);
    field_color_row (ring_row);
}

void
skip_bands (void)
{
    while (WORD_AT (band, BAND_LAST_ROW) != BAND_TO_THE_END)
        band += BAND_SIZE;
    band += BAND_SIZE;
}

void
set_figure (uint8_t object, uint8_t figure, uint8_t frame)
{
    scene_shape[object] = 2 * figure + frame;
    scene_color[object] = figure_colors[figure];
}

void
present_scene (void)
{
    scene_due = 1;
    wait_for_scene ();
}

void
show_message (uint8_t picture)
{
    message = picture;
    message_is_new = 1;
    draw_picture (picture);
}

void
begin_pause (void)
{
    draw_picture (PICTURE_PAUSED);
    change_pause (1);
}

void
end_pause (void)
{
    show_message (message);
    change_pause (0);
    take_input ();
}

void
show_field (void)
{
    static const uint8_t panel_colors[N_SCENERY_COLORS] = { 0x00, RED, 0x08, 0x1C };

    draw_field ();
    show_message (PICTURE_READY);
    draw_picture (PICTURE_STATUS);
    draw_status ();
    present_scene ();
    show_in_colors (panel_colors);
}

void
open_title (void)
{
    bitmap_start ();
    draw_picture (PICTURE_TITLE);
    show_in_colors (settings.scenery_colors);
}

static void
open_verdict (uint8_t picture)
{
    bitmap_start ();
    draw_picture (PICTURE_TITLE);
    draw_picture (picture);
    digit_art = settings.title_digits;
    draw_final_score ();
    show_in_colors (settings.scenery_colors);
}

void
open_ending (void)
{
    open_verdict (PICTURE_ENDING);
}

void
open_game_over (void)
{
    open_verdict (PICTURE_GAME_OVER);
}

void
hide_screen (void)
{
    wait_for_scene ();
    clear_scene (0);
    present_scene ();
    screen_shown = 0;
    memset (colors, 0, N_COLORS);
    wait_frame ();
    field_shown = 0;
}
