/* Turns a TiledMap into levels. */
#pragma once

#include "formats/tiled/map.h"

gboolean tiled_map_add_levels (TiledMap *map, GError **error);

/* The rest is shared by the steps of that. */

/* The whole map as one large level. */
typedef struct {
    TiledMap *map;
    Import *import;
    const Game *game;
    gsize n_cells;
    guint8 *tiles;  /* layer by layer, as in a Level */
    guint8 *filled; /* whether the map has anything in each cell */

    /* Where the map says so in its own way: each cell's kind of walkability, and otherwise NULL. */
    guint8 *walks;
    gboolean redrawn[G_MAXUINT8 + 1]; /* the tiles that have been given the map's art */
} Grid;

gboolean grid_takes_art (const Grid *grid);
void grid_put (Grid *grid, gsize cell, TileId id);

/* Makes `walks` if need be. NULL, with a note about the layer, if the game works them out. */
guint8 *grid_edit_walks (Grid *grid, const char *layer_name);

/* Whether the tile is from a tileset that we wrote, and if so which it is. */
gboolean grid_find_our_tile (Grid *grid, TiledTile tile, TileId *id);

/* tiles.c: the layers that are seen, and their art. */
gboolean grid_read_tiles (Grid *grid, GError **error);

/* objects.c */
void grid_read_objects (Grid *grid);

/* The tile of @layer that goes by @name, however that is spaced or capitalised; or -1. */
int tiled_find_tile_named (const Project *project, guint layer, const char *name);
