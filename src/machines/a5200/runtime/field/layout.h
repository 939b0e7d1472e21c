/* SPDX-License-Identifier: MIT-0
 *
 * The field's layout, shared by the linker and the cartridge. Both gcc and cc65 compile this. */
#ifndef A5200_FIELD_LAYOUT_H
#define A5200_FIELD_LAYOUT_H

#include "machines/a5200/runtime/field/font.h"
#include "machines/a5200/runtime/settings.h"

/* Places in the bitmap, whose first lines are shown above the field. A column is a byte. */
#define MESSAGE_LINES 10
#define HIGHEST_STATUS_TOP 166 /* the status panel starts at this line or a later one */
#define FINAL_SCORE_COLUMN 20
#define FINAL_SCORE_LINE 173
#define PARADE_TOP 76 /* the first line of the backdrop for the title's sprites */
#define PARADE_LINES 48

/* The messages, besides PICTURE_PAUSED. */
enum {
    PICTURE_NAME = N_COMMON_PICTURES,
    PICTURE_READY,
    PICTURE_CLEARED,
    N_FIELD_PICTURES
};

/* The pixel values of the message line and the status panel. */
enum {
    PANEL_INK_RED = 1,
    PANEL_INK_LABEL,
    PANEL_INK_BRIGHT
};

/* Offsets in a colour band. A level's bands are listed from the bottom up. */
#define BAND_LAST_ROW 0 /* a word; BAND_TO_THE_END in the last of the list */
#define BAND_COLORS 2
#define BAND_SIZE (BAND_COLORS + N_SCENERY_COLORS)
#define BAND_TO_THE_END 0xFFFF

#endif
