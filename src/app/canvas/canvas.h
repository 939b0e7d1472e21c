/* The current level, to paint on. */
#pragma once

#include "app/canvas/scene.h"
#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (Canvas, canvas, TILESPOOL, CANVAS, Pane)

/* In the canvas's own coordinates. Needs a document. "viewport-changed" is emitted when it, or the
 * frame, has changed. */
const Viewport *canvas_viewport (Canvas *self);

/* The row at @y pixels down the canvas, clamped to the level. */
int canvas_row_at (Canvas *self, double y);

/* Scrolls until row @y is in the middle, as far as the level's ends allow. */
void canvas_centre_on_row (Canvas *self, double y);

/* Shows where every sprite will be when the screen reaches the frame, as moving the frame does. */
void canvas_show_moment (Canvas *self);

/* Lets the wheel scroll the canvas from a widget beside it, which is redrawn as the view moves. */
void canvas_attach_companion (Canvas *self, GtkWidget *widget);
