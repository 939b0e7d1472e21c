/* What the canvas draws over placed objects: the links between them and, in the Things view, the
 * selection, its handle, and what a press or a drag would do. */
#pragma once

#include "app/canvas/scene.h"

void thing_marks_draw (cairo_t *cr, Editor *editor, const Viewport *view, TileSet *tiles,
                       GtkWidget *widget);

/* As arranger_press(), but any of a formation's enemies takes hold of it. */
void thing_marks_press (Editor *editor, Cell cell, gboolean keeps_kind);

/* Whether the handle from which the selected object's link is dragged is at @point. */
gboolean thing_marks_has_handle_at (Editor *editor, const Viewport *view, graphene_point_t point);
