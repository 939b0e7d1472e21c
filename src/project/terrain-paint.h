/* Paints a terrain, and mends the tiles around it so that their edges match. */
#pragma once

#include "project/area.h"
#include "project/project.h"

typedef struct {
    guint terrain;
    gboolean erases;       /* it takes the terrain away, and leaves the ground that is around it */
    const guint8 *covered; /* TRUE or FALSE for each of the level's cells, in rows from the top */
    Axes mirror;
} TerrainStroke;

/* The tileset in use must be the level's. Rooms that adjoin it on its map are mended too. Returns
 * the number of cells for which there is no tile, and which got the nearest. */
guint project_paint_terrain (Project *project, guint level, const TerrainStroke *stroke);
