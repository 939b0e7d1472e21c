/* Where Tiled puts a map's tiles and objects, and which cells their shapes cover. */
#pragma once

#include "formats/tiled/map.h"

/* @layer may be NULL, for one of a tile's collision shapes. */
TiledObject tiled_read_object (TiledMap *map, json_object *tree, json_object *layer,
                               TiledStyle style);

/* Transforms a tile's pixels to the map's, as if the tile were in a layer's top left cell. */
cairo_matrix_t tiled_place_in_layer (TiledMap *map, TiledTile tile, guint32 flips,
                                     const TiledStyle *style);

/* The same for the tile of a tile object. */
cairo_matrix_t tiled_place_in_object (TiledMap *map, const TiledObject *object);

/* The cells that a box of that size touches, once @placement has put it on the map. */
Area tiled_find_reach (const TiledMap *map, const cairo_matrix_t *placement, double width,
                       double height);

/* Adds how much of each cell the object's shape covers, out of 255, to @cover. A line, a point or a
 * thin box covers the cells that it runs through. Returns how many cells it looked at. */
gsize tiled_cover_shape (const TiledMap *map, const TiledObject *object, guint8 *cover);

/* Multiplies red, green and blue, and keeps the alpha of @colour. */
guint32 tiled_tint (guint32 colour, guint32 tint);
