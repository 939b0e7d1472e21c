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

/* Each has two frames. */
enum {
    FIGURE_SHIP = SCROLLER_ENEMY_TYPES, /* after the enemies */
    FIGURE_EXPLOSION
};

#endif
