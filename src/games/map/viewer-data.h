/* SPDX-License-Identifier: MIT-0
 *
 * What the linker gives a map's viewer: see docs/internals/viewer.md. Both machines' assembly gets
 * these names from rules_to_assembly.py. Words have the low byte first, and come first in each
 * struct so that no compiler pads it. A pair of bytes is across, then down. */
#ifndef MAP_VIEWER_DATA_H
#define MAP_VIEWER_DATA_H

#include "games/rulebook.h"

#define MOST_PIECE_CELLS 4096
#define MOST_PIECE_SIDE 255
#define NO_PIECE 0xFFFF

/* Bit 1 is the axis, and bit 0 is set if the position grows. The input has them in this order. */
enum {
    HEADING_LEFT,
    HEADING_RIGHT,
    HEADING_UP,
    HEADING_DOWN,
    N_HEADINGS
};

#define WALK_ANY_WAY 0x0F
#define WALK_THROUGH_WALLS 0x10
#define WALK_TO_NEXT_PIECE 0x20

/* A held direction repeats only after this many ticks, so that a tap moves one cell. */
#define REPEAT_TICKS 2

/* A list of runs gives one bit for each of many places. The first run is of zeros, and each byte is
 * the length of a run, after which the bit changes. Two lengths are special. */
#define RUN_GOES_ON 254 /* the bit does not change after it */
#define RUN_TO_THE_END 255

/* A piece's colour bands are a list of these, from row 0 down, and then END_OF_BANDS. */
#define END_OF_BANDS 255
#define N_BAND_REGISTERS 4
typedef struct {
    uint8_t row;
    uint8_t colours[N_BAND_REGISTERS]; /* for COLPF0, COLPF1, COLPF2 and COLBK */
} PieceBand;

/* As much of a level as a machine unpacks at once. The view scrolls within it. */
typedef struct {
    uint16_t number;
    uint16_t neighbours[N_HEADINGS]; /* their numbers */
    uint16_t stream;

    /* First, for each heading, `edge_length` bits that are set where the figure can leave. Then a
     * bit for each cell, which is set if the cell's walkability is the opposite of its tile's. */
    uint16_t runs;

    /* For each character of a tile, in rows, a "plane" with a code for every tile. On the 5200
     * these follow a font: the number of glyphs, and then their lines. */
    uint16_t art;

    uint16_t bands;    /* only on the 5200 */
    uint8_t extent[2]; /* in cells */
} Piece;

typedef struct {
    uint16_t piece; /* its number */
    uint8_t cell[2];
} Walker;

extern RULES_GLOBAL Walker walker;

typedef struct {
    uint16_t first_piece; /* these two are the first Walker */
    uint8_t first_cell[2];
    uint16_t pieces;
    uint16_t pieces_end;
    uint16_t decoder;
    uint16_t grid_cells;
    uint16_t n_tiles; /* the length of a plane */
    uint16_t walls;   /* for each tile, 1 if it blocks the figure */
    uint16_t figure;  /* its two frames */
    uint8_t tile_extent[2];
    uint8_t grid_width; /* a piece at the edge of a level may not use all of it */
    uint8_t edge_length;
    uint8_t ticks_per_second;
    uint8_t decoder_is_slow;
} Viewing;

#endif
