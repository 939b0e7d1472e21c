/* The paths of the sprites on a level, each from its cell, in the shape that it has on the screen.
 */
#pragma once

#include "app/canvas/scene.h"

/* Draws, in thin lines, every path that may cross @cells. */
void map_paths_draw_all (cairo_t *cr, Editor *editor, const Viewport *view, Area cells);

/* Draws one path in full: that of the current layer's sprite under the cursor, or else of the
 * sprite that is about to be painted there. */
void map_paths_draw_pointed (cairo_t *cr, Editor *editor, const Viewport *view);
