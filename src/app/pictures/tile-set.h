/* Every layer's tiles at one size, ready to draw, with the hidden ones marked. */
#pragma once

#include "app/editor/editor.h"

#include <gtk/gtk.h>

typedef struct {
    int width;
    int height;
} CellSize;

#define TILE_FRAME_MILLISECONDS 250

typedef struct TileSet TileSet;

/* The largest cells of the machine's shape with which @columns by @rows fit in the space. */
CellSize cell_size_to_fit (Editor *editor, guint columns, guint rows, int width, int height);

/* @fit at the editor's zoom. */
CellSize cell_size_zoom (Editor *editor, CellSize fit);

/* In the chosen machine's art, for drawing on @widget. */
TileSet *tile_set_new (Editor *editor, CellSize size, GtkWidget *widget);
void tile_set_free (TileSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TileSet, tile_set_free)

/* Replaces *@set, which may be NULL, with one that shows art or symbols as the editor does. Returns
 * FALSE, and keeps the set, if it is already up to date. */
gboolean tile_set_renew (TileSet **set, Editor *editor, CellSize size, GtkWidget *widget);

/* Chooses the frame that animated tiles show, below TILE_MOST_FRAMES. It begins as 0. */
void tile_set_choose_frame (TileSet *set, guint frame);

const Project *tile_set_project (const TileSet *set);
CellSize tile_set_cell_size (const TileSet *set);

/* A tile in the tileset and colours of @level's @row, or in the tileset in use if @level is NULL.
 * The set owns the image, which is valid until the set's next use. Only the first layer's tiles are
 * opaque. */
cairo_surface_t *tile_set_picture (TileSet *set, TileId id, const Level *level, int row);

/* The same for the first frame of the sheet with @key, shrunk to one cell. NULL if there is none.
 */
cairo_surface_t *tile_set_sheet (TileSet *set, const char *key, const Level *level, int row);

/* Copies the first layer of @cells to the left edge of @image, from @top down. They must fit. */
void tile_set_copy_cells (TileSet *set, const Level *level, Area cells, cairo_surface_t *image,
                          int top);

/* Draws every layer but walkability, and only the cells that are inside @cr's clip. */
void tile_set_paint_level (TileSet *set, cairo_t *cr, const Level *level, int x, int y);

/* The cells inside @cr's clip, of a level whose top left corner is at @x, @y. */
Area visible_cells (cairo_t *cr, const Level *level, CellSize size, int x, int y);
