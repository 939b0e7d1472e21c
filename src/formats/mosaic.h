/* Several levels laid out on one grid, and pictures of them as a machine shows them. */
#pragma once

#include "base/surface.h"
#include "games/game.h"
#include "project/area.h"

/* Rooms keep their places, tall levels stand side by side, and others fill a square. */
typedef struct {
    const Project *project;
    Playlist *levels;
    Area *areas; /* for each of those */
    int width;
    int height;
} Mosaic;

/* @levels may be NULL for all. @gap is in cells; rooms touch regardless. */
Mosaic *mosaic_new (const Project *project, const Playlist *levels, int gap);
void mosaic_free (Mosaic *mosaic);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Mosaic, mosaic_free)

const Level *mosaic_level (const Mosaic *mosaic, guint position);

/* One layer as a tile for each cell, in rows, with -1 outside the levels. Fails if @n_layers such
 * grids would be more cells than can be read back. */
int *mosaic_dup_layer (const Mosaic *mosaic, guint layer, guint n_layers, GError **error);

/* In a picture, with each of the machine's pixels widened to about its true shape. */
Area mosaic_cell_size (const Engine *engine);

/* Draws over the cell whose top left pixel is @corner. */
void mosaic_draw_tile (const Engine *engine, const Art *art, TileId id, cairo_surface_t *surface,
                       Cell corner);

/* Every layer but walkability, and the placed objects. Fails if that is too large a picture. */
cairo_surface_t *mosaic_draw (const Mosaic *mosaic, ArtSet set, GError **error);
