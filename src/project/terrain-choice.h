/* Chooses the tile for a cell from the terrains that are wanted at its corners or sides. */
#pragma once

#include "project/terrains.h"

/* It remembers its last answer, as most of a stroke's cells ask the same. */
typedef struct {
    const Terrains *terrains;
    guint n_tiles;
    TerrainShape shape;

    guint8 wanted[N_TILE_PARTS];
    guint8 nearest[TERRAIN_N_TILES];
    guint n_nearest;
    guint total_weight;
    gboolean is_exact;
} TerrainChoice;

/* Finds the tiles that are nearest to @wanted. Parts of the other shape only break ties. Returns
 * whether they match in every part of its own shape. */
gboolean terrain_choice_ask (TerrainChoice *choice, const guint8 *wanted);

/* One of those tiles, by their weights. The same @luck gives the same tile. */
guint8 terrain_choice_pick (const TerrainChoice *choice, guint32 luck);
