#include "machines/zx81/television.h"

#include <string.h>

/* A broadcast's vertical sync lasts two and a half lines; shorter pulses do not move the beam. */
#define MIN_VERTICAL_SYNC (TV_CLOCKS_PER_LINE * 5 / 2)

/* How long a frame may overrun before the set flies back by itself. */
#define MAX_OVERRUN (TV_CLOCKS_PER_LINE * 20)

#define PIXEL_CLOCK_MHZ 6.5
#define LOW_NIBBLES 0x0F0F0F0F0F0F0F0FU

typedef struct {
    int lines;
    int text_line;           /* lines from the end of the vertical sync to the text area */
    double square_pixel_mhz; /* the pixel clock at which pixels would be square */
} Standard;

static const Standard *
standard (const Television *tv)
{
    static const Standard pal = { 310, 56, 7.375 };
    static const Standard ntsc = { 262, 32, 135.0 / 22 };

    return tv->hz == 50 ? &pal : &ntsc;
}

static void
fly_back (Television *tv)
{
    tv->y = TV_BORDER_Y - standard (tv)->text_line;
}

void
television_init (Television *tv, int hz)
{
    memset (tv, 0, sizeof *tv);
    tv->hz = hz;
    fly_back (tv);
}

void
television_use_colour (Television *tv)
{
    tv->has_colour = TRUE;
    tv->border = CHROMA_WHITE;
    memset (tv->borders, CHROMA_WHITE, sizeof tv->borders);
    memset (tv->shown, CHROMA_WHITE, sizeof tv->shown);
}

int
television_frame_clocks (const Television *tv)
{
    return standard (tv)->lines * TV_CLOCKS_PER_LINE;
}

/* The product holds copies of @bits nine bits apart, so each byte's top bit is a different one. */
static void
unpack_pixels (guint8 *pixels, guint8 bits)
{
    guint64 spread = GUINT64_TO_LE ((bits * 0x8040201008040201U >> 7) & 0x0101010101010101U);

    memcpy (pixels, &spread, sizeof spread);
}

/* Turns a row of `shown` from ones and zeros into ink and paper, eight pixels at a time. */
static void
colour_row (Television *tv, int y)
{
    guint8 attributes[TV_ROW_BYTES * 8];

    memset (attributes, tv->borders[y] << 4, sizeof attributes);
    for (int byte = 0; byte < TV_ROW_BYTES; byte++) {
        TvColours colours = tv->colours[y][byte];

        if (colours.end)
            memset (&attributes[(byte - 1) * 8 + colours.end], colours.attribute, 8);
    }
    for (int x = 0; x < TV_WIDTH; x += 8) {
        guint64 pixels, eight;

        memcpy (&pixels, &tv->shown[y][x], sizeof pixels);
        memcpy (&eight, &attributes[x + 8], sizeof eight);

        guint64 inks = pixels * 0x0F, papers = inks ^ LOW_NIBBLES;

        pixels = (eight & inks) | (eight >> 4 & papers);
        memcpy (&tv->shown[y][x], &pixels, sizeof pixels);
    }
}

static void
end_frame (Television *tv, gint64 now)
{
    for (int y = 0; y < TV_HEIGHT; y++)
        for (int x = 0; x < TV_WIDTH; x += 8)
            unpack_pixels (&tv->shown[y][x], tv->drawn[y][x / 8 + 1]);
    memset (tv->drawn, 0, sizeof tv->drawn);
    if (tv->has_colour) {
        for (int y = 0; y < TV_HEIGHT; y++)
            colour_row (tv, y);
        memset (tv->colours, 0, sizeof tv->colours);
        memset (tv->borders, tv->border, sizeof tv->borders);
    }
    tv->last_frame_clocks = now - tv->frame_start;
    tv->frame_start = now;
    tv->frame_done = TRUE;
    fly_back (tv);
}

static void
draw_sync_level (Television *tv, gint64 now)
{
    for (gint64 time = MAX (tv->sync_start, tv->line_start); time < now; time += 4)
        television_draw (tv, time, 0xFF << 2 * MAX (0, time + 4 - now));
}

void
television_line_pulse (Television *tv, gint64 now)
{
    if (now - tv->line_start < TV_CLOCKS_PER_LINE / 2)
        return;
    if (tv->in_sync)
        draw_sync_level (tv, now);
    if ((guint) tv->y < TV_HEIGHT)
        tv->borders[tv->y] = tv->border;
    tv->line_start = now;
    tv->y++;
    if (now - tv->frame_start >= television_frame_clocks (tv) + MAX_OVERRUN)
        end_frame (tv, now);
}

void
television_hold_sync (Television *tv, gint64 now)
{
    if (!tv->in_sync)
        tv->sync_start = now;
    tv->in_sync = TRUE;
}

void
television_release_sync (Television *tv, gint64 now)
{
    if (!tv->in_sync)
        return;
    tv->in_sync = FALSE;
    draw_sync_level (tv, now);
    if (now - tv->sync_start < MIN_VERTICAL_SYNC)
        return;
    /* A sync that comes far too soon moves the beam, but does not end the frame. */
    if (now - tv->frame_start >= television_frame_clocks (tv) / 2)
        end_frame (tv, now);
    else
        fly_back (tv);
}

static const guint32 *
colour_palette (void)
{
    static guint32 palette[CHROMA_COLOURS];
    static gsize ready;

    if (g_once_init_enter (&ready)) {
        for (guint colour = 0; colour < CHROMA_COLOURS; colour++)
            palette[colour] = chroma_rgb (colour);
        g_once_init_leave (&ready, TRUE);
    }
    return palette;
}

Picture
television_picture (const Television *tv)
{
    static const guint32 white_and_black[] = { 0xFFFFFF, 0x000000 };

    return (Picture){
        .width = TV_WIDTH,
        .height = TV_HEIGHT,
        .stride = TV_WIDTH,
        .pixel_aspect = standard (tv)->square_pixel_mhz / PIXEL_CLOCK_MHZ,
        .pixels = (const guint8 *) tv->shown,
        .palette = tv->has_colour ? colour_palette () : white_and_black,
    };
}
