/* Enlarging pixel art by any amount, keeping it sharp and its pixels even. */
#pragma once

#include "play/picture.h"

/* @source stretched to @width by @height, on a screen with @scale_factor pixels to each. */
cairo_surface_t *pixels_stretch (cairo_surface_t *source, int width, int height, int scale_factor);

/* A blank image of that kind. */
cairo_surface_t *pixels_new (cairo_format_t format, int width, int height, int scale_factor);
