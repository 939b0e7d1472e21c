/* A key colour stands for transparency in a picture that has no alpha channel. */
#pragma once

#include "formats/cutout.h"

/* The key colour of @tiles, an array of Cutout, or CUTOUT_CLEAR if they seem to have none. */
guint32 key_colour_find (const GArray *tiles);

/* Makes each pixel of that colour transparent. */
void key_colour_clear (cairo_surface_t *surface, guint32 key);
