#include "formats/tiled/map.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_TILESETS 1024
#define FURTHEST_CELL 100000000

const char *
tree_string (json_object *tree, const char *key)
{
    json_object *value = json_object_object_get (tree, key);

    return json_object_is_type (value, json_type_string) &&
                   g_utf8_validate (json_object_get_string (value), -1, NULL)
               ? json_object_get_string (value)
               : "";
}

/* json-c would read a string by the user's locale. */
double
tree_number (json_object *tree, const char *key)
{
    json_object *value = json_object_object_get (tree, key);
    double number = json_object_is_type (value, json_type_string)
                        ? g_ascii_strtod (json_object_get_string (value), NULL)
                        : json_object_get_double (value);

    return isfinite (number) ? CLAMP (number, -(double) G_MAXUINT32, G_MAXUINT32) : 0;
}

guint
tree_count (json_object *tree, const char *list)
{
    json_object *array = json_object_object_get (tree, list);

    return json_object_is_type (array, json_type_array) ? json_object_array_length (array) : 0;
}

json_object *
tree_entry (json_object *tree, const char *list, guint index)
{
    return index < tree_count (tree, list)
               ? json_object_array_get_idx (json_object_object_get (tree, list), index)
               : NULL;
}

json_object *
tree_add_entry (json_object *tree, const char *list)
{
    json_object *array = json_object_object_get (tree, list), *entry = json_object_new_object ();

    if (!json_object_is_type (array, json_type_array))
        json_object_object_add (tree, list, array = json_object_new_array ());
    json_object_array_add (array, entry);
    return entry;
}

const char *
tree_type (json_object *tree)
{
    return tree_string (tree, *tree_string (tree, "type") ? "type" : "class");
}

json_object *
tree_dup_properties (json_object *tree)
{
    json_object *old_style = json_object_object_get (tree, "properties"), *members = NULL;

    if (json_object_is_type (old_style, json_type_object) &&
        json_object_deep_copy (old_style, &members, NULL) == 0)
        return members;
    members = json_object_new_object ();
    for (guint i = 0; i < tree_count (tree, "properties"); i++) {
        json_object *property = tree_entry (tree, "properties", i);

        json_object_object_add (
            members, tree_string (property, "name"),
            g_str_equal (tree_string (property, "type"), "int")
                ? json_object_new_int64 ((gint64) tree_number (property, "value"))
                : json_object_get (json_object_object_get (property, "value")));
    }
    return members;
}

gboolean
tiled_name_is_walkability (const char *name)
{
    g_autofree char *lower = g_ascii_strdown (name, -1);
    static const char *const beginnings[] = { "collision", "collide", "passab", "walkab" };

    for (guint i = 0; i < G_N_ELEMENTS (beginnings); i++)
        if (strstr (lower, beginnings[i]))
            return TRUE;
    for (const char *walk = lower; (walk = strstr (walk, "walk")); walk++)
        if ((walk == lower || !g_ascii_isalpha (walk[-1])) && !g_ascii_isalpha (walk[4]))
            return TRUE;
    return FALSE;
}

static void
layer_clear (gpointer data)
{
    TiledLayer *layer = data;

    g_free (layer->name);
    g_free (layer->gids);
}

static void
put_tree (gpointer tree)
{
    json_object_put (tree);
}

TiledMap *
tiled_map_new (Import *import)
{
    TiledMap *map = g_new0 (TiledMap, 1);

    map->import = import;
    map->layers = g_array_new (FALSE, FALSE, sizeof (TiledLayer));
    g_array_set_clear_func (map->layers, layer_clear);
    map->objects = g_array_new (FALSE, FALSE, sizeof (TiledObject));
    map->tilesets = g_ptr_array_new_with_free_func ((GDestroyNotify) tiled_tileset_free);
    map->templates = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, put_tree);
    return map;
}

void
tiled_map_free (TiledMap *map)
{
    json_object_put (map->tree);
    g_free (map->title);
    g_array_unref (map->layers);
    g_array_unref (map->objects);
    g_ptr_array_unref (map->tilesets);
    g_hash_table_unref (map->templates);
    g_free (map);
}

static gboolean
refuse_cells (GError **error)
{
    return fail (error, TILESPOOL_ERROR_TOO_BIG,
                 _ ("A map is limited to %d cells in all its layers"), PROJECT_MAX_CELLS);
}

guint32 *
tiled_map_add_layer (TiledMap *map, const char *name, GError **error)
{
    TiledLayer layer;

    if ((double) map->width * map->height * (map->layers->len + 1) > PROJECT_MAX_CELLS) {
        refuse_cells (error);
        return NULL;
    }
    layer = (TiledLayer){ g_strdup (name), g_new0 (guint32, (gsize) map->width * map->height + 1) };
    g_array_append_val (map->layers, layer);
    return layer.gids;
}

/* A chunk of a layer, or all of it. */
typedef struct {
    json_object *layer;
    Area area;
    guint32 *gids;
} Piece;

/* A layer, with the offset in pixels that it and its groups have. */
typedef struct {
    json_object *tree;
    double x;
    double y;
} Placed;

typedef struct {
    TiledMap *map;
    GArray *pieces;
    double n_cells;
} Reader;

static void
piece_clear (gpointer piece)
{
    g_free (((Piece *) piece)->gids);
}

static int
to_cells (double number)
{
    return (int) CLAMP (floor (number), -FURTHEST_CELL, FURTHEST_CELL);
}

static gboolean
read_piece (Reader *reader, json_object *layer, json_object *owner, GError **error)
{
    Piece piece = { layer,
                    { to_cells (tree_number (owner, "x")), to_cells (tree_number (owner, "y")),
                      to_cells (tree_number (owner, "width")),
                      to_cells (tree_number (owner, "height")) } };

    if (piece.area.width < 1 || piece.area.height < 1)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("Its width or height is missing"));
    if ((reader->n_cells += (double) piece.area.width * piece.area.height) > PROJECT_MAX_CELLS)
        return refuse_cells (error);
    if (!(piece.gids = tiled_decode_data (layer, owner, area_n_cells (piece.area), error)))
        return FALSE;
    g_array_append_val (reader->pieces, piece);
    return TRUE;
}

static gboolean
read_tile_layer (Reader *reader, Placed layer, GError **error)
{
    const char *name = tree_string (layer.tree, "name");
    gboolean read = reader->map->was_infinite || read_piece (reader, layer.tree, layer.tree, error);

    for (guint i = 0; read && reader->map->was_infinite && i < tree_count (layer.tree, "chunks");
         i++)
        read = read_piece (reader, layer.tree, tree_entry (layer.tree, "chunks", i), error);
    if (!read)
        g_prefix_error (error, _ ("Layer “%s”: "), name);
    if (layer.x != 0 || layer.y != 0)
        import_note (reader->map->import, _ ("The offset of the layer “%s” is dropped"), name);
    return read;
}

/* How far across and down a tile object its position is. */
static void
find_anchor (TiledMap *map, guint32 gid, double *across, double *down)
{
    TiledTile tile = tiled_map_find_tile (map, gid);
    const char *side =
        tile.tileset ? tree_string (tiled_tileset_tree (map, tile.tileset), "objectalignment") : "";

    if (!*side || g_str_equal (side, "unspecified"))
        side = "bottomleft";
    *across = strstr (side, "left") ? 0 : strstr (side, "right") ? 1 : 0.5;
    *down = strstr (side, "top") ? 0 : strstr (side, "bottom") ? 1 : 0.5;
}

static json_object *
whichever_has (json_object *object, json_object *template, const char *key)
{
    return json_object_object_get (object, key) ? object : template;
}

/* An object is in the cell that holds the middle of its top left part. */
static void
read_object (TiledMap *map, Placed layer, json_object *tree)
{
    json_object *template = tiled_map_find_template (map, tree_string (tree, "template"));
    const double cell_width = MAX (tree_number (map->tree, "tilewidth"), 1);
    const double cell_height = MAX (tree_number (map->tree, "tileheight"), 1);
    double width = tree_number (whichever_has (tree, template, "width"), "width") / cell_width;
    double height = tree_number (whichever_has (tree, template, "height"), "height") / cell_height;
    double x = (layer.x + tree_number (tree, "x")) / cell_width, across = 0;
    double y = (layer.y + tree_number (tree, "y")) / cell_height, down = 0;
    TiledObject object = {
        .name = tree_string (whichever_has (tree, template, "name"), "name"),
        .type = tree_type (*tree_type (tree) ? tree : template),
        .layer_name = tree_string (layer.tree, "name"),
        .gid = (guint32) MAX (tree_number (tree, "gid"), 0),
        .tree = tree,
    };

    if (object.gid || tree_number (template, "gid"))
        find_anchor (map, object.gid, &across, &down);
    object.cells = (Area){ to_cells (x - across * width + MIN (width, 1) / 2),
                           to_cells (y - down * height + MIN (height, 1) / 2),
                           MAX (to_cells (width + 0.5), 1), MAX (to_cells (height + 0.5), 1) };
    g_array_append_val (map->objects, object);
}

static gboolean
read_layers (Reader *reader, GError **error)
{
    static const char *const types[] = { "tilelayer", "objectgroup", "imagelayer", "group", NULL };
    TiledMap *map = reader->map;
    g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Placed));

    g_array_append_vals (waiting, &(Placed){ map->tree }, 1);
    while (waiting->len > 0) {
        Placed layer = g_array_index (waiting, Placed, waiting->len - 1);
        const char *type = tree_string (layer.tree, "type");

        if (layer.tree != map->tree && !g_strv_contains (types, type))
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("The layer “%s” has the unknown type “%s”"),
                         tree_string (layer.tree, "name"), type);
        g_array_set_size (waiting, waiting->len - 1);
        layer.x += tree_number (layer.tree, "offsetx");
        layer.y += tree_number (layer.tree, "offsety");
        for (guint i = tree_count (layer.tree, "layers"); i-- > 0;)
            if (json_object_is_type (tree_entry (layer.tree, "layers", i), json_type_object))
                g_array_append_vals (
                    waiting, (&(Placed){ tree_entry (layer.tree, "layers", i), layer.x, layer.y }),
                    1);
        for (guint i = 0; i < tree_count (layer.tree, "objects"); i++)
            if (json_object_is_type (tree_entry (layer.tree, "objects", i), json_type_object))
                read_object (map, layer, tree_entry (layer.tree, "objects", i));
        if (g_str_equal (type, "tilelayer") && !read_tile_layer (reader, layer, error))
            return FALSE;
        if (g_str_equal (type, "imagelayer"))
            import_note (map->import, _ ("The image layer “%s” is dropped"),
                         tree_string (layer.tree, "name"));
        if (layer.tree != map->tree && tree_count (layer.tree, "properties") > 0)
            import_note (map->import, _ ("The properties of the layer “%s” are dropped"),
                         tree_string (layer.tree, "name"));
    }
    return TRUE;
}

static Area
find_contents (const GArray *pieces)
{
    Cell least = { G_MAXINT, G_MAXINT }, most = { G_MININT, G_MININT };

    for (guint n = 0; n < pieces->len; n++) {
        const Piece *piece = &g_array_index (pieces, Piece, n);

        for (int i = 0; i < area_n_cells (piece->area); i++) {
            Cell cell = area_cell (piece->area, i);

            if (!piece->gids[i])
                continue;
            least = (Cell){ MIN (least.x, cell.x), MIN (least.y, cell.y) };
            most = (Cell){ MAX (most.x, cell.x), MAX (most.y, cell.y) };
        }
    }
    return most.x < least.x ? NO_AREA : area_between (least, most);
}

static gboolean
join_pieces (TiledMap *map, const GArray *pieces, Area bounds, GError **error)
{
    guint32 *gids = NULL;

    for (guint n = 0; n < pieces->len; n++) {
        const Piece *piece = &g_array_index (pieces, Piece, n);
        const char *name = tree_string (piece->layer, "name");
        gboolean overhangs = FALSE;

        if ((n == 0 || piece[-1].layer != piece->layer) &&
            !(gids = tiled_map_add_layer (map, name, error)))
            return FALSE;
        for (int i = 0; i < area_n_cells (piece->area); i++) {
            Cell cell = area_cell (piece->area, i);

            if (area_contains (bounds, cell))
                gids[(cell.y - bounds.y) * bounds.width + cell.x - bounds.x] = piece->gids[i];
            else
                overhangs |= piece->gids[i] != 0;
        }
        if (overhangs)
            import_note (map->import, _ ("What the layer “%s” has outside the map is dropped"),
                         name);
    }
    return TRUE;
}

static int
compare_tilesets (gconstpointer a, gconstpointer b)
{
    return (int) tiled_tileset_first_gid (*(TiledTileset *const *) a) -
           (int) tiled_tileset_first_gid (*(TiledTileset *const *) b);
}

static gboolean
read_heading (TiledMap *map, GError **error)
{
    const char *type = tree_string (map->tree, "type");
    const char *orientation = tree_string (map->tree, "orientation");

    if (*type ? !g_str_equal (type, "map") : tree_count (map->tree, "layers") == 0)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("This is not a Tiled map"));
    if (*orientation && g_ascii_strcasecmp (orientation, "orthogonal") != 0)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The map is %s, but only orthogonal ones suit these games"), orientation);
    if (tree_count (map->tree, "tilesets") > MOST_TILESETS)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A map is limited to %d tilesets"),
                     MOST_TILESETS);
    for (guint i = 0; i < tree_count (map->tree, "tilesets"); i++) {
        json_object *tileset = tree_entry (map->tree, "tilesets", i);

        g_ptr_array_add (
            map->tilesets,
            tiled_tileset_new ((guint32) CLAMP (tree_number (tileset, "firstgid"), 1, GID_MASK),
                               tileset));
    }
    g_ptr_array_sort (map->tilesets, compare_tilesets);
    map->was_infinite = tree_number (map->tree, "infinite") != 0;
    return TRUE;
}

TiledMap *
tiled_map_from_tree (Import *import, json_object *tree, GError **error)
{
    g_autoptr (TiledMap) map = tiled_map_new (import);
    g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
    Area bounds = { 0, 0, MAX (to_cells (tree_number (tree, "width")), 0),
                    MAX (to_cells (tree_number (tree, "height")), 0) };

    g_array_set_clear_func (pieces, piece_clear);
    map->tree = json_object_get (tree);
    if (!read_heading (map, error) || !read_layers (&(Reader){ map, pieces }, error))
        return NULL;
    if (map->was_infinite)
        bounds = find_contents (pieces);
    map->width = bounds.width;
    map->height = bounds.height;
    for (guint i = 0; i < map->objects->len; i++) {
        g_array_index (map->objects, TiledObject, i).cells.x -= bounds.x;
        g_array_index (map->objects, TiledObject, i).cells.y -= bounds.y;
    }
    return join_pieces (map, pieces, bounds, error) ? g_steal_pointer (&map) : NULL;
}
