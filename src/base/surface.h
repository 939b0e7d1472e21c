/* Images in memory, and as PNG files. */
#pragma once

#include <cairo.h>
#include <glib.h>

#define SURFACE_MOST_PIXELS 16777216
#define SURFACE_LONGEST_SIDE 32767

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* Transparent, in CAIRO_FORMAT_ARGB32. Fails past the limits above. */
cairo_surface_t *surface_new (guint64 width, guint64 height, GError **error);
guint32 *surface_row (cairo_surface_t *surface, int y);

gboolean bytes_are_png (GBytes *bytes);

/* The result has the same format and size limits as surface_new(). */
cairo_surface_t *surface_from_png (GBytes *bytes, GError **error);
GBytes *surface_to_png (cairo_surface_t *surface);
