#include "base/surface.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

/* The signature and the start of the header, which goes on with the width and height. */
static const char png_start[16] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";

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
    return g_bytes_get_size (bytes) >= sizeof png_start + 2 * sizeof (guint32) &&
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

cairo_surface_t *
surface_from_png (GBytes *bytes, GError **error)
{
    Rest rest = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
    g_autoptr (cairo_surface_t) surface = NULL;
    g_autoptr (cairo_surface_t) decoded = NULL;
    guint32 size[2];
    cairo_t *cr;

    if (!bytes_are_png (bytes)) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("This is not a PNG picture. Save it as one"));
        return NULL;
    }
    memcpy (size, rest.data + sizeof png_start, sizeof size);
    if (!(surface = surface_new (GUINT32_FROM_BE (size[0]), GUINT32_FROM_BE (size[1]), error)))
        return NULL;
    decoded = cairo_image_surface_create_from_png_stream (take_bytes, &rest);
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
