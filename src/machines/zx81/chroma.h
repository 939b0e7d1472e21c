/* The Chroma 81's colours: bright 8, green 4, red 2 and blue 1. Bright black is black. */
#pragma once

#include <glib.h>

#define CHROMA_COLOURS 16
#define CHROMA_BRIGHT 8
#define CHROMA_WHITE 15 /* the paper and border while colour is off */

/* As 0xRRGGBB. */
static inline guint32
chroma_rgb (guint colour)
{
    const guint32 level = colour & CHROMA_BRIGHT ? 0xFF : 0xC0;

    return level * ((colour & 2) << 15 | (colour & 4) << 6 | (colour & 1));
}
