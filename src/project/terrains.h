/* A tileset's terrains, such as land and sea, and which of them is at each corner and side of each
 * tile of the first layer. Levels hold only tiles, so terrains matter only while painting. */
#pragma once

#include <glib.h>

#define MOST_TERRAINS 12
#define NO_TERRAIN 0 /* terrains are numbered from 1 */
#define TERRAIN_NAME_SIZE 64
#define TERRAIN_MAX_WEIGHT 100
#define TERRAIN_N_TILES (G_MAXUINT8 + 1)

/* Clockwise from the top, as in Tiled. */
typedef enum {
    PART_N,
    PART_NE,
    PART_E,
    PART_SE,
    PART_S,
    PART_SW,
    PART_W,
    PART_NW,
    N_TILE_PARTS
} TilePart;

/* Each is also the first of its four parts, which are PART_STEP apart. */
typedef enum {
    BY_SIDES = PART_N,
    BY_CORNERS = PART_NE,
    N_TERRAIN_SHAPES
} TerrainShape;

#define PART_STEP 2

typedef struct {
    char name[TERRAIN_NAME_SIZE];
    TerrainShape shape;
} Terrain;

typedef struct {
    guint8 parts[N_TILE_PARTS]; /* a terrain's number, or NO_TERRAIN */
    guint8 weight;              /* among tiles with the same parts. With 0 it is never chosen */
} TileMarks;

/* Unused bytes are zero, so that two can be compared as bytes. */
typedef struct {
    guint count;
    Terrain list[MOST_TERRAINS];
    TileMarks tiles[TERRAIN_N_TILES];
} Terrains;

typedef enum {
    TRANSFORM_LEFT_RIGHT,
    TRANSFORM_UP_DOWN,
    TRANSFORM_CLOCKWISE,
} Transform;

const Terrain *terrains_get (const Terrains *terrains, guint number);

/* Translated if it is a default one, and "Terrain 3" if it is empty. */
char *terrains_dup_name (const Terrains *terrains, guint number);

/* Returns its number, or NO_TERRAIN if there are MOST_TERRAINS already. Long names are cut. */
guint terrains_add (Terrains *terrains, const char *name, TerrainShape shape);
void terrains_rename (Terrains *terrains, guint number, const char *name);

/* Those after it are renumbered. */
void terrains_remove (Terrains *terrains, guint number);

/* @number may be NO_TERRAIN. A tile's first mark gives it a weight of 1. */
void terrains_mark (Terrains *terrains, guint tile, TilePart part, guint number);

/* Unmarks @tile, and removes any terrain that only it had. */
void terrains_forget_tile (Terrains *terrains, guint tile);

gboolean tile_marks_are_empty (const TileMarks *marks);
guint tile_marks_count (const TileMarks *marks, guint number);

/* Whether any tile has both, on parts of @shape. Either may be NO_TERRAIN. */
gboolean terrains_meet (const Terrains *terrains, TerrainShape shape, guint a, guint b);

/* FALSE if all its tiles are wholly of it, so that it is only a mix of variants. */
gboolean terrains_has_edges (const Terrains *terrains, guint number);

/* The tile that best stands for it. */
guint8 terrains_find_emblem (const Terrains *terrains, guint number);

/* The tile whose marks are those of @tile when flipped or turned, or else @tile. */
guint8 terrains_transform_tile (const Terrains *terrains, guint8 tile, Transform transform);
