/* The current sheet's frames, to draw on with the pointer or the keyboard. */
#pragma once

#include "app/art/art-editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (ArtCanvas, art_canvas, TILESPOOL, ART_CANVAS, GtkDrawingArea)

/* It goes in a scrolled window. @editor must outlive it. */
ArtCanvas *art_canvas_new (ArtEditor *editor);

/* Makes it @step times the view's size larger. It is never smaller than the view. */
void art_canvas_zoom (ArtCanvas *self, int step);
