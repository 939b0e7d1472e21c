#include "play/picture.h"

cairo_surface_t *
picture_to_surface (const Picture *picture)
{
    cairo_surface_t *surface =
        cairo_image_surface_create (CAIRO_FORMAT_RGB24, picture->width, picture->height);

    for (int y = 0; y < picture->height; y++) {
        guint32 *row = surface_row (surface, y);

        for (int x = 0; x < picture->width; x++)
            row[x] = picture->palette[picture->pixels[y * picture->stride + x]];
    }
    cairo_surface_mark_dirty (surface);
    return surface;
}

GBytes *
picture_to_png (const Picture *picture)
{
    g_autoptr (cairo_surface_t) surface = picture_to_surface (picture);

    return surface_to_png (surface);
}
