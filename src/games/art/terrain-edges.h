/* Draws a terrain's edge tiles from the tiles on either side of them. */
#pragma once

#include "project/project.h"

/* Those whose corners are shared between terrain @number and one other, if each has a whole tile.
 */
guint terrain_count_drawable_edges (const Project *project, guint number);

/* Redraws them in the stock art @set. The shapes are rounded, and in pixels they have a rim of the
 * least used colour. */
void terrain_draw_edges (Project *project, ArtSet set, guint number);
