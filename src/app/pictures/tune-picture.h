/* A tune's notes as small coloured bars. */
#pragma once

#include "project/tune.h"

#include <cairo.h>

void tune_picture_set_colour (cairo_t *cr, Voice voice, double alpha);

/* Draws @n_steps from @first, counted as for tune_note_at(), to fill @width by @height. */
void tune_picture_draw (cairo_t *cr, const Tune *tune, guint first, guint n_steps, double width,
                        double height);

/* The start of the tune, on a clear ground. */
cairo_surface_t *tune_picture_new (const Tune *tune);
