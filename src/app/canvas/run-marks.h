/* What the canvas shows of playing the level: cells with no way out, what makes it unwinnable, the
 * clear check's route, and the designer's own trail. */
#pragma once

#include "app/canvas/scene.h"

/* @cells are those in view. */
void run_marks_draw (cairo_t *cr, Editor *editor, const Viewport *view, Area cells);

/* The trail's step that a click at (@x, @y) resumes from, or NO_STEP. The click must be on one of
 * the trail's beads or, with @anywhere, just near the trail. */
int run_marks_find_step (Editor *editor, const Viewport *view, double x, double y,
                         gboolean anywhere);
