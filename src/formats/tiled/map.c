#include "formats/tiled/map.h"

#include "base/error.h"
#include "formats/tiled/geometry.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_TILESETS 1024
#define LONGEST_NAME 200 /* as much as is searched */
#define FURTHEST_CELL 100000000
#define PLAIN_STYLE ((TiledStyle){ .opacity = 1, .tint = NO_TINT, .is_visible = TRUE })

gboolean
tiled_name_is_walkability (const char *name)
{
    static const char *const denials[] = { "nocolli",  "no colli",  "no_colli",  "no-colli",
                                           "noncolli", "non colli", "non_colli", "non-colli",
                                           "nonblock", "non-block" };
    static const char *const parts[] = { "collision", "collide",  "collidab", "colisi", "kollision",
                                         "passabil",  "impassab", "walkabil", "unwalk", "nowalk",
                                         "nonwalk",   "blocking", "blocked" };
    g_autofree char *lower = g_ascii_strdown (name, (gssize) strnlen (name, LONGEST_NAME));

    for (guint i = 0; i < G_N_ELEMENTS (denials); i++)
        if (strstr (lower, denials[i]))
            return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
        if (strstr (lower, parts[i]))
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

TiledMap *
tiled_map_new (Import *import)
{
    TiledMap *map = g_new0 (TiledMap, 1);

    map->import = import;
    map->layers = g_array_new (FALSE, FALSE, sizeof (TiledLayer));
    g_array_set_clear_func (map->layers, layer_clear);
    map->cell_width = map->cell_height = 1;
    map->images = g_array_new (FALSE, FALSE, sizeof (TiledImageLayer));
    map->objects = g_array_new (FALSE, FALSE, sizeof (TiledObject));
    map->tilesets = g_ptr_array_new_with_free_func ((GDestroyNotify) tiled_tileset_free);
    map->templates = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                            (GDestroyNotify) tiled_template_free);
    map->pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                           (GDestroyNotify) cairo_surface_destroy);
    return map;
}

void
tiled_map_free (TiledMap *map)
{
    json_object_put (map->tree);
    g_free (map->title);
    g_array_unref (map->layers);
    g_array_unref (map->images);
    g_array_unref (map->objects);
    g_hash_table_unref (map->pictures);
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

TiledLayer *
tiled_map_add_layer (TiledMap *map, const char *name, GError **error)
{
    TiledLayer layer;

    if ((double) map->width * map->height * (map->layers->len + 1) > PROJECT_MAX_CELLS) {
        refuse_cells (error);
        return NULL;
    }
    layer = (TiledLayer){ g_strdup (name), g_new0 (guint32, (gsize) map->width * map->height + 1) };
    layer.style = PLAIN_STYLE;
    layer.style.is_walkability = tiled_name_is_walkability (name);
    g_array_append_val (map->layers, layer);
    return &g_array_index (map->layers, TiledLayer, map->layers->len - 1);
}

Area
tiled_map_bounds (const TiledMap *map)
{
    return (Area){ 0, 0, map->width, map->height };
}

/* A layer of any type. */
typedef struct {
    json_object *tree;
    TiledStyle style;
} Placed;

/* A chunk of a layer, or all of it. */
typedef struct {
    Placed layer;
    Area area;
    guint32 *gids;
} Piece;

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

int
tiled_floor (double cells)
{
    return (int) CLAMP (floor (cells), -FURTHEST_CELL, FURTHEST_CELL);
}

static gboolean
read_piece (Reader *reader, Placed layer, json_object *owner, GError **error)
{
    Piece piece = {
        layer,
        { tiled_floor (tree_number (owner, "x")), tiled_floor (tree_number (owner, "y")),
          tiled_floor (tree_number (owner, "width")), tiled_floor (tree_number (owner, "height")) }
    };

    if (piece.area.width < 1 || piece.area.height < 1)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("Its width or height is missing"));
    if ((reader->n_cells += (double) piece.area.width * piece.area.height) > PROJECT_MAX_CELLS)
        return refuse_cells (error);
    if (!(piece.gids = tiled_decode_data (layer.tree, owner, area_n_cells (piece.area), error)))
        return FALSE;
    g_array_append_val (reader->pieces, piece);
    return TRUE;
}

static gboolean
read_tile_layer (Reader *reader, Placed layer, GError **error)
{
    const char *name = tree_string (layer.tree, "name");
    gboolean read = reader->map->was_infinite || read_piece (reader, layer, layer.tree, error);

    for (guint i = 0; read && reader->map->was_infinite && i < tree_count (layer.tree, "chunks");
         i++)
        read = read_piece (reader, layer, tree_entry (layer.tree, "chunks", i), error);
    if (!read)
        g_prefix_error (error, _ ("Layer “%s”: "), name);
    return read;
}

static int
compare_heights (gconstpointer a, gconstpointer b, gpointer unused)
{
    double first = tree_number (((const TiledObject *) a)->tree, "y");
    double second = tree_number (((const TiledObject *) b)->tree, "y");

    return (first > second) - (first < second);
}

/* Tiled draws a layer's tile objects from the top of the map down, unless it is told otherwise. */
static void
read_objects (TiledMap *map, Placed layer)
{
    guint first_tile = 0;

    for (int has_tile = FALSE; has_tile <= TRUE; has_tile++) {
        first_tile = map->objects->len;
        for (guint i = 0; i < tree_count (layer.tree, "objects"); i++) {
            json_object *tree = tree_entry (layer.tree, "objects", i);
            TiledObject object = tiled_read_object (map, tree, layer.tree, layer.style);

            if (json_object_is_type (tree, json_type_object) &&
                (object.tile.tileset != NULL) == has_tile)
                g_array_append_val (map->objects, object);
        }
    }
    if (map->objects->len > first_tile &&
        !g_str_equal (tree_string (layer.tree, "draworder"), "index"))
        g_qsort_with_data (&g_array_index (map->objects, TiledObject, first_tile),
                           (int) (map->objects->len - first_tile), sizeof (TiledObject),
                           compare_heights, NULL);
}

static void
add_own_style (Placed *layer)
{
    const guint32 tint = tree_colour (layer->tree, "tintcolor");
    TiledStyle *style = &layer->style;

    style->x += tree_number (layer->tree, "offsetx");
    style->y += tree_number (layer->tree, "offsety");
    if (json_object_object_get (layer->tree, "opacity"))
        style->opacity *= CLAMP (tree_number (layer->tree, "opacity"), 0, 1);
    if (json_object_object_get (layer->tree, "visible"))
        style->is_visible &= tree_number (layer->tree, "visible") != 0;
    style->is_walkability |= tiled_name_is_walkability (tree_string (layer->tree, "name"));
    if (tint) {
        style->tint = tiled_tint (style->tint, tint);
        style->opacity *= (tint >> 24) / 255.0;
    }
}

static gboolean
read_layers (Reader *reader, GError **error)
{
    static const char *const types[] = { "tilelayer", "objectgroup", "imagelayer", "group", NULL };
    TiledMap *map = reader->map;
    g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Placed));

    g_array_append_vals (waiting, (&(Placed){ map->tree, PLAIN_STYLE }), 1);
    for (guint depth = 0; waiting->len > 0; depth++) {
        Placed layer = g_array_index (waiting, Placed, waiting->len - 1);
        const char *type = tree_string (layer.tree, "type");

        if (layer.tree != map->tree && !g_strv_contains (types, type))
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("The layer “%s” has the unknown type “%s”"),
                         tree_string (layer.tree, "name"), type);
        g_array_set_size (waiting, waiting->len - 1);
        add_own_style (&layer);
        layer.style.depth = depth;
        for (guint i = tree_count (layer.tree, "layers"); i-- > 0;)
            if (json_object_is_type (tree_entry (layer.tree, "layers", i), json_type_object))
                g_array_append_vals (
                    waiting, (&(Placed){ tree_entry (layer.tree, "layers", i), layer.style }), 1);
        read_objects (map, layer);
        if (g_str_equal (type, "tilelayer") && !read_tile_layer (reader, layer, error))
            return FALSE;
        if (g_str_equal (type, "imagelayer"))
            g_array_append_vals (map->images, (&(TiledImageLayer){ layer.tree, layer.style }), 1);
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
    TiledLayer *layer = NULL;

    for (guint n = 0; n < pieces->len; n++) {
        const Piece *piece = &g_array_index (pieces, Piece, n);
        const char *name = tree_string (piece->layer.tree, "name");
        gboolean overhangs = FALSE;

        if ((n == 0 || piece[-1].layer.tree != piece->layer.tree) &&
            !(layer = tiled_map_add_layer (map, name, error)))
            return FALSE;
        layer->tree = piece->layer.tree;
        layer->style = piece->layer.style;
        for (int i = 0; i < area_n_cells (piece->area); i++) {
            Cell cell = area_cell (piece->area, i);

            if (area_contains (bounds, cell))
                layer->gids[(cell.y - bounds.y) * bounds.width + cell.x - bounds.x] =
                    piece->gids[i];
            else
                overhangs |= piece->gids[i] != 0;
        }
        if (overhangs)
            import_note (map->import,
                         _ ("The part of the layer “%s” that is outside the map is dropped"), name);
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
    map->cell_width = MAX (tree_number (map->tree, "tilewidth"), 1);
    map->cell_height = MAX (tree_number (map->tree, "tileheight"), 1);
    map->was_infinite = tree_number (map->tree, "infinite") != 0;
    return TRUE;
}

static void
move_origin (TiledMap *map, Cell origin)
{
    for (guint i = 0; i < map->objects->len; i++) {
        TiledObject *object = &g_array_index (map->objects, TiledObject, i);

        object->cells.x -= origin.x;
        object->cells.y -= origin.y;
        object->placement.x0 -= origin.x * map->cell_width;
        object->placement.y0 -= origin.y * map->cell_height;
    }
    for (guint i = 0; i < map->images->len; i++) {
        g_array_index (map->images, TiledImageLayer, i).style.x -= origin.x * map->cell_width;
        g_array_index (map->images, TiledImageLayer, i).style.y -= origin.y * map->cell_height;
    }
}

TiledMap *
tiled_map_from_tree (Import *import, json_object *tree, GError **error)
{
    g_autoptr (TiledMap) map = tiled_map_new (import);
    g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
    Area bounds = { 0, 0, MAX (tiled_floor (tree_number (tree, "width")), 0),
                    MAX (tiled_floor (tree_number (tree, "height")), 0) };

    g_array_set_clear_func (pieces, piece_clear);
    map->tree = json_object_get (tree);
    if (!read_heading (map, error) || !read_layers (&(Reader){ map, pieces }, error))
        return NULL;
    if (map->was_infinite && find_contents (pieces).width > 0)
        bounds = find_contents (pieces);
    if ((double) bounds.width * bounds.height > PROJECT_MAX_CELLS) {
        refuse_cells (error);
        return NULL;
    }
    map->width = bounds.width;
    map->height = bounds.height;
    move_origin (map, (Cell){ bounds.x, bounds.y });
    return join_pieces (map, pieces, bounds, error) ? g_steal_pointer (&map) : NULL;
}

void
tree_set_number (json_object *tree, const char *key, gint64 number)
{
    json_object_object_add (tree, key, json_object_new_int64 (number));
}

void
tree_set_string (json_object *tree, const char *key, const char *text)
{
    json_object_object_add (tree, key, json_object_new_string (text));
}
