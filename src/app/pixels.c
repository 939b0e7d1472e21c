#include "app/pixels.h"

static cairo_surface_t *
resample (cairo_surface_t *source, int width, int height, cairo_filter_t filter)
{
    cairo_surface_t *result = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create (result);

    cairo_scale (cr, (double) width / cairo_image_surface_get_width (source),
                 (double) height / cairo_image_surface_get_height (source));
    cairo_set_source_surface (cr, source, 0, 0);
    cairo_pattern_set_filter (cairo_get_source (cr), filter);
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
    cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint (cr);
    cairo_destroy (cr);
    return result;
}

static int
round_up (int value, int multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

/* Enlarges by a whole number and then shrinks a little, so that only a screen pixel which
 * straddles two of the source's is a blend. */
cairo_surface_t *
pixels_stretch (cairo_surface_t *source, int width, int height, int scale_factor)
{
    int across = MAX (width, 1) * scale_factor;
    int down = MAX (height, 1) * scale_factor;
    int whole_across = round_up (across, cairo_image_surface_get_width (source));
    int whole_down = round_up (down, cairo_image_surface_get_height (source));
    g_autoptr (cairo_surface_t) whole =
        resample (source, whole_across, whole_down, CAIRO_FILTER_NEAREST);
    gboolean shrinks_much = 2 * whole_across > 3 * across || 2 * whole_down > 3 * down;
    cairo_surface_t *result =
        resample (whole, across, down, shrinks_much ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BILINEAR);

    cairo_surface_set_device_scale (result, scale_factor, scale_factor);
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
