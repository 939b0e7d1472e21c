/* Importing into a map, whose shape follows from the files (docs/maps.md). */
#pragma once

#include "formats/import.h"
#include "project/shape.h"

/* While files are read, a map has every tile that it could have. The second takes away those that
 * were not needed, down to @least_tiles. Both leave any other kind of project alone. */
void import_offer_all_tiles (Project *project);
void import_trim_tiles (Import *import, Project *project, guint least_tiles);

/* For a reader: gives @import's project @shape. */
gboolean import_take_shape (Import *import, const Shape *shape, GError **error);

/* Sets the size of @shape to hold a map of @width by @height, if that is the files' to decide. The
 * first file sets it, and later ones can enlarge it. */
void import_fit_grid (Import *import, Shape *shape, guint width, guint height);

/* Sets the size of @shape's tiles to suit pictures of @width by @height pixels. */
void import_fit_tiles (Shape *shape, double width, double height);

/* Gives @project the shape of the copy of it that a file was @read into. */
gboolean import_follow_shape (Import *import, Project *project, const Project *read,
                              GError **error);

/* Makes a tile blank, nameless and free. */
void import_clear_tile (Project *project, guint tile);

/* Draws @symbol on a tile, or some other letter if the ZX81 lacks it. */
void import_draw_symbol (Project *project, guint tile, gunichar symbol);
