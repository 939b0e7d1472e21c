/* Enlarging pixel art by any amount, keeping it sharp and its pixels even. */
#pragma once

#include "play/picture.h"

/* @source stretched to @width by @height logical pixels, for a display with @scale_factor. */
cairo_surface_t *pixels_stretch (cairo_surface_t *source, int width, int height, int scale_factor);

/* A blank image, with its size given in the same way. */
cairo_surface_t *pixels_new (cairo_format_t format, int width, int height, int scale_factor);
