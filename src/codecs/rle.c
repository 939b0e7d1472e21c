/* One byte per run: the tile in the high four bits, the length less one in the low four. */
#include "codecs/codec.h"

#include "base/bytes.h"
#include "base/error.h"

#include <glib/gi18n-lib.h>

#define LONGEST_RUN 16

static void
rle_pack (const guint8 *tiles, guint width, guint height, GByteArray *stream)
{
    for (const guint8 *row = tiles; row < tiles + width * height; row += width) {
        for (guint x = 0, length; x < width; x += length) {
            length = 1;
            while (length < LONGEST_RUN && x + length < width && row[x + length] == row[x])
                length++;
            append_byte (stream, row[x] << 4 | (length - 1));
        }
    }
}

static gsize
rle_unpack (const guint8 *stream, gsize size, guint8 *tiles, guint width, guint height,
            GError **error)
{
    gsize used = 0;

    for (guint cell = 0; cell < width * height; used++) {
        guint length;

        if (used == size)
            return fail (error, TILESPOOL_ERROR_INPUT, _ ("The data ends in row %u of %u"),
                         cell / width + 1, height);
        length = stream[used] % LONGEST_RUN + 1;
        if (cell % width + length > width)
            return fail (error, TILESPOOL_ERROR_INPUT, _ ("A run goes past the end of row %u"),
                         cell / width + 1);
        memset (tiles + cell, stream[used] >> 4, length);
        cell += length;
    }
    return used;
}

const Codec rle_codec = {
    .key = "rle",
    .summary = N_ ("Run-length encoding: a byte for each run of a tile"),
    .pack = rle_pack,
    .unpack = rle_unpack,
    .decoder = "rle",
};
