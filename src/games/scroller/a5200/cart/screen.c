/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#include <string.h>

#define FIRST_PLAYFIELD_COLOR 4
#define BACKGROUND_COLOR 8
#define LIVES_DIGITS 2
#define STAGE_DIGITS 2
#define LONG_STAGE_DIGITS 4

uint8_t score[SCORE_DIGITS];
const uint8_t *stage_bands;

static const uint8_t *band; /* of the last row drawn */
static uint8_t newest_drawn;

void
draw_score (uint8_t column, uint8_t line)
{
    uint8_t i;

    bitmap_column = column;
    bitmap_line = line;
    for (i = 0; i < SCORE_DIGITS; ++i)
        draw_digit (score[i]);
}

/* By subtraction, and drawing only the digits that change, for it has little time. */
void
add_points (void)
{
    static const uint16_t place_values[SCORE_DIGITS - 2] = { 100000 / SCROLLER_POINT_UNIT,
                                                             10000 / SCROLLER_POINT_UNIT,
                                                             1000 / SCROLLER_POINT_UNIT,
                                                             100 / SCROLLER_POINT_UNIT };
    static uint8_t added[SCORE_DIGITS];
    static uint16_t rest, value;
    static uint8_t i, digit, carry;

    rest = scroller.points;
    for (i = 0; i < SCORE_DIGITS - 2; ++i) {
        value = place_values[i];
        for (digit = 0; rest >= value; ++digit)
            rest -= value;
        added[i] = digit;
    }
    added[SCORE_DIGITS - 2] = rest ? SCROLLER_POINT_UNIT / 10 : 0;

    bitmap_line = STATUS_NUMBER_LINE;
    carry = 0;
    for (i = SCORE_DIGITS - 1; i-- != 0;) {
        digit = added[i] + carry;
        if (digit == 0)
            continue;
        digit += score[i];
        carry = digit >= 10;
        if (carry)
            digit -= 10;
        score[i] = digit;
        bitmap_column = STATUS_SCORE_COLUMN + i;
        draw_digit (digit);
    }
    if (carry) {
        memset (score, 9, sizeof score);
        draw_score (STATUS_SCORE_COLUMN, STATUS_NUMBER_LINE);
    }
}

void
draw_picture (uint8_t picture)
{
    picture_unpack (DATA_AT (parameters.pictures[picture]));
}

void
draw_status (void)
{
    uint8_t n_digits = level_number < 100 ? STAGE_DIGITS : LONG_STAGE_DIGITS;

    draw_score (STATUS_SCORE_COLUMN, STATUS_NUMBER_LINE);
    bitmap_column = STATUS_LIVES_COLUMN;
    draw_number (lives, LIVES_DIGITS);
    bitmap_column = STATUS_STAGE_COLUMN + STAGE_DIGITS - n_digits;
    draw_number (level_number, n_digits);
}

/* The one that is @age below the newest. Below the first that was read, that one is repeated. */
static void
draw_row (uint8_t age)
{
    uint8_t ring_row = RING_ROW ((uint8_t) (scroller.newest_row - age) & (KEPT_ROWS - 1));
    uint16_t row;

    if (age == KEPT_ROWS - 1 && scroller.place.row == scroller.checkpoint.row + age)
        --age;
    row = scroller.place.row - 1 - age;
    while (row > WORD_AT (band, BAND_LAST_ROW))
        band += BAND_SIZE;
    memcpy (row_colors, band + BAND_COLORS, N_SCENERY_COLORS);
    memcpy (row_tiles, scroller.rows[(uint8_t) (scroller.newest_row - age) & (KEPT_ROWS - 1)],
            SCROLLER_COLUMNS);
    field_put_row (ring_row);
}

void
draw_new_row (void)
{
    if (newest_drawn != scroller.newest_row)
        draw_row (0);
    newest_drawn = scroller.newest_row;
}

/* It is seen from the next frame. */
static void
present_scene (void)
{
    scene_due = 1;
    wait_for_scene ();
}

void
show_field (void)
{
    static const uint8_t panel_colors[] = { 0x00, 0x08, 0x1C };
    uint8_t age;

    field_start ();
    band = stage_bands;
    for (age = KEPT_ROWS; age-- != 0;)
        draw_row (age);
    newest_drawn = scroller.newest_row;
    draw_picture (PICTURE_READY);
    draw_picture (PICTURE_STATUS);
    draw_status ();
    memcpy (colors + FIRST_PLAYFIELD_COLOR, panel_colors, sizeof panel_colors);
    colors[BACKGROUND_COLOR] = 0;
    set_scene ();
    present_scene ();
    screen_shown = 1;
    wait_frame ();
}

void
begin_bitmap (void)
{
    bitmap_start ();
    memcpy (colors + FIRST_PLAYFIELD_COLOR, parameters.scenery_colors + 1, N_SCENERY_COLORS - 1);
    colors[BACKGROUND_COLOR] = parameters.scenery_colors[0];
}

void
show_bitmap (void)
{
    screen_shown = 1;
    wait_frame ();
}

void
hide_screen (void)
{
    wait_for_scene ();
    clear_scene (OBJECT_SHIP);
    present_scene ();
    screen_shown = 0;
    memset (colors, 0, N_COLORS);
    wait_frame ();
    field_shown = 0;
}
