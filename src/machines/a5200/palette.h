/* GTIA's colours on a television. */
#pragma once

#include <glib.h>

#define A5200_N_COLORS 256

/* A high-resolution pixel's width over a scan line's height. A colour clock is two of them. */
#define A5200_PIXEL_ASPECT (6.0 / 7.0)

/* 0xRRGGBB on NTSC for each colour byte: hue in the high nibble, brightness in the low one. The
 * colour registers ignore bit 0, so they reach only the even entries. Static; safe from any thread.
 */
const guint32 *a5200_palette (void);

/* The same for a PAL computer. */
const guint32 *atari_pal_palette (void);
