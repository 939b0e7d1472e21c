/* The current level, to paint on. */
#pragma once

#include "app/pane.h"

G_DECLARE_FINAL_TYPE (Canvas, canvas, TILESPOOL, CANVAS, Pane)

/* Where row 0 begins and how tall a row is, in the canvas's own coordinates. Needs a document.
 * "viewport-changed" is emitted when either may have changed. */
void canvas_get_rows (Canvas *self, double *top, double *row_height);
