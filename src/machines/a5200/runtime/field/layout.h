/* SPDX-License-Identifier: MIT-0
 *
 * What the host and a cartridge with a field agree on. Both gcc and cc65 compile this. */
#ifndef A5200_FIELD_LAYOUT_H
#define A5200_FIELD_LAYOUT_H

#include "machines/a5200/runtime/field/font.h"
#include "machines/a5200/runtime/settings.h"

/* Places in the bitmap, whose first lines are shown above the field. A column is a byte. */
#define MESSAGE_LINES 10
#define HIGHEST_STATUS_TOP 166 /* no more than the lines from here on are shown below it */
#define FINAL_SCORE_COLUMN 20
#define FINAL_SCORE_LINE 173
#define PARADE_TOP 76 /* the title's figures are seen against these lines */
#define PARADE_LINES 48

/* The messages, besides PICTURE_PAUSED. */
enum {
    PICTURE_NAME = N_COMMON_PICTURES,
    PICTURE_READY,
    PICTURE_CLEARED,
    N_FIELD_PICTURES
};

/* The pixel values around the field. */
enum {
    PANEL_INK_RED = 1,
    PANEL_INK_LABEL,
    PANEL_INK_BRIGHT
};

/* A level's colours are a list of these, from the bottom up. */
#define BAND_LAST_ROW 0 /* a word; BAND_TO_THE_END in the last of the list */
#define BAND_COLORS 2
#define BAND_SIZE (BAND_COLORS + N_SCENERY_COLORS)
#define BAND_TO_THE_END 0xFFFF

#endif
