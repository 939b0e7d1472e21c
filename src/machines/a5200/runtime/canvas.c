#include "machines/a5200/runtime/canvas.h"

#include "base/bytes.h"

/* The screen of bitmap.s */
#define UPPER_ADDRESS 0x2000
#define LOWER_ADDRESS 0x3000
#define UPPER_LINES 95
#define LINE_BYTES (A5200_CANVAS_WIDTH / A5200_PIXELS_PER_BYTE)

/* The format of picture.s */
#define END 0
#define COPY 0x80
#define LONGEST_RUN 127
#define SHORTEST_COPY 3
#define FARTHEST_COPY 256

void
a5200_canvas_fill (A5200Canvas *canvas, int x, int y, int width, int height, guint8 color)
{
    for (int row = MAX (y, 0); row < MIN (y + height, A5200_CANVAS_HEIGHT); row++)
        for (int column = MAX (x, 0); column < MIN (x + width, A5200_CANVAS_WIDTH); column++)
            canvas->pixels[row][column] = color;
}

guint8
a5200_pixels_to_byte (const guint8 *pixels)
{
    return pixels[0] << 6 | pixels[1] << 4 | pixels[2] << 2 | pixels[3];
}

/* The length of the longest earlier match for the bytes at @position. */
static guint
find_copy (const guint8 *bytes, guint size, guint position, guint *best_distance)
{
    guint limit = MIN (LONGEST_RUN, size - position);
    guint best = 0;

    for (guint distance = 1; distance <= MIN (position, FARTHEST_COPY) && best < limit;
         distance++) {
        guint length = 0;

        /* A longer match than the best must agree on the byte where that one ended. */
        if (bytes[position + best] != bytes[position + best - distance])
            continue;
        while (length < limit && bytes[position + length] == bytes[position + length - distance])
            length++;
        if (length > best) {
            best = length;
            *best_distance = distance;
        }
    }
    return best;
}

static void
pack_runs (const guint8 *bytes, guint size, guint16 address, GByteArray *packed)
{
    guint n_literals = 0; /* in the run being written */

    append_byte (packed, address >> 8);
    append_byte (packed, address & 0xFF);
    for (guint position = 0; position < size;) {
        guint distance = 0;
        guint length = find_copy (bytes, size, position, &distance);

        if (length >= SHORTEST_COPY) {
            append_byte (packed, COPY | length);
            append_byte (packed, FARTHEST_COPY - distance);
            position += length;
            n_literals = 0;
            continue;
        }
        if (n_literals == 0)
            append_byte (packed, 0);
        append_byte (packed, bytes[position++]);
        n_literals++;
        packed->data[packed->len - n_literals - 1] = n_literals;
        n_literals %= LONGEST_RUN;
    }
    append_byte (packed, END);
}

static void
pack_piece (const A5200Canvas *canvas, guint first_line, guint end_line, GByteArray *packed)
{
    guint8 bytes[UPPER_LINES * LINE_BYTES];
    guint size = 0;
    guint address = first_line < UPPER_LINES
                        ? UPPER_ADDRESS + first_line * LINE_BYTES
                        : LOWER_ADDRESS + (first_line - UPPER_LINES) * LINE_BYTES;

    for (guint y = first_line; y < end_line; y++)
        for (guint x = 0; x < A5200_CANVAS_WIDTH; x += A5200_PIXELS_PER_BYTE)
            bytes[size++] = a5200_pixels_to_byte (&canvas->pixels[y][x]);
    if (size > 0)
        pack_runs (bytes, size, address, packed);
}

void
a5200_canvas_pack (const A5200Canvas *canvas, guint first_line, guint n_lines, GByteArray *packed)
{
    g_assert (first_line + n_lines <= A5200_CANVAS_HEIGHT);
    pack_piece (canvas, first_line, MIN (first_line + n_lines, UPPER_LINES), packed);
    pack_piece (canvas, MAX (first_line, UPPER_LINES), first_line + n_lines, packed);
    append_byte (packed, END);
}

void
a5200_pack_bytes (const guint8 *bytes, guint size, guint16 address, GByteArray *packed)
{
    pack_runs (bytes, size, address, packed);
    append_byte (packed, END);
}
