/* A television that follows the ZX81's sync pulses. Times are in CPU clocks. */
#pragma once

#include "machines/machine.h"
#include "machines/zx81/chroma.h"

#define TV_CLOCKS_PER_LINE 207

/* The 256x192 text area and its border. */
#define TV_BORDER_X 16
#define TV_BORDER_Y 12
#define TV_WIDTH (256 + 2 * TV_BORDER_X)
#define TV_HEIGHT (192 + 2 * TV_BORDER_Y)

/* Pixels from the start of a horizontal pulse to the left edge of the border. */
#define TV_LEFT_EDGE (102 - TV_BORDER_X)

/* A bit a pixel, with a spare byte at each end. */
#define TV_ROW_BYTES (TV_WIDTH / 8 + 2)

/* The colours of a character that starts in one of those bytes. */
typedef struct {
    guint8 attribute; /* paper x 16 + ink */
    guint8 end;       /* in pixels from the start of the byte; 0 if there is no character */
} TvColours;

typedef struct {
    int hz;
    gint64 frame_start;
    int last_frame_clocks;
    gint64 line_start;
    gint64 sync_start;
    gboolean in_sync;    /* the signal is being held at sync level */
    gboolean frame_done; /* set when `shown` changes; the owner clears it */
    int y;               /* the beam's row in the picture; it may be outside */
    guint8 drawn[TV_HEIGHT][TV_ROW_BYTES];
    guint8 shown[TV_HEIGHT][TV_WIDTH];

    gboolean has_colour;
    guint8 border;             /* the owner sets it */
    guint8 borders[TV_HEIGHT]; /* as it was at the end of each row */
    TvColours colours[TV_HEIGHT][TV_ROW_BYTES];
} Television;

/* Switches on a set for @hz, 50 or 60, at time 0. */
void television_init (Television *tv, int hz);

/* From now on the picture's pixels are Chroma colours, and not 0 for white and 1 for black. */
void television_use_colour (Television *tv);

/* The length of a standard frame. */
int television_frame_clocks (const Television *tv);

/* A horizontal pulse. A frame that has waited too long for its vertical sync ends here. */
void television_line_pulse (Television *tv, gint64 now);

/* Holding the signal at sync level draws black and, if it lasts, is a vertical sync. */
void television_hold_sync (Television *tv, gint64 now);
void television_release_sync (Television *tv, gint64 now);

Picture television_picture (const Television *tv);

/* The beam's place in a row of `drawn`, in pixels; it may be outside. */
static inline guint
television_x (const Television *tv, gint64 now)
{
    return 2 * (now - tv->line_start) - TV_LEFT_EDGE + 8;
}

/* Draws eight pixels, two to a clock, from bit 7 down; a set bit is ink. */
static inline void
television_draw (Television *tv, gint64 now, guint8 pixels)
{
    guint x = television_x (tv, now);

    if (x < TV_WIDTH + 8 && (guint) tv->y < TV_HEIGHT) {
        tv->drawn[tv->y][x / 8] |= pixels >> (x % 8);
        tv->drawn[tv->y][x / 8 + 1] |= pixels << (8 - x % 8);
    }
}

/* Colours the eight pixels drawn at @now. Those that get no colour are black on the border's. */
static inline void
television_colour (Television *tv, gint64 now, guint8 attribute)
{
    guint x = television_x (tv, now);

    if (x < TV_WIDTH + 8 && (guint) tv->y < TV_HEIGHT)
        tv->colours[tv->y][x / 8] = (TvColours){ attribute, x % 8 + 8 };
}
