/* An emulator's picture as an image. */
#pragma once

#include "base/surface.h"
#include "machines/machine.h"

/* One surface pixel for each of the machine's. */
cairo_surface_t *picture_to_surface (const Picture *picture);
GBytes *picture_to_png (const Picture *picture);
