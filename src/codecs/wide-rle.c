/* Run-length encoding for any 256 tiles. A byte below 128 is followed by that many tiles and one
 * more. Any other is followed by one tile, which fills that many cells less 126. */
#include "codecs/codec.h"

#include "base/bytes.h"
#include "base/error.h"

#include <glib/gi18n-lib.h>

#define RUN_FLAG 0x80
#define SHORTEST_RUN 2
#define LONGEST_RUN (RUN_FLAG - 1 + SHORTEST_RUN)
#define MOST_LITERALS RUN_FLAG

static guint
measure_run (const guint8 *tiles, const guint8 *end)
{
    guint length = 1;

    while (length < LONGEST_RUN && tiles + length < end && tiles[length] == *tiles)
        length++;
    return length;
}

static void
wide_rle_pack (const guint8 *tiles, guint width, guint height, GByteArray *stream)
{
    const guint8 *end = tiles + (gsize) width * height;

    for (guint length; tiles < end; tiles += length) {
        length = measure_run (tiles, end);
        if (length >= SHORTEST_RUN) {
            append_byte (stream, RUN_FLAG + length - SHORTEST_RUN);
            append_byte (stream, *tiles);
            continue;
        }
        /* Among literals, the shortest run would save nothing. */
        while (length < MOST_LITERALS && tiles + length < end &&
               measure_run (tiles + length, end) <= SHORTEST_RUN)
            length++;
        append_byte (stream, length - 1);
        g_byte_array_append (stream, tiles, length);
    }
}

static gsize
wide_rle_unpack (const guint8 *stream, gsize size, guint8 *tiles, guint width, guint height,
                 GError **error)
{
    gsize used = 0;

    for (guint cell = 0; cell < width * height;) {
        const guint8 first = used < size ? stream[used] : 0;
        const guint length = first & RUN_FLAG ? first - RUN_FLAG + SHORTEST_RUN : first + 1;
        const guint n_bytes = first & RUN_FLAG ? 1 : length;

        if (++used + n_bytes > size)
            return fail (error, TILESPOOL_ERROR_INPUT, _ ("The data ends in row %u of %u"),
                         cell / width + 1, height);
        if (length > width * height - cell)
            return fail (error, TILESPOOL_ERROR_INPUT, _ ("The data goes on after the last row"));
        for (guint i = 0; i < length; i++)
            tiles[cell++] = stream[used + i % n_bytes];
        used += n_bytes;
    }
    return used;
}

const Codec wide_rle_codec = {
    .key = "rle",
    .summary = N_ ("Run-length encoding: two bytes for each run of a tile"),
    .pack = wide_rle_pack,
    .unpack = wide_rle_unpack,
    .decoder = "wide-rle",
};
