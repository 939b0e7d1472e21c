/* The paths of the sprites on a level, each from its cell, in the shape that it has on the screen.
 */
#pragma once

#include "app/canvas/scene.h"

/* Thinly, all that may cross @cells. */
void map_paths_draw_all (cairo_t *cr, Editor *editor, const Viewport *view, Area cells);

/* In full, that of the current layer's sprite under the cursor, or else of the one about to be
 * painted there. */
void map_paths_draw_pointed (cairo_t *cr, Editor *editor, const Viewport *view);
