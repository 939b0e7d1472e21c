/* The tiles that a new map has, drawn to suit any size of tile and any mode. */
#pragma once

#include "project/art.h"
#include "project/definitions.h"

/* For the ZX81's ArtKind and the 5200's. */
void map_draw_default_characters (Art *art);
void map_draw_default_pixels (Art *art);

/* For the Schema: their names, classes and terrains. */
void map_define_default_tiles (Definitions *definitions);
