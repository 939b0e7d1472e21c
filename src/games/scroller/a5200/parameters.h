/* SPDX-License-Identifier: MIT-0
 *
 * What the host and the cartridge agree on. Both gcc and cc65 compile this. */
#ifndef SCROLLER_A5200_PARAMETERS_H
#define SCROLLER_A5200_PARAMETERS_H

#include "games/scroller/rules.h"
#include "machines/a5200/runtime/digits.h"

#define FONT_GLYPHS 128
#define GLYPH_LINES 8
#define GLYPH_BORDER 0
#define TILE_COLUMNS (TILE_WIDTH / CHARACTER_SIZE)
#define TILE_CHARACTERS (TILE_COLUMNS * TILE_HEIGHT / CHARACTER_SIZE)

/* The lines of the bitmap that are shown above and below the field (cart/layout.inc has these
 * too), and where the numbers are. A column is a byte. */
#define MESSAGE_LINES 10
#define STATUS_TOP 166
#define STATUS_LABEL_LINE (STATUS_TOP + 3)
#define STATUS_NUMBER_LINE (STATUS_TOP + 12)
#define STATUS_SCORE_COLUMN 6
#define STATUS_LIVES_COLUMN 19
#define STATUS_STAGE_COLUMN 32
#define SCORE_DIGITS 6

#define FINAL_SCORE_COLUMN 20
#define FINAL_SCORE_LINE 173
#define PARADE_Y 53 /* in the rulebook's units: the title's figures fly here */

/* Each has two frames. */
enum {
    FIGURE_FIRST_ENEMY,
    FIGURE_SHIP = SCROLLER_ENEMY_TYPES,
    FIGURE_EXPLOSION,
    N_FIGURES
};

enum {
    PICTURE_TITLE,
    PICTURE_SCENE, /* the top of the composed title, with one of the next two below it */
    PICTURE_GAME_OVER,
    PICTURE_ENDING,
    PICTURE_STATUS,
    PICTURE_NAME, /* this and the rest go above the field */
    PICTURE_READY,
    PICTURE_PAUSED,
    PICTURE_CLEARED,
    N_PICTURES
};

/* The background, then the three others. */
#define N_SCENERY_COLORS 4

/* A stage's colours are a list of these, from the bottom up. */
#define BAND_LAST_ROW 0 /* a word; BAND_TO_THE_END in the last of the list */
#define BAND_COLORS 2
#define BAND_SIZE (BAND_COLORS + N_SCENERY_COLORS)
#define BAND_TO_THE_END 0xFFFF

typedef struct {
    uint8_t font[FONT_GLYPHS][GLYPH_LINES];
    uint8_t codes[TILE_CHARACTERS][SCROLLER_TILES];
} TileSet;

/* Little-endian, with the words first so that no compiler pads between the fields. */
typedef struct {
    uint16_t pictures[N_PICTURES]; /* addresses, like the next three */
    uint16_t definitions;
    uint16_t stages;
    uint16_t bands;
    uint16_t n_stages;
    uint16_t first_stage_number;
    uint8_t skip_title;
    uint8_t title_has_figures;
    uint8_t lives;
    uint8_t ticks_per_second;
    uint8_t scenery_colors[N_SCENERY_COLORS];
    uint8_t figure_colors[N_FIGURES];
    uint8_t status_digits[10 * DIGIT_HEIGHT];
    uint8_t title_digits[10 * DIGIT_HEIGHT];
} Parameters;

#endif
