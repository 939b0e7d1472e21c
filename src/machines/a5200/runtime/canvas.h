/* Pictures for the runtime's mode E screen, composed on the host. */
#pragma once

#include <glib.h>

#define A5200_CANVAS_WIDTH 160
#define A5200_CANVAS_HEIGHT 185
#define A5200_PIXELS_PER_BYTE 4

/* A pixel is 0 for the background, or 1 to 3 for the playfield colours. */
typedef struct {
    guint8 pixels[A5200_CANVAS_HEIGHT][A5200_CANVAS_WIDTH];
} A5200Canvas;

/* Fills a rectangle, clipped to the canvas. */
void a5200_canvas_fill (A5200Canvas *canvas, int x, int y, int width, int height, guint8 color);

/* A5200_PIXELS_PER_BYTE pixels as they are in screen memory. */
guint8 a5200_pixels_to_byte (const guint8 *pixels);

/* Appends some whole lines to @packed, for the runtime's picture_unpack(). */
void a5200_canvas_pack (const A5200Canvas *canvas, guint first_line, guint n_lines,
                        GByteArray *packed);

/* The same for any @bytes, which it unpacks to @address. */
void a5200_pack_bytes (const guint8 *bytes, guint size, guint16 address, GByteArray *packed);
