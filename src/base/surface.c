#include "base/surface.h"

#include "base/error.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

/* The signature and the start of the header, which goes on with the width and height. */
static const char png_start[16] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";

#define SIGNATURE_SIZE 8
#define CHUNK_HEAD 8 /* its length and type */
#define CHUNK_OVERHEAD 12

typedef struct {
    guint32 width;
    guint32 height;
    guint8 depth;
    guint8 colour_type;
    guint8 methods[2];
    guint8 interlaced;
} Header;

cairo_surface_t *
surface_new (guint64 width, guint64 height, GError **error)
{
    if (MAX (width, height) <= SURFACE_LONGEST_SIDE && width * height <= SURFACE_MOST_PIXELS)
        return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width, (int) height);
    fail (error, TILESPOOL_ERROR_TOO_BIG,
          _ ("The picture is %zu by %zu, but the limit is %d pixels, and %d on a side"),
          (gsize) width, (gsize) height, SURFACE_MOST_PIXELS, SURFACE_LONGEST_SIDE);
    return NULL;
}

guint32 *
surface_row (cairo_surface_t *surface, int y)
{
    return (guint32 *) (cairo_image_surface_get_data (surface) +
                        (gsize) y * cairo_image_surface_get_stride (surface));
}

gboolean
bytes_are_png (GBytes *bytes)
{
    return g_bytes_get_size (bytes) >= sizeof png_start + sizeof (Header) &&
           memcmp (g_bytes_get_data (bytes, NULL), png_start, sizeof png_start) == 0;
}

typedef struct {
    const guint8 *data;
    gsize size;
} Rest;

static cairo_status_t
take_bytes (void *closure, unsigned char *data, unsigned int length)
{
    Rest *rest = closure;

    if (length > rest->size)
        return CAIRO_STATUS_READ_ERROR;
    memcpy (data, rest->data, length);
    *rest = (Rest){ rest->data + length, rest->size - length };
    return CAIRO_STATUS_SUCCESS;
}

/* Each row has a filter byte. Interlacing nearly doubles the rows, and rounds each one up. */
static gsize
most_inflated_size (const Header *header)
{
    static const guint8 n_channels[8] = { 1, 0, 3, 1, 2, 0, 4 };
    gsize bits =
        (gsize) header->width * MIN (header->depth, 16) * n_channels[header->colour_type % 8];

    return ((bits + 7) / 8 + (header->interlaced ? 16 : 1)) * header->height;
}

/* Adds to @total, and stops once that is past @most. */
static void
count_inflated (GConverter *inflater, Rest rest, gsize most, gsize *total)
{
    GConverterResult result = G_CONVERTER_CONVERTED;
    guint8 scratch[16384];

    while (result == G_CONVERTER_CONVERTED && rest.size > 0 && *total <= most) {
        gsize n_read = 0, n_written = 0;

        result = g_converter_convert (inflater, rest.data, rest.size, scratch, sizeof scratch,
                                      G_CONVERTER_NO_FLAGS, &n_read, &n_written, NULL);
        rest = (Rest){ rest.data + n_read, rest.size - n_read };
        *total += n_written;
    }
}

/* Copies only the chunks that make the picture, and fails if they inflate to more than the header
 * implies. libpng itself would inflate any amount. */
static GByteArray *
dup_plain_png (Rest rest, const Header *header, GError **error)
{
    static const char *const wanted[] = { "IHDR", "PLTE", "tRNS", "IDAT", "IEND", NULL };
    g_autoptr (GZlibDecompressor) inflater =
        g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    g_autoptr (GByteArray) png =
        g_byte_array_append (g_byte_array_new (), rest.data, SIGNATURE_SIZE);
    const gsize most = most_inflated_size (header);
    gsize total = 0, length;

    for (gsize at = SIGNATURE_SIZE; at + CHUNK_OVERHEAD <= rest.size;
         at += CHUNK_OVERHEAD + length) {
        char type[sizeof "IDAT"] = "";
        guint32 field;

        memcpy (&field, rest.data + at, sizeof field);
        memcpy (type, rest.data + at + sizeof field, sizeof type - 1);
        length = MIN (GUINT32_FROM_BE (field), rest.size - at - CHUNK_OVERHEAD);
        if (g_str_equal (type, "IDAT"))
            count_inflated (G_CONVERTER (inflater), (Rest){ rest.data + at + CHUNK_HEAD, length },
                            most, &total);
        if (g_strv_contains (wanted, type))
            g_byte_array_append (png, rest.data + at, CHUNK_OVERHEAD + length);
    }
    if (total <= most)
        return g_steal_pointer (&png);
    fail (error, TILESPOOL_ERROR_INPUT,
          _ ("The picture’s data goes on past the size that it declares"));
    return NULL;
}

cairo_surface_t *
surface_from_png (GBytes *bytes, GError **error)
{
    const Rest whole = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
    g_autoptr (cairo_surface_t) surface = NULL;
    g_autoptr (cairo_surface_t) decoded = NULL;
    g_autoptr (GByteArray) png = NULL;
    Header header;
    cairo_t *cr;

    if (!bytes_are_png (bytes)) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("This is not a PNG picture. Save it as one"));
        return NULL;
    }
    memcpy (&header, whole.data + sizeof png_start, sizeof header);
    header.width = GUINT32_FROM_BE (header.width);
    header.height = GUINT32_FROM_BE (header.height);
    if (!(surface = surface_new (header.width, header.height, error)) ||
        !(png = dup_plain_png (whole, &header, error)))
        return NULL;
    decoded =
        cairo_image_surface_create_from_png_stream (take_bytes, &(Rest){ png->data, png->len });
    if (cairo_surface_status (decoded) != CAIRO_STATUS_SUCCESS) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("The picture is damaged or cut short"));
        return NULL;
    }
    cr = cairo_create (surface);
    cairo_set_source_surface (cr, decoded, 0, 0);
    cairo_paint (cr);
    cairo_destroy (cr);
    cairo_surface_flush (surface);
    return g_steal_pointer (&surface);
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
    g_byte_array_append (array, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *
surface_to_png (cairo_surface_t *surface)
{
    GByteArray *png = g_byte_array_new ();

    cairo_surface_write_to_png_stream (surface, append_bytes, png);
    return g_byte_array_free_to_bytes (png);
}
