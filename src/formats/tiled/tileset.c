/* Tilesets, and the other files that a map names. */
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "formats/tiled/map.h"
#include "formats/tiled/xml.h"

#include <glib/gi18n-lib.h>

#define MOST_FILES 1024

struct TiledTileset {
    guint32 first_gid;
    json_object *tree;
    char *path;           /* of the file that the tree is from; NULL until it has been opened */
    GHashTable *tiles;    /* the trees of those that have any, by id */
    GHashTable *pictures; /* surfaces by file name, or NULL for those that could not be read */
};

TiledTileset *
tiled_tileset_new (guint32 first_gid, json_object *tree)
{
    TiledTileset *tileset = g_new0 (TiledTileset, 1);

    tileset->first_gid = first_gid;
    tileset->tree = json_object_get (tree);
    tileset->tiles = g_hash_table_new (NULL, NULL);
    tileset->pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                               (GDestroyNotify) cairo_surface_destroy);
    return tileset;
}

void
tiled_tileset_free (TiledTileset *tileset)
{
    json_object_put (tileset->tree);
    g_free (tileset->path);
    g_hash_table_unref (tileset->tiles);
    g_hash_table_unref (tileset->pictures);
    g_free (tileset);
}

guint32
tiled_tileset_first_gid (const TiledTileset *tileset)
{
    return tileset->first_gid;
}

TiledTile
tiled_map_find_tile (const TiledMap *map, guint32 gid)
{
    TiledTile tile = { NULL };

    gid &= GID_MASK;
    for (guint low = 0, high = map->tilesets->len; low < high;) {
        guint middle = (low + high) / 2;
        TiledTileset *tileset = map->tilesets->pdata[middle];

        if (tileset->first_gid <= gid) {
            tile = (TiledTile){ tileset, gid - tileset->first_gid };
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return tile;
}

/* @name is relative to the file at @beside. Only ordinary files on this computer are opened. */
static GBytes *
open_file (TiledMap *map, const char *beside, const char *name, char **path, GError **error)
{
    g_autofree char *owner = g_canonicalize_filename (beside ? beside : "", NULL);
    g_autofree char *folder = g_path_get_dirname (owner);
    g_autofree char *forward = g_strdelimit (g_strdup (name), "\\", '/');
    GBytes *bytes = NULL;

    *path = g_canonicalize_filename (forward, folder);
    if (strstr (name, "://"))
        fail (error, TILESPOOL_ERROR_INPUT, _ ("Addresses are not followed"));
    else if (map->n_bytes_opened >= FILE_LIMIT_MIB << 20 || ++map->n_files_opened > MOST_FILES)
        fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A map can bring in %d files and %d MiB"),
              MOST_FILES, FILE_LIMIT_MIB);
    else if (!beside || !g_file_test (*path, G_FILE_TEST_IS_REGULAR))
        fail (error, TILESPOOL_ERROR_INPUT, _ ("There is no such file"));
    else if ((bytes = file_read (*path, error)))
        map->n_bytes_opened += g_bytes_get_size (bytes);
    return bytes;
}

static void
note_failure (TiledMap *map, const char *name, const GError *error)
{
    import_note (map->import, _ ("“%s” is left out: %s"), name, error->message);
}

static json_object *
open_tree (TiledMap *map, const char *name, char **path)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = open_file (map, map->import->path, name, path, &error);
    g_autofree char *start = bytes ? text_from_start (bytes) : NULL;
    json_object *tree = NULL;

    if (bytes)
        tree = (*g_strchug (start) == '<' ? tiled_tree_from_xml : json_from_bytes) (bytes, &error);
    if (!tree)
        note_failure (map, name, error);
    return tree;
}

json_object *
tiled_map_find_template (TiledMap *map, const char *name)
{
    g_autofree char *path = NULL;
    json_object *tree;

    if (!*name)
        return NULL;
    if (!g_hash_table_contains (map->templates, name))
        g_hash_table_insert (map->templates, g_strdup (name), open_tree (map, name, &path));
    tree = g_hash_table_lookup (map->templates, name);
    return tree_count (tree, "objects") ? tree_entry (tree, "objects", 0)
                                        : json_object_object_get (tree, "object");
}

json_object *
tiled_tileset_tree (TiledMap *map, TiledTileset *tileset)
{
    const char *source = tree_string (tileset->tree, "source");
    json_object *own;

    if (tileset->path)
        return tileset->tree;
    if (!*source) {
        tileset->path = g_strdup (map->import->path ? map->import->path : "");
    } else if ((own = open_tree (map, source, &tileset->path))) {
        json_object_put (tileset->tree);
        tileset->tree = own;
    }
    for (guint i = 0; i < tree_count (tileset->tree, "tiles"); i++) {
        json_object *tile = tree_entry (tileset->tree, "tiles", i);

        g_hash_table_insert (tileset->tiles,
                             GUINT_TO_POINTER ((guint) MAX (tree_number (tile, "id"), 0)), tile);
    }
    return tileset->tree;
}

static json_object *
tile_tree (TiledMap *map, TiledTile tile)
{
    if (!tile.tileset)
        return NULL;
    tiled_tileset_tree (map, tile.tileset);
    return g_hash_table_lookup (tile.tileset->tiles, GUINT_TO_POINTER (tile.id));
}

const char *
tiled_tile_type (TiledMap *map, TiledTile tile)
{
    return tree_type (tile_tree (map, tile));
}

static void
clear_colour (cairo_surface_t *surface, const char *hex)
{
    guint32 colour = 0xFF000000 | g_ascii_strtoull (hex + (*hex == '#'), NULL, 16);
    int width = cairo_image_surface_get_width (surface);

    for (int y = 0; y < cairo_image_surface_get_height (surface); y++)
        for (guint32 *pixel = surface_row (surface, y), *end = pixel + width; pixel < end; pixel++)
            *pixel = *pixel == colour ? CUTOUT_CLEAR : *pixel;
}

static cairo_surface_t *
find_picture (TiledMap *map, TiledTileset *tileset, json_object *owner)
{
    const char *name = tree_string (owner, "image");
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = NULL;
    g_autofree char *path = NULL;
    cairo_surface_t *surface;

    if (!*name || g_hash_table_contains (tileset->pictures, name))
        return g_hash_table_lookup (tileset->pictures, name);
    bytes = open_file (map, *tileset->path ? tileset->path : NULL, name, &path, &error);
    surface = bytes ? surface_from_png (bytes, &error) : NULL;
    g_hash_table_insert (tileset->pictures, g_strdup (name), surface);
    if (!surface) {
        note_failure (map, name, error);
        return NULL;
    }
    map->n_bytes_opened +=
        (gsize) cairo_image_surface_get_stride (surface) * cairo_image_surface_get_height (surface);
    if (*tree_string (owner, "transparentcolor"))
        clear_colour (surface, tree_string (owner, "transparentcolor"));
    return surface;
}

static int
pixels (json_object *tree, const char *key)
{
    return (int) CLAMP (tree_number (tree, key), 0, SURFACE_LONGEST_SIDE);
}

Cutout
tiled_tile_picture (TiledMap *map, TiledTile tile)
{
    json_object *own = tile_tree (map, tile), *set = tile.tileset->tree;
    gboolean has_own = *tree_string (own, "image") != '\0';
    cairo_surface_t *surface = find_picture (map, tile.tileset, has_own ? own : set);
    const int margin = pixels (set, "margin"), spacing = pixels (set, "spacing");
    Area area = { 0, 0, pixels (set, "tilewidth"), pixels (set, "tileheight") }, whole;
    int n_columns, n_rows;

    if (!surface)
        return (Cutout){ NULL };
    whole = (Area){ 0, 0, cairo_image_surface_get_width (surface),
                    cairo_image_surface_get_height (surface) };
    if (has_own)
        return (Cutout){ surface, whole };
    if (area.width == 0 || area.height == 0)
        return (Cutout){ NULL };
    n_columns = MAX (whole.width - margin + spacing, 0) / (area.width + spacing);
    n_rows = MAX (whole.height - margin + spacing, 0) / (area.height + spacing);
    if (n_columns == 0 || (int) tile.id / n_columns >= n_rows)
        return (Cutout){ NULL };
    area.x = margin + (int) tile.id % n_columns * (area.width + spacing);
    area.y = margin + (int) tile.id / n_columns * (area.height + spacing);
    return (Cutout){ surface, area };
}
