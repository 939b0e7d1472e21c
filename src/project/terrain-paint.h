/* Paints a terrain, and mends the tiles around it so that their edges match. */
#pragma once

#include "project/tool.h"

/* Paints @terrain on the cells that @stroke covers in @level and, with @mirror, on their images.
 * The eraser takes it away, and leaves the ground that is around it.
 *
 * The tileset in use must be the level's. Rooms that adjoin it on its map are mended too. Returns
 * the number of cells for which there is no tile, and which got the nearest. */
guint project_paint_terrain (Project *project, guint level, const Stroke *stroke, guint terrain,
                             Axes mirror);
