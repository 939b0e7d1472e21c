/* A scroller's map, bottom row first. The high five bits of a byte select, and the low three count:
 * 0 to 6 is a run of 1 to 7 of a tile, and 7 spawns an enemy type in the next cell. FF ends it.
 * Its grid has two layers: the tiles, then for each cell an enemy type plus one, or zero. */
#include "codecs/codec.h"

#include "base/bytes.h"
#include "base/error.h"

#include <glib/gi18n-lib.h>

#define COUNT_BITS 3
#define COUNT_MASK 7
#define SPAWN 7
#define LONGEST_RUN 7
#define END 0xFF

static void
append (GByteArray *stream, guint selection, guint count)
{
    append_byte (stream, selection << COUNT_BITS | count);
}

static void
pack (const guint8 *tiles, guint width, guint height, GByteArray *stream)
{
    for (guint y = height; y-- > 0;) {
        const guint8 *row = tiles + y * width, *spawns = row + width * height;

        for (guint x = 0, length; x < width; x += length) {
            if (spawns[x])
                append (stream, spawns[x] - 1, SPAWN);
            length = 1;
            while (length < LONGEST_RUN && x + length < width && row[x + length] == row[x] &&
                   !spawns[x + length])
                length++;
            append (stream, row[x], length - 1);
        }
    }
    append_byte (stream, END);
}

static guint
count_rows (const guint8 *stream, gsize size, guint width)
{
    gsize cells = 0;

    for (; size > 0 && *stream != END; stream++, size--)
        if ((*stream & COUNT_MASK) != SPAWN)
            cells += (*stream & COUNT_MASK) + 1;
    return MIN ((cells + width - 1) / width, G_MAXUINT);
}

static gsize
unpack (const guint8 *stream, gsize size, guint8 *tiles, guint width, guint height, GError **error)
{
    gsize used = 0;

    memset (tiles + width * height, 0, width * height);
    for (guint y = height; y-- > 0;) {
        guint8 *row = tiles + y * width, *spawns = row + width * height;

        for (guint x = 0; x < width; used++) {
            guint count, selection;

            if (used == size || stream[used] == END)
                return fail (error, TILESPOOL_ERROR_INPUT, _ ("The data ends in row %u of %u"),
                             height - y, height);
            count = stream[used] & COUNT_MASK;
            selection = stream[used] >> COUNT_BITS;
            if (count == SPAWN && spawns[x])
                return fail (error, TILESPOOL_ERROR_INPUT, _ ("Row %u has two enemies in one cell"),
                             height - y);
            if (count == SPAWN) {
                spawns[x] = selection + 1;
            } else if (x + count >= width) {
                return fail (error, TILESPOOL_ERROR_INPUT, _ ("A run goes past the end of row %u"),
                             height - y);
            } else {
                memset (row + x, selection, count + 1);
                x += count + 1;
            }
        }
    }
    if (used == size || stream[used] != END)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("There is no FF after the last row"));
    return used + 1;
}

const Codec scroller_rle_codec = {
    .key = "rle",
    .summary = N_ ("Run-length encoding: a byte for each run of a tile"),
    .pack = pack,
    .count_rows = count_rows,
    .unpack = unpack,
    .decoder = "scroller-rle",
};
