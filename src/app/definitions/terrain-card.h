/* One tile in the terrain window: its picture, a button on each corner or side, and its weight.
 * Emits "marked" with the tile and a TilePart, and "weighed" with the tile and its new weight. */
#pragma once

#include "app/pictures/tile-set.h"

#define TERRAIN_CARD_SIZE 72

G_DECLARE_FINAL_TYPE (TerrainCard, terrain_card, TILESPOOL, TERRAIN_CARD, GtkBox)

TerrainCard *terrain_card_new (Editor *editor, guint tile);

/* @tiles must last until the next call. */
void terrain_card_show (TerrainCard *self, TileSet *tiles, guint terrain);
