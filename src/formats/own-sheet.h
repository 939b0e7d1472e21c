/* Reads back the tileset picture that a Tiled export writes beside its map. */
#pragma once

#include "formats/cutout.h"
#include "formats/import.h"

/* If @surface is such a picture, at any whole scale, updates the tiles that were redrawn in it,
 * each in its place, and returns TRUE. */
gboolean own_sheet_read (Import *import, cairo_surface_t *surface);
