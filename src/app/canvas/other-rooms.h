/* What the canvas adds while painting across rooms: their borders, and a button beyond each side
 * that has no room. */
#pragma once

#include "app/canvas/scene.h"

void other_rooms_draw (cairo_t *cr, Editor *editor, const Viewport *view);

/* Whether there is such a button at @point. If so, sets the place on the map that it stands for. */
gboolean other_rooms_find_button (Editor *editor, const Viewport *view, graphene_point_t point,
                                  Cell *place);
