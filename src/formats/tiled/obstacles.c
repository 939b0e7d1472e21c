/* Reads what a map says about where one can go. Tiled has no standard for that, so this follows the
 * habits of game engines: a collision layer, shapes, and properties or names such as "solid". */
#include "formats/tiled/geometry.h"
#include "formats/tiled/levels.h"

#include <glib/gi18n-lib.h>

#define BLOCKING_COVER 120 /* out of 255: half a cell, less what antialiasing may lose */
#define MOST_WORK (4 * (gsize) PROJECT_MAX_CELLS)
#define SHAPE_WORK 32 /* what any shape costs, in cells */

static const char *const solid_words[] = { "wall",    "solid",    "obstacle",  "barrier", "block",
                                           "blocker", "boundary", "boundarie", NULL };

/* Layer or terrain names that imply walls, used only if the map has no explicit collision data. */
static const char *const scenery_words[] = { "tree",     "rock",  "cliff",    "mountain", "fence",
                                             "building", "house", "platform", NULL };
static const char *const liquid_words[] = { "water", "lava", "sea", "ocean", "river", NULL };

/* Whatever its case, and with or without a plural, a number, or "layer" after it. */
static gboolean
is_one_of (const char *name, const char *const *words)
{
    for (; *words; words++) {
        const char *rest;

        if (g_ascii_strncasecmp (name, *words, strlen (*words)) != 0)
            continue;
        rest = name + strlen (*words);
        rest += strspn (rest, "sS _-0123456789");
        if (!*rest || g_ascii_strcasecmp (rest, "layer") == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean
is_solid_name (const char *name)
{
    return tiled_name_is_walkability (name) || is_one_of (name, solid_words);
}

static gboolean
is_obstacle_name (const char *name)
{
    return is_solid_name (name) || is_one_of (name, scenery_words) ||
           is_one_of (name, liquid_words);
}

static gboolean
has_solid_property (json_object *tree)
{
    static const char *const free_words[] = { "walkable", "passable", NULL };
    static const char *const denials[] = { "false", "0", "no", "none", NULL };
    g_autoptr (json_object) properties = tree_dup_properties (tree);
    json_object_iter property;

    json_object_object_foreachC (properties, property)
    {
        const char *name =
            property.key +
            (g_str_has_prefix (property.key, "is") ? 2 + (property.key[2] == '_') : 0);
        g_autofree char *value =
            g_ascii_strdown (property.val ? json_object_get_string (property.val) : "", -1);

        if (g_strv_contains (denials, value) ? is_one_of (name, free_words) : is_solid_name (name))
            return TRUE;
    }
    return FALSE;
}

static gboolean
can_take_walks (Grid *grid, const char *layer_name)
{
    if (!grid->walks)
        import_note (grid->import,
                     _ ("The layer “%s” is dropped, because in this game the tiles decide where "
                        "the player can go"),
                     layer_name);
    return grid->walks != NULL;
}

/* Collision layers */

/* How many cells of a layer have each id, leaving out our own objects and walkability. */
typedef struct {
    gsize of_kind[MOST_WALK_KINDS];
    gsize n_others;
    gsize n_gaps;
} Tally;

static TiledTile
marker_at (Grid *grid, const TiledLayer *layer, gsize cell)
{
    const TiledTile tile = tiled_map_find_tile (grid->map, layer->gids[cell]);
    TileId id;

    return grid_find_our_tile (grid, tile, &id) && id.layer > 0 ? (TiledTile){ NULL } : tile;
}

static Tally
tally_layer (Grid *grid, const TiledLayer *layer)
{
    Tally tally = { 0 };

    for (gsize i = 0; i < grid->n_cells; i++) {
        const TiledTile tile = marker_at (grid, layer, i);

        if (!tile.tileset)
            tally.n_gaps++;
        else if (tile.id < MIN (grid->game->walkability->n_kinds, MOST_WALK_KINDS))
            tally.of_kind[tile.id]++;
        else
            tally.n_others++;
    }
    return tally;
}

/* In a layer with empty cells, those are the free ones, so any tile marks a wall unless the layer's
 * name begins with "walk". More doors than walls also means that the ids are not kinds. */
gboolean
grid_layer_is_numbered (Grid *grid, const TiledLayer *layer)
{
    const Tally tally = tally_layer (grid, layer);

    if (tally.n_others > 0 || (tally.of_kind[WALK_DOOR] > tally.of_kind[WALK_WALL] &&
                               !schema_is_free (&grid->game->schema)))
        return FALSE;
    if (tally.n_gaps == 0)
        return TRUE;
    return tally.of_kind[WALK_WALL] > 0 &&
           (tally.of_kind[WALK_FREE] > 0 || tally.of_kind[WALK_DOOR] > 0) &&
           g_ascii_strncasecmp (layer->name, "walk", strlen ("walk")) == 0;
}

static guint32
find_commonest_gid (const Grid *grid, const TiledLayer *layer)
{
    g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
    guint32 commonest = 0;
    guint most = 0;

    for (gsize i = 0; i < grid->n_cells; i++) {
        gpointer gid = GUINT_TO_POINTER (layer->gids[i]);
        const guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, gid)) + 1;

        g_hash_table_insert (counts, gid, GUINT_TO_POINTER (count));
        commonest = count > most ? layer->gids[i] : commonest;
        most = MAX (most, count);
    }
    return commonest;
}

/* A layer with no gaps must have a tile for free cells too. */
static void
read_collision_layer (Grid *grid, const TiledLayer *layer)
{
    const gsize n_gaps = tally_layer (grid, layer).n_gaps;
    const gboolean is_numbered = grid_layer_is_numbered (grid, layer);
    const guint32 free_gid = n_gaps == 0 && !is_numbered ? find_commonest_gid (grid, layer) : 0;

    if (n_gaps == grid->n_cells || !can_take_walks (grid, layer->name))
        return;
    grid->has_walk_layer = TRUE;
    if (free_gid)
        import_note (grid->import,
                     _ ("Every tile in the layer “%s” but its commonest becomes “%s”"), layer->name,
                     _ (grid->game->walkability->kinds[grid->wall_kind].name));
    else if (!is_numbered)
        import_note (grid->import, _ ("Every tile in the layer “%s” becomes “%s”"), layer->name,
                     _ (grid->game->walkability->kinds[grid->wall_kind].name));
    for (gsize i = 0; i < grid->n_cells; i++) {
        const TiledTile tile = marker_at (grid, layer, i);

        if (tile.tileset && layer->gids[i] != free_gid && grid->walks[i] != grid->wall_kind)
            grid->walks[i] = is_numbered ? tile.id : grid->wall_kind;
    }
}

/* Shapes, and solid tiles */

typedef struct {
    Grid *grid;
    guint8 *cover;          /* of each cell, out of 255 */
    gsize work;             /* so that shapes which overlap without end cannot take minutes */
    GHashTable *solidities; /* of the tiles met so far, by their trees */
    gboolean has_solid_tiles;
} Cover;

static void
cover_shape (Cover *cover, const TiledObject *shape)
{
    if (cover->work < MOST_WORK)
        cover->work += SHAPE_WORK + tiled_cover_shape (cover->grid->map, shape, cover->cover);
}

static gboolean
tile_is_solid (Cover *cover, TiledTile tile)
{
    json_object *tree = tiled_tile_tree (cover->grid->map, tile);
    gpointer is_solid = NULL;

    if (tree && !g_hash_table_lookup_extended (cover->solidities, tree, NULL, &is_solid)) {
        is_solid =
            GINT_TO_POINTER (!grid_find_our_tile (cover->grid, tile, &(TileId){ 0 }) &&
                             (has_solid_property (tree) || is_obstacle_name (tree_type (tree))));
        g_hash_table_insert (cover->solidities, tree, is_solid);
    }
    cover->has_solid_tiles |= is_solid != NULL;
    return is_solid != NULL;
}

/* What was drawn in Tiled's collision editor, or NULL. */
static json_object *
find_tile_shapes (TiledMap *map, TiledTile tile)
{
    json_object *group = tree_only (tiled_tile_tree (map, tile), "layers", "objectgroup");

    return tree_count (group, "objects") > 0 ? group : NULL;
}

static void
cover_tile_shapes (Cover *cover, json_object *group, const cairo_matrix_t *placement)
{
    cover->has_solid_tiles = TRUE;
    for (guint i = 0; i < tree_count (group, "objects") && cover->work < MOST_WORK; i++) {
        TiledObject shape = tiled_read_object (cover->grid->map, tree_entry (group, "objects", i),
                                               NULL, (TiledStyle){ 0 });

        cairo_matrix_multiply (&shape.placement, &shape.placement, placement);
        cover_shape (cover, &shape);
    }
}

static void
note_solid_layer (Grid *grid, const char *name)
{
    import_note (grid->import, _ ("Every tile in the layer “%s” becomes “%s”"), name,
                 _ (grid->game->walkability->kinds[grid->wall_kind].name));
}

static void
cover_tiles (Cover *cover, const TiledLayer *layer)
{
    TiledMap *map = cover->grid->map;
    const gboolean is_solid = has_solid_property (layer->tree);

    if (is_solid)
        note_solid_layer (cover->grid, layer->name);
    for (int i = 0; i < (int) cover->grid->n_cells && (is_solid || layer->style.is_visible); i++) {
        const TiledTile tile = tiled_map_find_tile (map, layer->gids[i]);
        json_object *shapes = find_tile_shapes (map, tile);

        if (tile.tileset && (is_solid || tile_is_solid (cover, tile))) {
            cover->cover[i] = G_MAXUINT8;
        } else if (shapes && cover->work < MOST_WORK) {
            const Cell cell = area_cell (tiled_map_bounds (map), i);
            cairo_matrix_t placement =
                tiled_place_in_layer (map, tile, layer->gids[i] & ~GID_MASK, &layer->style);

            placement.x0 += cell.x * map->cell_width;
            placement.y0 += cell.y * map->cell_height;
            cover_tile_shapes (cover, shapes, &placement);
        }
    }
}

/* Points and pictures in a layer such as "Trees" say where things are, but not how large. */
static gboolean
is_shape_in_obstacle_layer (const TiledObject *object)
{
    const gboolean is_area = !object->tile.tileset && (object->width > 0 && object->height > 0);

    return !*object->name && (is_one_of (object->layer_name, solid_words) ||
                              (is_area && is_obstacle_name (object->layer_name)));
}

gboolean
tiled_object_is_solid (const TiledObject *object)
{
    return object->style.is_walkability || is_solid_name (object->type) ||
           is_one_of (object->name, solid_words) || has_solid_property (object->tree) ||
           is_shape_in_obstacle_layer (object);
}

gboolean
grid_object_is_wall (Grid *grid, const TiledObject *object)
{
    if (!grid->walks)
        return object->style.is_walkability;
    if (grid_identify_object (grid, object, &(TileId){ 0 }) ||
        g_str_equal (object->type, OUR_LEVEL_TYPE))
        return FALSE;
    return tiled_object_is_solid (object);
}

static void
cover_object (Cover *cover, const TiledObject *object)
{
    Grid *grid = cover->grid;
    json_object *shapes = find_tile_shapes (grid->map, object->tile);

    if (grid_object_is_wall (grid, object)) {
        grid->has_walk_layer |=
            can_take_walks (grid, object->layer_name) && object->style.is_walkability;
        cover_shape (cover, object);
    } else if (shapes && grid_object_is_scenery (grid, object)) {
        const cairo_matrix_t placement = tiled_place_in_object (grid->map, object);

        cover_tile_shapes (cover, shapes, &placement);
    } else if (grid_object_is_scenery (grid, object) && tile_is_solid (cover, object->tile)) {
        cover_shape (cover, object);
    }
}

/* Layers of scenery */

/* Water is often laid under the whole map, so whatever is drawn over it is land. */
static void
read_named_layers (Grid *grid)
{
    g_autofree guint8 *is_covered = g_malloc0 (grid->n_cells);

    for (guint n = grid->map->layers->len; n-- > 0;) {
        const TiledLayer *layer = &g_array_index (grid->map->layers, TiledLayer, n);
        const gboolean is_liquid = is_one_of (layer->name, liquid_words);
        const gboolean is_solid =
            is_one_of (layer->name, solid_words) || is_one_of (layer->name, scenery_words);
        const gboolean counts = is_liquid ? n + 1 < grid->map->layers->len || n > 0
                                          : is_solid && tally_layer (grid, layer).n_gaps > 0;

        if (counts && is_solid)
            note_solid_layer (grid, layer->name);
        else if (counts)
            import_note (grid->import, _ ("The visible cells of the layer “%s” become “%s”"),
                         layer->name, _ (grid->game->walkability->kinds[grid->wall_kind].name));
        for (gsize i = 0; i < grid->n_cells; i++) {
            if (counts && layer->gids[i] && (is_solid || !is_covered[i]))
                grid->walks[i] = grid->wall_kind;
            is_covered[i] |= layer->gids[i] && layer->style.is_visible;
        }
    }
}

/* The topmost tile decides, so that a bridge crosses its river. */
static void
read_terrains (Grid *grid)
{
    g_autofree guint8 *is_wall = g_malloc0 (grid->looks->len);

    for (guint i = 0; i < grid->looks->len; i++) {
        const char *terrain =
            tiled_tile_terrain (grid->map, ((Look *) grid->looks->pdata[i])->tile);

        is_wall[i] = *terrain && is_obstacle_name (terrain);
        if (is_wall[i])
            import_note (grid->import, _ ("The terrain “%s” becomes “%s”"), terrain,
                         _ (grid->game->walkability->kinds[grid->wall_kind].name));
    }
    for (gsize i = 0; i < grid->n_cells; i++)
        if (is_wall[grid->cell_looks[i]])
            grid->walks[i] = grid->wall_kind;
}

void
grid_read_obstacles (Grid *grid)
{
    g_autofree guint8 *amounts = g_malloc0 (grid->n_cells);
    g_autoptr (GHashTable) solidities = g_hash_table_new (NULL, NULL);
    Cover cover = { grid, amounts, 0, solidities };

    if (grid->game->walkability->layer)
        grid->walks = memset (g_malloc (grid->n_cells), WALK_UNKNOWN, grid->n_cells);
    for (guint i = 0; i < grid->map->objects->len; i++)
        cover_object (&cover, &g_array_index (grid->map->objects, TiledObject, i));
    for (guint i = 0; i < grid->map->layers->len; i++)
        if (g_array_index (grid->map->layers, TiledLayer, i).style.is_walkability)
            read_collision_layer (grid, &g_array_index (grid->map->layers, TiledLayer, i));
    if (!grid->walks)
        return;
    for (guint i = 0; i < grid->map->layers->len; i++)
        if (!g_array_index (grid->map->layers, TiledLayer, i).style.is_walkability)
            cover_tiles (&cover, &g_array_index (grid->map->layers, TiledLayer, i));
    if (cover.has_solid_tiles)
        import_note (grid->import, _ ("Tiles that the tileset marks as solid become “%s”"),
                     _ (grid->game->walkability->kinds[grid->wall_kind].name));
    if (cover.work >= MOST_WORK)
        import_note (grid->import,
                     _ ("The map has too many collision shapes, so the last are left out"));
    for (gsize i = 0; i < grid->n_cells; i++)
        if (amounts[i] >= BLOCKING_COVER)
            grid->walks[i] = grid->wall_kind;
    if (!grid->has_walk_layer && !memchr (grid->walks, grid->wall_kind, grid->n_cells)) {
        read_named_layers (grid);
        read_terrains (grid);
    }
}
