/* A Tiled map with its groups flattened and its chunks joined. */
#pragma once

#include "formats/cutout.h"
#include "formats/import.h"
#include "project/json-io.h"

#define GID_MASK 0x0FFFFFFFU /* the rest are flips */
#define GID_FLIP_ACROSS 0x80000000U
#define GID_FLIP_DOWN 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define NO_TINT 0xFFFFFFU
#define TILED_FRAME_MILLISECONDS 250

/* What marks the maps that we write. */
#define OUR_TILESET "tilespool"
#define OUR_KIND_PROPERTY "tilespool-kind"
#define OUR_SETTINGS_PROPERTY "tilespool-settings"
#define OUR_TILESET_PROPERTY "tilespool-tileset" /* the named map whose tiles are pictured */
#define OUR_LEVEL_TYPE "level"

typedef struct TiledTileset TiledTileset;

typedef struct {
    TiledTileset *tileset; /* NULL for no tile */
    guint id;
} TiledTile;

/* How a layer is drawn, with the settings of its groups included. */
typedef struct {
    double x; /* its offset, in pixels */
    double y;
    double opacity;
    guint32 tint; /* 0xRRGGBB, which multiplies its colours */
    gboolean is_visible;
    gboolean is_walkability; /* by its own name or a group's */
    guint depth;             /* its position among layers of all types, from the back */
} TiledStyle;

typedef struct {
    char *name;
    guint32 *gids;     /* for each of the map's cells, in rows; 0 is empty */
    json_object *tree; /* NULL for CSV */
    TiledStyle style;
} TiledLayer;

typedef struct {
    json_object *tree;
    TiledStyle style;
    Cutout picture; /* in place of the one that a tree would name */
} TiledImageLayer;

typedef struct {
    const char *name;
    const char *type;
    const char *layer_name;
    TiledTile tile;
    guint32 flips;
    double width; /* in pixels */
    double height;
    cairo_matrix_t placement; /* from pixels within its box to the map's pixels */
    Area cells;               /* at least one */
    TiledStyle style;
    json_object *tree;
    json_object *template; /* or NULL */
    json_object *layer;
} TiledObject;

typedef struct {
    Import *import;
    json_object *tree; /* NULL for CSV */
    int width;
    int height;
    double cell_width; /* in pixels */
    double cell_height;
    gboolean was_infinite;    /* so its size is only that of its contents */
    gboolean has_our_numbers; /* its ids are surely the project's tiles, with their meanings */
    char *title;              /* or NULL */
    GArray *layers;           /* of TiledLayer, from the back */
    GArray *images;           /* of TiledImageLayer, from the back */
    GArray *objects;          /* of TiledObject, from the back */
    GPtrArray *tilesets;      /* in order of their first GID */

    GHashTable *templates; /* by file name */
    GHashTable *pictures;  /* surfaces by name and key colour; NULL if they could not be read */
    gsize n_bytes_opened;  /* of the files that it names, with pictures as they are in memory */
    guint n_files_opened;
} TiledMap;

/* With no cells yet. */
TiledMap *tiled_map_new (Import *import);
TiledMap *tiled_map_from_tree (Import *import, json_object *tree, GError **error);
void tiled_map_free (TiledMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TiledMap, tiled_map_free)

/* Its cells are all empty. Fails if the layers would have too many in all. */
TiledLayer *tiled_map_add_layer (TiledMap *map, const char *name, GError **error);

Area tiled_map_bounds (const TiledMap *map);

/* The column or row that a position, measured in cells, falls in. */
int tiled_floor (double cells);

/* Whether a layer of this name says where one can go, rather than what is seen. */
gboolean tiled_name_is_walkability (const char *name);

/* These take any tree, even NULL, and give "", 0 or NULL for what it lacks. */
const char *tree_string (json_object *tree, const char *key);
double tree_number (json_object *tree, const char *key);
guint tree_count (json_object *tree, const char *list);
json_object *tree_entry (json_object *tree, const char *list, guint index);

/* The list's first entry or else the member, as JSON has a member where XML has a list of one. */
json_object *tree_only (json_object *tree, const char *list, const char *member);

/* Appends an empty one to the list, which is made if need be. */
json_object *tree_add_entry (json_object *tree, const char *list);

/* Tiled 1.9 alone called it the class. */
const char *tree_type (json_object *tree);

/* "#RRGGBB" or "#AARRGGBB" as 0xAARRGGBB; 0 if the tree has none. */
guint32 tree_colour (json_object *tree, const char *key);

/* The tree's custom properties, as the members of a new object. The caller unrefs it. */
json_object *tree_dup_properties (json_object *tree);

/* layer-data.c: the @count GIDs in @owner's data, which is encoded as @layer says. */
guint32 *tiled_decode_data (json_object *layer, json_object *owner, gsize count, GError **error);

/* tileset.c. A file that the map names is opened only once it is needed. If it cannot be read, that
 * is listed and the import goes on without it. */

/* @tree may be NULL. */
TiledTileset *tiled_tileset_new (guint32 first_gid, json_object *tree);
void tiled_tileset_free (TiledTileset *tileset);
guint32 tiled_tileset_first_gid (const TiledTileset *tileset);

TiledTile tiled_map_find_tile (const TiledMap *map, guint32 gid);

/* The tileset's tree, from its own file or else embedded in the map. */
json_object *tiled_tileset_tree (TiledMap *map, TiledTileset *tileset);

/* What the tileset says about this tile, or NULL. */
json_object *tiled_tile_tree (TiledMap *map, TiledTile tile);
const char *tiled_tile_type (TiledMap *map, TiledTile tile);

/* For guessing walls. "" if it belongs to none, or is one of ours, whose walkability is known. */
const char *tiled_tile_terrain (TiledMap *map, TiledTile tile);

/* terrain.c: the names, which are the tree's own strings, by tile id. */
GHashTable *tiled_list_terrains (json_object *tileset);

/* Reads up to 8 numbers, of which an empty one is -1, and returns how many. */
guint tree_read_terrain_numbers (json_object *tree, const char *key, int *numbers);

/* Of an animated tile, the first frame. */
Cutout tiled_tile_picture (TiledMap *map, TiledTile tile);

/* Its frames, which are all of one size. Lists an animation that they do not show as it was. */
TileFrames tiled_tile_frames (TiledMap *map, TiledTile tile);

Cutout tiled_image_layer_picture (TiledMap *map, json_object *layer);

typedef struct {
    json_object *root;
    json_object *object;   /* NULL if the file could not be read */
    TiledTileset *tileset; /* what the object's GID counts in, or NULL */
} TiledTemplate;

/* NULL for an empty @name. */
const TiledTemplate *tiled_map_find_template (TiledMap *map, const char *name);
void tiled_template_free (TiledTemplate *template);

void tree_set_number (json_object *tree, const char *key, gint64 number);
void tree_set_string (json_object *tree, const char *key, const char *text);
