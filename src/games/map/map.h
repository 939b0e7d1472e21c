/* The map: a grid of any shape, for the designer's own engine (docs/maps.md). Every map project has
 * a variant of the game (games/variants.h), so its schema always has a `shape`. */
#pragma once

#include "games/game.h"
#include "project/shape.h"

#define MAP_MOST_SIDE 1024

enum {
    MAP_LAYER_TILES,
    MAP_LAYER_WALKABILITY,
    N_MAP_LAYERS
};

/* A tile's one property is the index of its class. */
#define MAP_TILE_PROPERTY_CLASS 0

/* The variant with the first preset. */
const Game *map_default_game (void);

/* walking.c */

guint8 map_class_of_tile (const Definitions *definitions, guint8 tile);
gboolean map_tile_blocks (const Project *project, guint8 tile);

/* By the class that is painted on @cell, or else by its tile's. */
gboolean map_cell_blocks (const Project *project, const Level *level, Cell cell);

/* The cell of the first object whose name or type is Start or the like. Without one, the first cell
 * that does not block, column by column from the left and from the middle row outwards. */
Cell map_find_start (const Project *project, const Level *level);

/* Returns Problems. */
GPtrArray *map_check (const Project *project, const Level *level);

/* tables.c */

extern const TableKind map_tables[];

/* Past FONT_GLYPHS, the Atari's font in the tables only comes close. */
guint map_count_used_glyphs (const Project *project);

/* object-kinds.c: a list for a Schema's `objects`, which is never freed. */
const RecordKind *const *map_describe_objects (const Shape *shape);

/* The viewer. A variant has copies of the engines, with the size and drawing of its own cells. */
extern const Engine map_zx81_engine;
extern const Engine map_a5200_engine;
extern const Resuming map_resuming;
extern const Solver map_solver;
