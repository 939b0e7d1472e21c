/* A project as one Tiled map. Its one tileset has the tiles of each layer in turn, and a rectangle
 * marks each level. */
#pragma once

#include "formats/format.h"
#include "formats/tiled/map.h"

json_object *tiled_tree_from_project (const Project *project, const ExportOptions *options,
                                      GError **error);
GBytes *tiled_tileset_to_png (const Project *project, const ExportOptions *options);

/* Fails past the tileset's end. */
gboolean tiled_tile_from_id (const Schema *schema, guint id, TileId *tile);

/* Whether @picture is what the tileset has for that tile of the first layer, on any machine. */
gboolean tiled_picture_is_ours (const Project *project, guint tile, const Cutout *picture);

/* Appends @count numbers with commas between, in lines of @width. */
void tiled_append_numbers (GString *text, const int *numbers, gsize count, int width,
                           const char *line_end);
