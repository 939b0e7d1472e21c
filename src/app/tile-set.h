/* The current layer's tiles in the chosen machine's art, at one size, with the hidden ones marked.
 * Making one is cheap enough to do for every drawing. */
#pragma once

#include "app/editor.h"

#include <gtk/gtk.h>

typedef struct {
    int width;
    int height;
} CellSize;

typedef struct TileSet TileSet;

/* The largest cells of the machine's shape with which @columns by @rows fit in the space. */
CellSize cell_size_to_fit (Editor *editor, guint columns, guint rows, int width, int height);

/* For drawing on @widget. */
TileSet *tile_set_new (Editor *editor, CellSize size, GtkWidget *widget);
void tile_set_free (TileSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TileSet, tile_set_free)

void tile_set_paint_tile (const TileSet *set, cairo_t *cr, guint8 tile, int x, int y, double alpha);
void tile_set_paint_level (const TileSet *set, cairo_t *cr, const Level *level, int x, int y);
