#include "app/parts/pixels.h"

#include <string.h>

#define WHOLE 256 /* a pixel's weight */
#define RED_AND_BLUE 0xFF00FFU

/* Rows of pixels, or columns. */
typedef struct {
    guint32 *pixels;
    int n_lines;
    gsize line_step;
    gsize pixel_step;
} Lines;

static Lines
rows_of (cairo_surface_t *image)
{
    return (Lines){ (guint32 *) cairo_image_surface_get_data (image),
                    cairo_image_surface_get_height (image),
                    cairo_image_surface_get_stride (image) / sizeof (guint32), 1 };
}

static Lines
columns_of (cairo_surface_t *image)
{
    Lines rows = rows_of (image);

    return (Lines){ rows.pixels, cairo_image_surface_get_width (image), 1, rows.line_step };
}

/* Each line of @to is the mean of those of @from that it covers. Lines are @length pixels. */
static void
resample (Lines from, Lines to, int length)
{
    g_autofree guint32 *red_blue = g_new (guint32, length);
    g_autofree guint32 *alpha_green = g_new (guint32, length);

    for (gint64 line = 0; line < to.n_lines; line++) {
        gint64 start = line * from.n_lines; /* in source lines, times to.n_lines */
        guint32 *out = to.pixels + line * to.line_step;
        guint32 given = 0;

        if ((start + from.n_lines - 1) / to.n_lines == start / to.n_lines) {
            const guint32 *in = from.pixels + start / to.n_lines * from.line_step;

            for (int i = 0; i < length; i++)
                out[i * to.pixel_step] = in[i * from.pixel_step];
            continue;
        }
        memset (red_blue, 0, length * sizeof *red_blue);
        memset (alpha_green, 0, length * sizeof *alpha_green);
        for (gint64 source = start / to.n_lines; given < WHOLE; source++) {
            const guint32 *in = from.pixels + source * from.line_step;
            gint64 covered = ((source + 1) * to.n_lines - start) * WHOLE / from.n_lines;
            guint32 weight = MIN (covered, WHOLE) - given;

            for (int i = 0; i < length; i++) {
                red_blue[i] += (in[i * from.pixel_step] & RED_AND_BLUE) * weight;
                alpha_green[i] += (in[i * from.pixel_step] >> 8 & RED_AND_BLUE) * weight;
            }
            given += weight;
        }
        for (int i = 0; i < length; i++)
            out[i * to.pixel_step] =
                (red_blue[i] / WHOLE & RED_AND_BLUE) | (alpha_green[i] & ~RED_AND_BLUE);
    }
}

/* Only a screen pixel that straddles several of the source's is a blend. Cairo's filters can do
 * that too, but take most of a frame over it. */
cairo_surface_t *
pixels_stretch (cairo_surface_t *source, int width, int height, int scale_factor)
{
    cairo_format_t format = cairo_image_surface_get_format (source);
    cairo_surface_t *result = pixels_new (format, MAX (width, 1), MAX (height, 1), scale_factor);
    int across = cairo_image_surface_get_width (result);
    int source_height = cairo_image_surface_get_height (source);
    g_autoptr (cairo_surface_t) widened = pixels_new (format, across, source_height, 1);

    cairo_surface_flush (source);
    resample (columns_of (source), columns_of (widened), source_height);
    resample (rows_of (widened), rows_of (result), across);
    cairo_surface_mark_dirty (result);
    return result;
}

cairo_surface_t *
pixels_new (cairo_format_t format, int width, int height, int scale_factor)
{
    cairo_surface_t *image =
        cairo_image_surface_create (format, width * scale_factor, height * scale_factor);

    cairo_surface_set_device_scale (image, scale_factor, scale_factor);
    return image;
}
