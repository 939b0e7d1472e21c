/* The one tileset of a Tiled map that we write. It has the tiles of each layer in turn, then those
 * of the stages' other tilesets, and last the later frames of animated tiles. */
#pragma once

#include "formats/format.h"
#include "formats/tiled/map.h"

/* What one of its ids shows. */
typedef struct {
    Id tileset;
    TileId tile;
    guint frame;
} Slot;

/* Of Slot, by id. */
GArray *our_tileset_list (const Project *project, ArtSet set);

/* The id, or -1. */
int our_tileset_find (const GArray *slots, Slot slot);

/* These two are for the tiles of each layer. The second fails past the last of them. */
guint our_tileset_id (const Schema *schema, TileId tile);
gboolean tiled_tile_from_id (const Schema *schema, guint id, TileId *tile);

/* Fills in the tree of @tileset. */
void our_tileset_write (const Project *project, const ExportOptions *options, json_object *tileset);
GBytes *tiled_tileset_to_png (const Project *project, const ExportOptions *options);

/* Whether @frames are what the tileset has for that tile of the first layer, on any machine. */
gboolean tiled_frames_are_ours (const Project *project, guint tile, const TileFrames *frames);
