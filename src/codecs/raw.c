/* One byte per cell. */
#include "codecs/codec.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static void
raw_pack (const guint8 *tiles, guint width, guint height, GByteArray *stream)
{
    g_byte_array_append (stream, tiles, width * height);
}

static gsize
raw_unpack (const guint8 *stream, gsize size, guint8 *tiles, guint width, guint height,
            GError **error)
{
    if (size < width * height)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("The data ends in row %u of %u"),
                     (guint) size / width + 1, height);
    memcpy (tiles, stream, width * height);
    return width * height;
}

const Codec raw_codec = {
    .key = "raw",
    .summary = N_ ("A byte for each cell"),
    .pack = raw_pack,
    .unpack = raw_unpack,
    .decoder = "raw",
};
