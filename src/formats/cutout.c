#include "formats/cutout.h"

static int
channel (guint32 colour, int shift)
{
    return (int) (colour >> shift & 0xFF);
}

/* Undoes cairo's premultiplied alpha, as the machines have no partial transparency. */
static guint32
make_solid (guint32 pixel)
{
    guint32 alpha = pixel >> 24, solid = 0xFF000000;

    if (alpha == 0xFF)
        return pixel;
    if (alpha < 0x80)
        return CUTOUT_CLEAR;
    for (int shift = 0; shift < 24; shift += 8)
        solid |= MIN (channel (pixel, shift) * 0xFF / alpha, 0xFF) << shift;
    return solid;
}

Cutout
cutout_of_surface (cairo_surface_t *surface)
{
    return (Cutout){ surface,
                     { 0, 0, cairo_image_surface_get_width (surface),
                       cairo_image_surface_get_height (surface) } };
}

guint32
cutout_pixel (const Cutout *cutout, int x, int y)
{
    return make_solid (surface_row (cutout->surface, cutout->area.y + y)[cutout->area.x + x]);
}

gboolean
cutout_is_flat (const Cutout *cutout)
{
    const guint32 first = cutout_pixel (cutout, 0, 0);

    for (int i = 1; i < area_n_cells (cutout->area); i++)
        if (cutout_pixel (cutout, i % cutout->area.width, i / cutout->area.width) != first)
            return FALSE;
    return TRUE;
}

gboolean
cutout_is_black_and_white (const Cutout *cutout)
{
    for (int i = 0; i < area_n_cells (cutout->area); i++)
        if (!colour_is_black_or_white (
                cutout_pixel (cutout, i % cutout->area.width, i / cutout->area.width)))
            return FALSE;
    return TRUE;
}

guint32
cutout_sample (const Cutout *cutout, int x, int y, int columns, int rows)
{
    return cutout_pixel (cutout, (2 * x + 1) * cutout->area.width / (2 * columns),
                         (2 * y + 1) * cutout->area.height / (2 * rows));
}

char *
cutout_dup_checksum (const Cutout *cutout)
{
    const Area *area = &cutout->area;
    g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

    for (int y = 0; y < area->height; y++)
        g_checksum_update (checksum,
                           (const guchar *) (surface_row (cutout->surface, area->y + y) + area->x),
                           area->width * (gssize) sizeof (guint32));
    return g_strdup (g_checksum_get_string (checksum));
}

int
colour_distance (guint32 a, guint32 b)
{
    int red = channel (a, 16) - channel (b, 16), green = channel (a, 8) - channel (b, 8);
    int blue = channel (a, 0) - channel (b, 0);

    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

gboolean
colour_is_black_or_white (guint32 colour)
{
    return MIN (colour_distance (colour, 0), colour_distance (colour, 0xFFFFFF)) < COLOURS_ALIKE;
}

int
colour_brightness (guint32 colour)
{
    return (3 * channel (colour, 16) + 6 * channel (colour, 8) + channel (colour, 0)) / 10;
}
