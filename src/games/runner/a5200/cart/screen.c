/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#define BRIGHTNESS 0x0E

/* For a table of each row's top line, because the 6502 multiplies slowly. */
#define ROW(row) (CELL_HEIGHT * (row))
#define FOUR_ROWS(row) ROW (row), ROW ((row) + 1), ROW ((row) + 2), ROW ((row) + 3)

const uint8_t no_markers[] = { 0 };
const uint8_t *markers;
const ScoreBox score_box = { SCORE_DIGITS, STATUS_SCORE_COLUMN, STATUS_TEXT_LINE };

/* The host fills this in. */
const uint8_t register_colors[N_COLORS] = { 0 };

#ifdef RUNNER_SIZED
/* And these. */
const uint8_t runner_columns = 0, runner_rows = 0;
const Field field = { 0 };

static void
draw_wall (void)
{
    if (field.has_walls)
        draw_tile (TILE_WALL);
}
#else
#define draw_wall() draw_tile (TILE_WALL)

const uint8_t line_of_row[RUNNER_HEIGHT] = { FOUR_ROWS (0), FOUR_ROWS (4), FOUR_ROWS (8),
                                             FOUR_ROWS (12) };
#endif

void
draw_level_number (uint8_t column, uint8_t line)
{
    bitmap_column = column;
    bitmap_line = line;
    draw_number (level_number, LEVEL_DIGITS);
}

void
draw_status (void)
{
    draw_picture (PICTURE_STATUS);
    draw_score (STATUS_SCORE_COLUMN, STATUS_TEXT_LINE);
    bitmap_column = STATUS_LIVES_COLUMN;
    draw_number (lives, LIVES_DIGITS);
    draw_level_number (STATUS_LEVEL_COLUMN, STATUS_TEXT_LINE);
}

void
runner_terrain_changed (uint8_t x, uint8_t y)
{
    select_tile_line (LINE_OF_ROW (y));
    tile_column = x + 1;
    draw_tile (RUNNER_CELL (runner, x, y) & CELL_TERRAIN);
}

void
draw_level (void)
{
    register const uint8_t *cell;
    uint8_t terrain;
    uint8_t y;

    bitmap_clear ();
    for (y = 0; y < RUNNER_ROWS; ++y) {
        select_tile_line (LINE_OF_ROW (y));
        tile_column = 0;
        draw_wall ();
        cell = runner.map + y;
        while (++tile_column != RUNNER_COLUMNS + 1) {
            cell += RUNNER_COLUMN_SIZE;
            terrain = *cell & CELL_TERRAIN;
            if (terrain >= TERRAIN_GOLD)
                draw_tile (terrain);
        }
        draw_wall ();
    }
}

void
dim_colors (uint8_t amount)
{
    uint8_t i;

    for (i = 0; i < N_COLORS; ++i)
        colors[i] = dim_color (register_colors[i], amount);
    bands_show (markers, amount);
}

void
show_screen (void)
{
    dim_colors (0);
    screen_shown = 1;
    wait_frame ();
}

/* Fades out first. */
void
hide_screen (void)
{
    uint8_t amount;

    for (amount = 2; amount <= BRIGHTNESS; amount += 2) {
        dim_colors (amount);
        wait_jiffy ();
    }
    hide_figures ();
    screen_shown = 0;
    wait_frame ();
    bands_hide (markers);
    markers = no_markers;
}
