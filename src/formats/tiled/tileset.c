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
    GHashTable *terrains; /* NULL until they are needed */
    char *beside;         /* the template that names it, or NULL if the map does */
};

TiledTileset *
tiled_tileset_new (guint32 first_gid, json_object *tree)
{
    TiledTileset *tileset = g_new0 (TiledTileset, 1);

    tileset->first_gid = first_gid;
    tileset->tree = json_object_get (tree);
    tileset->tiles = g_hash_table_new (NULL, NULL);
    return tileset;
}

void
tiled_tileset_free (TiledTileset *tileset)
{
    json_object_put (tileset->tree);
    g_free (tileset->path);
    g_hash_table_unref (tileset->tiles);
    g_clear_pointer (&tileset->terrains, g_hash_table_unref);
    g_free (tileset->beside);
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

/* A map that was made on Windows or macOS may spell a file's name in another case. NULL if there is
 * no such file. */
static char *
dup_path_in_any_case (const char *path)
{
    g_autofree char *folder = g_path_get_dirname (path);
    g_autofree char *base = g_path_get_basename (path);
    g_autoptr (GDir) dir = NULL;

    if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_strdup (path);
    dir = g_dir_open (folder, 0, NULL);
    for (const char *entry; dir && (entry = g_dir_read_name (dir));)
        if (g_ascii_strcasecmp (entry, base) == 0)
            return g_build_filename (folder, entry, NULL);
    return NULL;
}

/* @name is relative to the file at @beside. NULL if it is nowhere to be found. */
static char *
find_file (TiledMap *map, const char *beside, const char *name)
{
    g_autofree char *owner = g_canonicalize_filename (beside ? beside : "", NULL);
    g_autofree char *folder = g_path_get_dirname (owner);
    g_autofree char *forward = g_strdelimit (g_strdup (name), "\\", '/');
    g_autofree char *path = g_canonicalize_filename (forward, folder);
    g_autofree char *base = g_path_get_basename (forward);
    g_autofree char *near = g_build_filename (folder, base, NULL);
    const char *chosen = import_claim_file_named (map->import, base);
    char *found = dup_path_in_any_case (path);

    if (found)
        return found;
    /* A file portal shows only the files that were chosen, each in a folder of its own. And maps
     * often keep a path from their author's computer, with the file itself beside them. */
    return chosen ? g_strdup (chosen) : dup_path_in_any_case (near);
}

/* We read only PNG, so one of the same name stands in for a GIF, JPEG or BMP. */
static char *
find_picture_file (TiledMap *map, const char *beside, const char *name)
{
    const char *dot = strrchr (name, '.');
    g_autofree char *stem = g_strndup (name, dot ? (gsize) (dot - name) : strlen (name));
    g_autofree char *png_name = g_strconcat (stem, ".png", NULL);
    g_autofree char *named = find_file (map, beside, name);
    char *png = g_str_equal (name, png_name) ? NULL : find_file (map, beside, png_name);

    return png ? png : g_steal_pointer (&named);
}

/* Only ordinary files on this computer are opened. @path is NULL if @name was not found. */
static GBytes *
open_file (TiledMap *map, const char *name, const char *path, GError **error)
{
    GBytes *bytes = NULL;

    if (strstr (name, "://"))
        fail (error, TILESPOOL_ERROR_INPUT, _ ("Web addresses are not fetched"));
    else if (map->n_bytes_opened >= FILE_LIMIT_MIB << 20 || ++map->n_files_opened > MOST_FILES)
        fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A map can bring in %d files and %d MiB"),
              MOST_FILES, FILE_LIMIT_MIB);
    else if (!map->import->path || !path || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("There is no such file here. Choose it together with the map"));
    else if ((bytes = file_read (path, error)))
        map->n_bytes_opened += g_bytes_get_size (bytes);
    return bytes;
}

static void
note_failure (TiledMap *map, const char *name, const GError *error)
{
    import_note (map->import, _ ("“%s” is left out: %s"), name, error->message);
}

static json_object *
open_tree (TiledMap *map, const char *name, const char *path)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = open_file (map, name, path, &error);
    g_autofree char *start = bytes ? text_from_start (bytes) : NULL;
    json_object *tree = NULL;

    if (bytes)
        tree = (*g_strchug (start) == '<' ? tiled_tree_from_xml : json_from_bytes) (bytes, &error);
    if (!tree)
        note_failure (map, name, error);
    return tree;
}

const TiledTemplate *
tiled_map_find_template (TiledMap *map, const char *name)
{
    TiledTemplate *template = g_hash_table_lookup (map->templates, name);
    g_autofree char *path = NULL;
    json_object *tileset;

    if (template || !*name)
        return template;
    path = find_file (map, map->import->path, name);
    template = g_new0 (TiledTemplate, 1);
    template->root = open_tree (map, name, path);
    template->object = tree_only (template->root, "objects", "object");
    if ((tileset = tree_only (template->root, "tilesets", "tileset"))) {
        template->tileset = tiled_tileset_new (
            (guint32) CLAMP (tree_number (tileset, "firstgid"), 1, GID_MASK), tileset);
        template->tileset->beside = g_steal_pointer (&path);
    }
    g_hash_table_insert (map->templates, g_strdup (name), template);
    return template;
}

void
tiled_template_free (TiledTemplate *template)
{
    json_object_put (template->root);
    g_clear_pointer (&template->tileset, tiled_tileset_free);
    g_free (template);
}

/* Before Tiled 1.2, JSON had two objects keyed by id, for tiles and properties. Makes one list. */
static void
list_old_tiles (json_object *tileset)
{
    g_autoptr (json_object) tiles = json_object_get (json_object_object_get (tileset, "tiles"));
    json_object *properties = json_object_object_get (tileset, "tileproperties");
    json_object_iter each;

    if (json_object_is_type (tiles, json_type_array))
        return;
    if (json_object_is_type (properties, json_type_object)) {
        json_object_object_foreachC (properties, each)
        {
            json_object *tile = tree_add_entry (tileset, "tiles");

            json_object_object_add (tile, "id", json_object_new_string (each.key));
            json_object_object_add (tile, "properties", json_object_get (each.val));
        }
    }
    if (!json_object_is_type (tiles, json_type_object))
        return;
    json_object_object_foreachC (tiles, each)
    {
        json_object *tile = tree_add_entry (tileset, "tiles");
        json_object_iter member;

        json_object_object_add (tile, "id", json_object_new_string (each.key));
        json_object_object_add (tile, "properties",
                                json_object_get (json_object_object_get (properties, each.key)));
        if (!json_object_is_type (each.val, json_type_object))
            continue;
        json_object_object_foreachC (each.val, member)
        {
            json_object_object_add (tile, member.key, json_object_get (member.val));
        }
    }
}

json_object *
tiled_tileset_tree (TiledMap *map, TiledTileset *tileset)
{
    const char *source = tree_string (tileset->tree, "source");
    const char *beside = tileset->beside ? tileset->beside : map->import->path;
    json_object *own;

    if (tileset->path)
        return tileset->tree;
    tileset->path = *source ? find_file (map, beside, source) : NULL;
    if (*source && (own = open_tree (map, source, tileset->path))) {
        json_object_put (tileset->tree);
        tileset->tree = own;
    }
    if (!tileset->path)
        tileset->path = g_strdup (beside ? beside : "");
    list_old_tiles (tileset->tree);
    for (guint i = 0; i < tree_count (tileset->tree, "tiles"); i++) {
        json_object *tile = tree_entry (tileset->tree, "tiles", i);

        g_hash_table_insert (tileset->tiles,
                             GUINT_TO_POINTER ((guint) MAX (tree_number (tile, "id"), 0)), tile);
    }
    return tileset->tree;
}

json_object *
tiled_tile_tree (TiledMap *map, TiledTile tile)
{
    if (!tile.tileset)
        return NULL;
    tiled_tileset_tree (map, tile.tileset);
    return g_hash_table_lookup (tile.tileset->tiles, GUINT_TO_POINTER (tile.id));
}

const char *
tiled_tile_type (TiledMap *map, TiledTile tile)
{
    return tree_type (tiled_tile_tree (map, tile));
}

const char *
tiled_tile_terrain (TiledMap *map, TiledTile tile)
{
    const char *name;

    if (!tile.tileset ||
        g_str_equal (tree_string (tiled_tileset_tree (map, tile.tileset), "name"), OUR_TILESET))
        return "";
    if (!tile.tileset->terrains)
        tile.tileset->terrains = tiled_list_terrains (tiled_tileset_tree (map, tile.tileset));
    name = g_hash_table_lookup (tile.tileset->terrains, GUINT_TO_POINTER (tile.id));
    return name ? name : "";
}

static void
clear_colour (cairo_surface_t *surface, guint32 colour)
{
    int width = cairo_image_surface_get_width (surface);

    for (int y = 0; y < cairo_image_surface_get_height (surface); y++)
        for (guint32 *pixel = surface_row (surface, y), *end = pixel + width; pixel < end; pixel++)
            *pixel = *pixel == colour ? CUTOUT_CLEAR : *pixel;
    cairo_surface_mark_dirty (surface);
}

static cairo_surface_t *
open_picture (TiledMap *map, const char *name, const char *path, guint32 key_colour)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = open_file (map, name, path, &error);
    cairo_surface_t *surface = NULL;

    if (bytes && !bytes_are_png (bytes))
        fail (&error, TILESPOOL_ERROR_INPUT,
              _ ("This is not a PNG picture. Save a PNG of the same name beside it"));
    else if (bytes)
        surface = surface_from_png (bytes, &error);
    if (!surface) {
        note_failure (map, name, error);
        return NULL;
    }
    map->n_bytes_opened +=
        (gsize) cairo_image_surface_get_stride (surface) * cairo_image_surface_get_height (surface);
    if (key_colour)
        clear_colour (surface, key_colour);
    return surface;
}

/* All of the picture that @owner names. */
static Cutout
find_picture (TiledMap *map, const char *beside, json_object *owner)
{
    const char *name = tree_string (owner, "image");
    const guint32 key_colour = tree_colour (owner, "transparentcolor");
    g_autofree char *key = g_strdup_printf ("%08X %s\n%s", key_colour, beside ? beside : "", name);
    cairo_surface_t *surface;

    if (*name && !g_hash_table_contains (map->pictures, key)) {
        g_autofree char *path = find_picture_file (map, beside, name);

        g_hash_table_insert (map->pictures, g_strdup (key),
                             open_picture (map, name, path, key_colour));
    }
    if (!(surface = g_hash_table_lookup (map->pictures, key)))
        return (Cutout){ NULL };
    return (Cutout){ surface,
                     { 0, 0, cairo_image_surface_get_width (surface),
                       cairo_image_surface_get_height (surface) } };
}

Cutout
tiled_image_layer_picture (TiledMap *map, json_object *layer)
{
    return find_picture (map, map->import->path, layer);
}

static int
pixels (json_object *tree, const char *key)
{
    return (int) CLAMP (tree_number (tree, key), 0, SURFACE_LONGEST_SIDE);
}

/* The part of its own picture that a tile in a collection shows. */
static Area
find_own_area (json_object *tile, Area whole)
{
    Area part = { pixels (tile, "x"), pixels (tile, "y"), pixels (tile, "width"),
                  pixels (tile, "height") };

    return part.width && part.height ? area_intersect (part, whole) : whole;
}

static Area
find_area_in_sheet (json_object *set, guint id, Area whole)
{
    const int margin = pixels (set, "margin"), spacing = pixels (set, "spacing");
    Area area = { 0, 0, pixels (set, "tilewidth"), pixels (set, "tileheight") };
    int n_columns, n_rows;

    if (area.width == 0 || area.height == 0)
        return NO_AREA;
    n_columns = MAX (whole.width - margin + spacing, 0) / (area.width + spacing);
    n_rows = MAX (whole.height - margin + spacing, 0) / (area.height + spacing);
    if (n_columns == 0 || (int) id / n_columns >= n_rows)
        return NO_AREA;
    area.x = margin + (int) id % n_columns * (area.width + spacing);
    area.y = margin + (int) id / n_columns * (area.height + spacing);
    return area;
}

static Cutout
find_frame_picture (TiledMap *map, TiledTile tile, guint index)
{
    json_object *frame = tree_entry (tiled_tile_tree (map, tile), "animation", index), *own;
    gboolean has_own;
    Cutout picture;

    if (!tile.tileset)
        return (Cutout){ NULL };
    if (frame)
        tile.id = (guint) CLAMP (tree_number (frame, "tileid"), 0, GID_MASK);
    own = tiled_tile_tree (map, tile);
    has_own = *tree_string (own, "image") != '\0';
    picture = find_picture (map, tile.tileset->path, has_own ? own : tile.tileset->tree);
    picture.area = has_own ? find_own_area (own, picture.area)
                           : find_area_in_sheet (tile.tileset->tree, tile.id, picture.area);
    return picture.area.width > 0 && picture.area.height > 0 ? picture : (Cutout){ NULL };
}

Cutout
tiled_tile_picture (TiledMap *map, TiledTile tile)
{
    return find_frame_picture (map, tile, 0);
}

TileFrames
tiled_tile_frames (TiledMap *map, TiledTile tile)
{
    json_object *tree = tiled_tile_tree (map, tile);
    const guint count = tree_count (tree, "animation");
    const Cutout first = tiled_tile_picture (map, tile);
    TileFrames frames = { first.surface != NULL, { first } };
    gboolean is_changed = count != 2 && count != TILE_MOST_FRAMES;

    if (count < 2 || !first.surface)
        return frames;
    frames.count = count == 2 ? 2 : TILE_MOST_FRAMES;
    for (guint i = 0; i < frames.count; i++) {
        const guint index = i * count / frames.count;
        const Cutout picture = find_frame_picture (map, tile, index);
        const gboolean fits =
            picture.area.width == first.area.width && picture.area.height == first.area.height;

        frames.pictures[i] = fits ? picture : first;
        is_changed |= !fits || tree_number (tree_entry (tree, "animation", index), "duration") !=
                                   TILED_FRAME_MILLISECONDS;
    }
    if (is_changed)
        import_note (
            map->import,
            _ ("Each animated tile gets two or four frames, and shows about four a second"));
    return frames;
}
