/* SPDX-License-Identifier: MIT-0
 *
 * What the host and the cartridge agree on. Both gcc and cc65 compile this. */
#ifndef SCROLLER_A5200_PARAMETERS_H
#define SCROLLER_A5200_PARAMETERS_H

#include "games/scroller/rules.h"
#include "machines/a5200/runtime/field/layout.h"

/* The lines of the bitmap that are shown below the field, and where the numbers are. */
#define STATUS_TOP HIGHEST_STATUS_TOP
#define STATUS_LABEL_LINE (STATUS_TOP + 3)
#define STATUS_NUMBER_LINE (STATUS_TOP + 12)
#define STATUS_SCORE_COLUMN 6
#define STATUS_LIVES_COLUMN 19
#define STATUS_STAGE_COLUMN 32
#define SCORE_DIGITS 6

#define PARADE_Y 53 /* in the rulebook's units: the title's figures fly here */

/* A deep scene weighs 2 for each enemy, and 1 for each shot or bullet. To keep up, a heavy one has
 * no sight while a bomb is out, and its tiles do not animate. A full one has neither of the two. */
#define HEAVY_WEIGHT 18
#define FULL_WEIGHT 22

/* Each has two frames. */
enum {
    FIGURE_SHIP = SCROLLER_ENEMY_TYPES, /* after the enemies */
    FIGURE_EXPLOSION,
    FIGURE_SIGHT, /* only in the deep build, as is the next. Its second frame is the bomb */
    FIGURE_BLANK
};

#endif
