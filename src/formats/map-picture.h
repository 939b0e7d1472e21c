/* Cuts a picture of a whole map into tiles and a level. */
#pragma once

#include "formats/cutout.h"
#include "formats/import.h"

/* Whether to read @surface that way, and not as a sheet of tiles. If so, sets the size of @cell. */
gboolean map_picture_suits (const Import *import, cairo_surface_t *surface, Area *cell);

gboolean map_picture_read (Import *import, cairo_surface_t *surface, Area cell, GError **error);
