/* SPDX-License-Identifier: MIT-0
 *
 * What the host and the cartridge agree on. Both gcc and cc65 compile this. */
#ifndef RUNNER_A5200_PARAMETERS_H
#define RUNNER_A5200_PARAMETERS_H

#include "games/runner/rules.h"
#include "machines/a5200/runtime/settings.h"

/* The screen, in pixels and lines; a column is a byte. The level has a wall on either side,
 * if there is room. The art's cells are CELL_HEIGHT tall, and so are a classic level's. */
#define CELL_WIDTH 5
#define CELL_HEIGHT 11
#define LEVEL_LEFT 10
#define PLAYER_WIDTH 7
#define GUARD_WIDTH 4 /* a pair of missiles */

#define STATUS_TOP (RUNNER_HEIGHT * CELL_HEIGHT)
#define STATUS_TEXT_LINE (STATUS_TOP + 2)
#define STATUS_SCORE_COLUMN 7
#define STATUS_LIVES_COLUMN 23
#define STATUS_LEVEL_COLUMN 35
#define SCORE_DIGITS 7
#define LEVEL_DIGITS 4
#define CHOOSER_COLUMN 29
#define CARD_COLUMN 21

#define FINAL_SCORE_COLUMN 19
#define GAME_OVER_SCORE_LINE 96
#define ENDING_SCORE_LINE 173
#define TITLE_FIGURE_ROW 10 /* the title's figures run along this row of cells */

/* Where the sized build shows a level. The host fills this in. */
typedef struct {
    uint8_t left; /* tiles.s expects these two first */
    uint8_t cell_height;
    uint8_t has_walls;
    uint8_t line_of_step[RUNNER_STEPS_PER_CELL]; /* of a sprite, from the top of its row */
    uint8_t line_of_row[RUNNER_MAX_HEIGHT];
} Field;

#define TILE_WALL N_TERRAINS /* the cartridge's tiles are the terrains and this */

#define MOVING_FRAMES 4
#define SIMPLE_FRAMES 2
#define DYING_FRAMES 6
#define HATCHING_FRAMES 4

/* The first frame of each animation of the player and the guards. */
enum {
    FRAME_STANDING,
    FRAME_RUNNING,
    FRAME_CLIMBING = FRAME_RUNNING + MOVING_FRAMES,
    FRAME_HANGING = FRAME_CLIMBING + MOVING_FRAMES,
    FRAME_FALLING = FRAME_HANGING + MOVING_FRAMES,

    FRAME_DIGGING = FRAME_FALLING + SIMPLE_FRAMES,
    FRAME_DYING = FRAME_DIGGING + SIMPLE_FRAMES,
    FRAME_CHEERING = FRAME_DYING + DYING_FRAMES,
    N_PLAYER_FRAMES = FRAME_CHEERING + SIMPLE_FRAMES,

    FRAME_TRAPPED = FRAME_FALLING + SIMPLE_FRAMES,
    FRAME_HATCHING = FRAME_TRAPPED + SIMPLE_FRAMES,
    N_GUARD_FRAMES = FRAME_HATCHING + HATCHING_FRAMES
};

/* Each frame makes two shapes: facing right, then facing left. */
enum {
    SHAPE_NONE,
    SHAPE_PLAYER,
    SHAPE_GUARD = SHAPE_PLAYER + 2 * N_PLAYER_FRAMES,
    N_SHAPES = SHAPE_GUARD + 2 * N_GUARD_FRAMES
};

/* PICTURE_PAUSED takes the place of the status row, and PICTURE_GAME_OVER goes over the level. */
enum {
    PICTURE_CHOOSER = N_COMMON_PICTURES, /* at the foot of the title */
    PICTURE_CARD,                        /* alone, while a level unpacks */
    N_RUNNER_PICTURES
};

#endif
