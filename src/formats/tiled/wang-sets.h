/* Terrains as Tiled's terrain sets, which its files call Wang sets. */
#pragma once

#include "formats/tiled/levels.h"

/* Adds a set for the terrains by corners and one for those by sides, if there are any. */
void tiled_write_terrains (const Terrains *terrains, json_object *tileset);

/* Gives each tile that has been taken from one of the map's tilesets its marks and weight. */
void grid_read_terrains (Grid *grid);
