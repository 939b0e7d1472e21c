/* Draws a map cell by cell. Each cell keeps a stack of the pictures that fall on it, and cells with
 * the same stack share it, so a large map costs only as much drawing as it has different cells. */
#pragma once

#include "formats/tiled/map.h"

/* A picture, and how it is laid on the map. */
typedef struct {
    Cutout picture;           /* with no surface, it takes up one cell and draws nothing */
    cairo_matrix_t placement; /* from its own pixels to the map's, when put in the top left cell */
    TiledStyle style;
    TiledTile tile;
    guint32 flips;
    TileFrames frames; /* of a tile; the first is `picture` */
} Decal;

typedef struct Overlay Overlay;

/* @stacks has a number for each of the map's cells, which starts as 0 for an empty stack. */
Overlay *overlay_new (const TiledMap *map, guint32 *stacks);
void overlay_free (Overlay *overlay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Overlay, overlay_free)

/* Returns a number, from 1, for overlay_put(). */
guint overlay_add_decal (Overlay *overlay, const Decal *decal);

/* Fails, having done some or none of it, once the map has become too much work. */
gboolean overlay_put (Overlay *overlay, guint decal, Cell cell);

guint overlay_n_stacks (const Overlay *overlay);
const Decal *overlay_top (const Overlay *overlay, guint stack);
gboolean overlay_is_single (const Overlay *overlay, guint stack);

/* The most frames that any of a stack's pictures has, and at least 1. */
guint overlay_count_frames (const Overlay *overlay, guint stack);

/* What a cell with that stack shows, over @background. NULL if there is nothing to draw. */
cairo_surface_t *overlay_draw (const Overlay *overlay, guint stack, guint frame, Area size,
                               guint32 background);
