/* An emulator's picture as an image. */
#pragma once

#include "machines/machine.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* One surface pixel for each of the machine's. */
cairo_surface_t *picture_to_surface (const Picture *picture);
GBytes *picture_to_png (const Picture *picture);

GBytes *surface_to_png (cairo_surface_t *surface);
