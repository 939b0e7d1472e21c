/* A Tiled map with its groups flattened and its chunks joined. */
#pragma once

#include "formats/cutout.h"
#include "formats/import.h"
#include "project/json-io.h"

#define GID_MASK 0x0FFFFFFFU /* the rest are flips */

/* What marks the maps that we write. */
#define OUR_TILESET "tilespool"
#define OUR_KIND_PROPERTY "tilespool-kind"
#define OUR_SETTINGS_PROPERTY "tilespool-settings"
#define OUR_LEVEL_TYPE "level"

typedef struct {
    char *name;
    guint32 *gids; /* for each of the map's cells, in rows; 0 is empty */
} TiledLayer;

typedef struct {
    const char *name;
    const char *type;
    const char *layer_name;
    guint32 gid;
    Area cells; /* at least one */
    json_object *tree;
} TiledObject;

typedef struct TiledTileset TiledTileset;

typedef struct {
    Import *import;
    json_object *tree; /* NULL for CSV */
    int width;
    int height;
    gboolean was_infinite; /* so its size is only that of its contents */
    char *title;           /* or NULL */
    GArray *layers;        /* of TiledLayer, from the back */
    GArray *objects;       /* of TiledObject */
    GPtrArray *tilesets;   /* in order of their first GID */

    GHashTable *templates; /* trees by file name, or NULL for those that could not be read */
    gsize n_bytes_opened;  /* of the files that it names, with pictures as they are in memory */
    guint n_files_opened;
} TiledMap;

/* With no cells yet. */
TiledMap *tiled_map_new (Import *import);
TiledMap *tiled_map_from_tree (Import *import, json_object *tree, GError **error);
void tiled_map_free (TiledMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TiledMap, tiled_map_free)

/* Returns its cells, all empty. Fails if the layers would have too many in all. */
guint32 *tiled_map_add_layer (TiledMap *map, const char *name, GError **error);

/* Whether a layer of this name says where one can go, rather than what is seen. */
gboolean tiled_name_is_walkability (const char *name);

/* These take any tree, even NULL, and give "", 0 or NULL for what it lacks. */
const char *tree_string (json_object *tree, const char *key);
double tree_number (json_object *tree, const char *key);
guint tree_count (json_object *tree, const char *list);
json_object *tree_entry (json_object *tree, const char *list, guint index);

/* Appends an empty one to the list, which is made if need be. */
json_object *tree_add_entry (json_object *tree, const char *list);

/* Tiled 1.9 alone called it the class. */
const char *tree_type (json_object *tree);

/* Its custom properties as members, for the caller to put. */
json_object *tree_dup_properties (json_object *tree);

/* layer-data.c: the @count GIDs in @owner's data, which is encoded as @layer says. */
guint32 *tiled_decode_data (json_object *layer, json_object *owner, gsize count, GError **error);

/* tileset.c. A file that the map names is opened only once it is needed. If it cannot be read, that
 * is listed and the import goes on without it. */

/* @tree may be NULL. */
TiledTileset *tiled_tileset_new (guint32 first_gid, json_object *tree);
void tiled_tileset_free (TiledTileset *tileset);
guint32 tiled_tileset_first_gid (const TiledTileset *tileset);

typedef struct {
    TiledTileset *tileset; /* NULL if the GID is in none */
    guint id;
} TiledTile;

TiledTile tiled_map_find_tile (const TiledMap *map, guint32 gid);

/* The tileset as its own file, or else the map, gives it. */
json_object *tiled_tileset_tree (TiledMap *map, TiledTileset *tileset);
const char *tiled_tile_type (TiledMap *map, TiledTile tile);
Cutout tiled_tile_picture (TiledMap *map, TiledTile tile);

/* The object in the template with this file name, or NULL. */
json_object *tiled_map_find_template (TiledMap *map, const char *name);
