/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#include <string.h>

#define STAGE_DIGITS 2
#define LONG_STAGE_DIGITS 4

const ScoreBox score_box = { SCORE_DIGITS, STATUS_SCORE_COLUMN, STATUS_NUMBER_LINE };
const uint8_t *stage_bands;

static uint8_t newest_drawn;
static const uint8_t *tileset;

void
choose_tileset (void)
{
    const uint8_t *run = DATA_AT (stage_runs);

    while (level_number - settings.first_level_number > WORD_AT (run, RUN_LAST_STAGE))
        run += RUN_SIZE;
    tileset = DATA_AT (WORD_AT (run, RUN_TILESET));
    scroller_tiles = DATA_AT (WORD_AT (tileset, TILESET_RULES));
}

void
draw_final_score (void)
{
    draw_score (FINAL_SCORE_COLUMN, FINAL_SCORE_LINE);
}

#ifdef SCROLLER_DEEP
void
draw_lives (void)
{
    bitmap_line = STATUS_NUMBER_LINE;
    bitmap_column = STATUS_LIVES_COLUMN;
    draw_number (lives, LIVES_DIGITS);
}
#endif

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

/* Draws the row @age rows below the newest. Until the map moves, one line shows of the row below
 * the first that was read, so that row is all background. */
static void
draw_row (uint8_t age)
{
    uint8_t ring_row = RING_ROW ((uint8_t) (scroller.newest_row - age) & (KEPT_ROWS - 1));

    if (age == KEPT_ROWS - 1 && scroller.place.row == scroller.checkpoint.row + age) {
        color_row (scroller.place.row - age, ring_row);
        memset (row_colors, row_colors[0], N_SCENERY_COLORS);
        field_color_row (ring_row);
        return;
    }
    color_row (scroller.place.row - 1 - age, ring_row);
    memcpy (row_tiles, scroller.rows[(uint8_t) (scroller.newest_row - age) & (KEPT_ROWS - 1)],
            SCROLLER_COLUMNS);
    put_row (ring_row);
}

void
draw_new_row (void)
{
    if (newest_drawn != scroller.newest_row)
        draw_row (0);
    newest_drawn = scroller.newest_row;
}

void
draw_field (void)
{
    uint8_t age;

    field_start ();
    load_tiles (tileset + TILESET_PIECES);
    start_animation (DATA_AT (WORD_AT (tileset, TILESET_ANIMATION)));
    band = stage_bands;
    for (age = KEPT_ROWS; age-- != 0;)
        draw_row (age);
    newest_drawn = scroller.newest_row;
    set_scene ();
}
