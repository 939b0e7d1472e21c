/* The encodings of a tile layer. Nothing is inflated past the size that the layer declares. */
#include "base/error.h"
#include "formats/tiled/map.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <math.h>
#include <zstd.h>
#include <zstd_errors.h>

#define DAMAGED ((gssize) -1)

/* Each of these fills at most @room bytes, and returns how many it filled or DAMAGED. */

static gssize
read_array (json_object *array, guint32 *gids, gsize room)
{
    gsize count = MIN (json_object_array_length (array), room / sizeof *gids);

    for (gsize i = 0; i < count; i++) {
        json_object *value = json_object_array_get_idx (array, i);
        const gboolean is_number = json_object_is_type (value, json_type_int) ||
                                   json_object_is_type (value, json_type_double);
        const double gid = json_object_get_double (value); /* scripts may write 1 as 1.0 */

        if (!is_number || gid != floor (gid) || gid < 0 || gid > G_MAXUINT32)
            return DAMAGED;
        gids[i] = (guint32) gid;
    }
    return (gssize) (count * sizeof *gids);
}

static gssize
read_csv (const char *text, guint32 *gids, gsize room)
{
    gsize count = 0;

    for (; count < room / sizeof *gids; count++) {
        guint64 gid = 0;

        while (*text == ',' || g_ascii_isspace (*text))
            text++;
        if (!*text)
            break;
        do
            gid = gid * 10 + (guchar) (*text - '0');
        while (g_ascii_isdigit (*text) && g_ascii_isdigit (*++text) && gid <= G_MAXUINT32);
        if (gid > G_MAXUINT32 || (*text && *text != ',' && !g_ascii_isspace (*text)))
            return DAMAGED;
        gids[count] = gid;
    }
    return (gssize) (count * sizeof *gids);
}

static gssize
inflate_zlib (GZlibCompressorFormat format, const guint8 *data, gsize size, guint8 *out, gsize room)
{
    g_autoptr (GZlibDecompressor) inflater = g_zlib_decompressor_new (format);
    GConverterResult result = G_CONVERTER_CONVERTED;
    gsize filled = 0;

    while (result == G_CONVERTER_CONVERTED && filled < room) {
        gsize n_read = 0, n_written = 0;

        result =
            g_converter_convert (G_CONVERTER (inflater), data, size, out + filled, room - filled,
                                 G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
        data += n_read;
        size -= n_read;
        filled += n_written;
    }
    return result == G_CONVERTER_ERROR ? DAMAGED : (gssize) filled;
}

static gssize
inflate_zstd (const guint8 *data, gsize size, guint8 *out, gsize room)
{
    gsize filled = ZSTD_decompress (out, room, data, size);

    if (ZSTD_getErrorCode (filled) == ZSTD_error_dstSize_tooSmall)
        return (gssize) room;
    return ZSTD_isError (filled) ? DAMAGED : (gssize) filled;
}

static gssize
read_base64 (const char *text, const char *compression, guint32 *gids, gsize room)
{
    gsize size;
    g_autofree guint8 *data = g_base64_decode (text, &size);
    gssize filled = (gssize) MIN (size, room);

    if (!*compression)
        memcpy (gids, data, filled);
    else if (g_str_equal (compression, "zstd"))
        filled = inflate_zstd (data, size, (guint8 *) gids, room);
    else
        filled = inflate_zlib (g_str_equal (compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                                 : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
                               data, size, (guint8 *) gids, room);
    for (gsize i = 0; i < room / sizeof *gids; i++)
        gids[i] = GUINT32_FROM_LE (gids[i]);
    return filled;
}

guint32 *
tiled_decode_data (json_object *layer, json_object *owner, gsize count, GError **error)
{
    static const char *const known[] = { "", "csv", "base64", "zlib", "gzip", "zstd", NULL };
    const char *encoding = tree_string (layer, "encoding");
    const char *compression = tree_string (layer, "compression");
    json_object *data = json_object_object_get (owner, "data");
    g_autofree guint32 *gids = g_new0 (guint32, count + 1); /* one more shows up any excess */
    const gsize size = count * sizeof *gids, room = size + sizeof *gids;
    gssize filled;

    if (!g_strv_contains (known, encoding) || !g_strv_contains (known, compression)) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("Its format, “%s”, is not known. Save it as CSV"),
              g_strv_contains (known, encoding) ? compression : encoding);
        return NULL;
    }
    if (json_object_is_type (data, json_type_array))
        filled = read_array (data, gids, room);
    else if (g_str_equal (encoding, "base64"))
        filled = read_base64 (tree_string (owner, "data"), compression, gids, room);
    else
        filled = read_csv (tree_string (owner, "data"), gids, room);

    if (filled == DAMAGED)
        fail (error, TILESPOOL_ERROR_INPUT, _ ("Its data is damaged"));
    else if ((gsize) filled > size)
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("Its data goes on past the %zu cells that it declares"), count);
    else if ((gsize) filled < size)
        fail (error, TILESPOOL_ERROR_INPUT, _ ("Its data has %zu cells, but it declares %zu"),
              filled / sizeof *gids, count);
    else
        return g_steal_pointer (&gids);
    return NULL;
}
