/* A block of one layer's tiles, lifted out of a level: what tools paint with, and what is copied.
 * The caller frees every stamp that is returned. */
#pragma once

#include "project/room-grid.h"
#include "project/terrains.h"

typedef struct {
    int width;
    int height;
    guint8 *tiles; /* in rows from the top */
} Stamp;

Stamp *stamp_new_tile (guint8 tile);
void stamp_free (Stamp *stamp);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stamp, stamp_free)

gboolean stamp_is_one_tile (const Stamp *stamp);

/* The cells that it covers with its top left corner on @corner. */
Area stamp_area (const Stamp *stamp, Cell corner);

/* The tile at @cell of the pattern that repeats from @corner in every direction. */
guint8 stamp_tile_at (const Stamp *stamp, Cell corner, Cell cell);

/* With @terrains, which may be NULL, each edge tile becomes the one that faces the new way. */
guint8 tile_mirror (guint8 tile, Axes axes, const Terrains *terrains);
void stamp_flip (Stamp *stamp, Axes axes, const Terrains *terrains);
void stamp_turn_clockwise (Stamp *stamp, const Terrains *terrains);

/* @area must lie in the level. Putting repeats the stamp from @corner to fill the area. */
Stamp *stamp_take (const Level *level, guint layer, Area area);
void stamp_put (const Stamp *stamp, Cell corner, Level *level, guint layer, Area area);

Stamp *stamp_take_from_grid (const RoomGrid *grid, guint layer, Area area);

/* A line of symbols for each row. Layers may share symbols, so where there are several, a heading
 * such as "[scroller spawns]" comes first. */
char *stamp_to_text (const Stamp *stamp, const Schema *schema, guint layer);

/* Reads UTF-8 @text as tiles for *@layer of @level, which a heading changes. Short rows end in
 * empty cells. Fails, naming the place, on anything that is not a tile and on a block larger than
 * the level. */
Stamp *stamp_from_text (const char *text, const Level *level, guint *layer, GError **error);
