/* Finds what each cell of a map shows in Tiled, and sorts the cells by their looks. */
#include "base/error.h"
#include "formats/tiled/geometry.h"
#include "formats/tiled/levels.h"
#include "formats/tiled/our-tileset.h"
#include "formats/tiled/overlay.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define LARGEST_CELL 64 /* in pixels each way; a larger one is drawn smaller */
#define MOST_MARKER_TILES 3
#define MOST_DIFFERENT_TILES 65536
#define OPAQUE 0xFF000000

typedef struct {
    Grid *grid;
    Overlay *overlay;
    GHashTable *tilesets; /* those that are used outside collision layers */
    gboolean is_drawn;    /* otherwise only the topmost tile's meaning counts */
    gboolean shows_all;   /* the map has only hidden layers, or only walkability */
    gboolean is_complete; /* nothing had to be left out */
    guint n_decals;
} Scenery;

static const TiledLayer *
layer_at (const TiledMap *map, guint index)
{
    return &g_array_index (map->layers, TiledLayer, index);
}

static gboolean
is_seen (const TiledStyle *style)
{
    return style->is_visible && style->opacity > 0;
}

static GHashTable *
list_scenery_tilesets (const Grid *grid)
{
    GHashTable *tilesets = g_hash_table_new (NULL, NULL);

    for (guint n = 0; n < grid->map->layers->len; n++) {
        const TiledLayer *layer = layer_at (grid->map, n);

        for (gsize i = 0; !layer->style.is_walkability && i < grid->n_cells; i++)
            if (i == 0 || layer->gids[i] != layer->gids[i - 1])
                g_hash_table_add (tilesets,
                                  tiled_map_find_tile (grid->map, layer->gids[i]).tileset);
    }
    return tilesets;
}

/* A collision layer holds either the walls' real art, or a few markers that no game would draw. */
static gboolean
collision_layer_is_art (const Scenery *scenery, const TiledLayer *layer)
{
    Grid *grid = scenery->grid;
    g_autoptr (GHashTable) gids = g_hash_table_new (NULL, NULL);
    TiledTile tile = { NULL };

    if (layer->style.opacity < 1 || grid_layer_is_numbered (grid, layer))
        return FALSE;
    for (gsize i = 0; i < grid->n_cells; i++)
        if (layer->gids[i] && g_hash_table_add (gids, GUINT_TO_POINTER (layer->gids[i] & GID_MASK)))
            tile = tiled_map_find_tile (grid->map, layer->gids[i]);
    return tiled_tile_picture (grid->map, tile).surface &&
           (g_hash_table_size (gids) > MOST_MARKER_TILES ||
            g_hash_table_contains (scenery->tilesets, tile.tileset));
}

static gboolean
shows_layer (const Scenery *scenery, const TiledLayer *layer)
{
    const TiledMap *map = scenery->grid->map;

    if (scenery->shows_all)
        return !layer->style.is_walkability || layer_at (map, 0)->style.is_walkability;
    return is_seen (&layer->style) &&
           (!layer->style.is_walkability || collision_layer_is_art (scenery, layer));
}

static gboolean
blame_cell (Cell cell, GError **error)
{
    g_prefix_error (error, _ ("Row %d, column %d: "), cell.y + 1, cell.x + 1);
    return FALSE;
}

static gboolean
refuse_tile (const Grid *grid, TiledTile tile, GError **error)
{
    const LayerKind *kind = grid->game->schema.layers;

    if (!grid->map->tree)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("Tile %u is past this game’s last, %u. Import the map as a dungeon"),
                     tile.id, kind->n_tiles - 1);
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("Tile %u is past this game’s last, %u. Import the map as a dungeon, or give "
                    "each tile a type in Tiled, such as “%s”"),
                 tile.id, kind->n_tiles - 1, kind->tiles[1].name);
}

/* Our tileset ends with other tilesets' tiles and later frames. Each stands for the tile that its
 * type names. */
static TiledTile
find_tile (Grid *grid, guint32 gid)
{
    TiledTile tile = tiled_map_find_tile (grid->map, gid);

    if (grid_find_our_tile (grid, (TiledTile){ tile.tileset, 0 }, &(TileId){ 0 }) &&
        !tiled_tile_from_id (&grid->game->schema, tile.id, &(TileId){ 0 })) {
        const int named =
            tiled_find_tile_named (grid->import->project, 0, tiled_tile_type (grid->map, tile));

        tile.id = named >= 0 ? (guint) named : tile.id;
    }
    return tile;
}

/* Returns its number, or 0. */
static guint
add_tile_decal (Scenery *scenery, const TiledLayer *layer, guint32 gid, GError **error)
{
    Grid *grid = scenery->grid;
    Decal decal = { .style = layer->style,
                    .tile = find_tile (grid, gid),
                    .flips = gid & ~GID_MASK };

    if (!decal.tile.tileset)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("Tile %u is in none of the tilesets"),
                     gid & GID_MASK);
    if (++scenery->n_decals > MOST_DIFFERENT_TILES)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A map is limited to %d different tiles"),
                     MOST_DIFFERENT_TILES);
    if (!scenery->is_drawn &&
        tiled_tile_meaning (grid->map, grid->import->project, decal.tile) == NO_NUMBER)
        return refuse_tile (grid, decal.tile, error);
    if (scenery->is_drawn) {
        decal.frames = tiled_tile_frames (grid->map, decal.tile);
        decal.picture = decal.frames.pictures[0];
        decal.placement = tiled_place_in_layer (grid->map, decal.tile, decal.flips, &layer->style);
        decal.style.opacity = scenery->shows_all ? 1 : decal.style.opacity;
    }
    return overlay_add_decal (scenery->overlay, &decal);
}

/* The order matters where tiles are larger than their cells, and so overlap. */
static Cell
find_cell_in_render_order (const TiledMap *map, const char *order, int index)
{
    return area_mirror (tiled_map_bounds (map), area_cell (tiled_map_bounds (map), index),
                        (*order == 'l' ? AXIS_LEFT_RIGHT : 0) |
                            (g_str_has_suffix (order, "up") ? AXIS_UP_DOWN : 0));
}

/* Our objects and walkability are put in their own layers, whichever they were painted in. */
static gboolean
lay_tiles (Scenery *scenery, const TiledLayer *layer, GError **error)
{
    Grid *grid = scenery->grid;
    g_autoptr (GHashTable) decals = g_hash_table_new (NULL, NULL);
    const char *order = tree_string (grid->map->tree, "renderorder");
    const gboolean is_shown = shows_layer (scenery, layer);
    guint n_left_out = 0;

    for (int i = 0; i < (int) grid->n_cells; i++) {
        const Cell cell = find_cell_in_render_order (grid->map, order, i);
        const gsize index = (gsize) cell.y * grid->map->width + cell.x;
        const guint32 gid = layer->gids[index];
        guint decal;
        TileId id;

        if (!(gid & GID_MASK))
            continue;
        decal = GPOINTER_TO_UINT (g_hash_table_lookup (decals, GUINT_TO_POINTER (gid)));
        if (!decal && grid_find_our_tile (grid, tiled_map_find_tile (grid->map, gid), &id) &&
            id.layer > 0) {
            grid_put (grid, index, id);
        } else if (!is_shown) {
            n_left_out++;
        } else {
            if (!decal && !(decal = add_tile_decal (scenery, layer, gid, error)))
                return blame_cell (cell, error);
            g_hash_table_insert (decals, GUINT_TO_POINTER (gid), GUINT_TO_POINTER (decal));
            scenery->is_complete &= overlay_put (scenery->overlay, decal, cell);
        }
    }
    if (n_left_out > 0 && !layer->style.is_walkability)
        import_note (grid->import, _ ("The layer “%s” is hidden, and is left out"), layer->name);
    return TRUE;
}

gboolean
grid_object_is_scenery (Grid *grid, const TiledObject *object)
{
    return grid_tiles_are_drawn (grid) && is_seen (&object->style) &&
           (!object->style.is_walkability || object->style.opacity == 1) &&
           tiled_tile_picture (grid->map, object->tile).surface &&
           !grid_identify_object (grid, object, &(TileId){ 0 });
}

static void
lay_object (Scenery *scenery, const TiledObject *object)
{
    TiledMap *map = scenery->grid->map;
    Decal decal = { .style = object->style };

    if (!grid_object_is_scenery (scenery->grid, object))
        return;
    decal.frames = tiled_tile_frames (map, object->tile);
    decal.picture = decal.frames.pictures[0];
    decal.placement = tiled_place_in_object (map, object);
    scenery->is_complete &=
        overlay_put (scenery->overlay, overlay_add_decal (scenery->overlay, &decal), (Cell){ 0 });
    import_note (map->import, _ ("Tile objects in the layer “%s” become scenery"),
                 object->layer_name);
}

/* Where the first copy of an image goes along one axis, and how many copies there are. */
static int
count_copies (gboolean repeats, double *start, int size, double map_size)
{
    if (!repeats)
        return 1;
    *start -= ceil (*start / size) * size;
    return (int) MIN (ceil ((map_size - *start) / size), PROJECT_MAX_CELLS);
}

static void
lay_image (Scenery *scenery, const TiledImageLayer *layer)
{
    TiledMap *map = scenery->grid->map;
    Decal decal = { .style = layer->style };
    double left = layer->style.x + tree_number (layer->tree, "x"),
           top = layer->style.y + tree_number (layer->tree, "y");
    int n_across, n_down;

    if (scenery->is_drawn && is_seen (&layer->style) && !layer->style.is_walkability)
        decal.picture = layer->tree ? tiled_image_layer_picture (map, layer->tree) : layer->picture;
    if (!decal.picture.surface) {
        import_note (map->import, _ ("The image layer “%s” is dropped"),
                     tree_string (layer->tree, "name"));
        return;
    }
    n_across = count_copies (tree_number (layer->tree, "repeatx") != 0, &left,
                             decal.picture.area.width, map->width * map->cell_width);
    n_down = count_copies (tree_number (layer->tree, "repeaty") != 0, &top,
                           decal.picture.area.height, map->height * map->cell_height);
    for (gint64 i = 0; i < (gint64) n_across * n_down && scenery->is_complete; i++) {
        const Cell copy = { (int) (i % n_across), (int) (i / n_across) };

        cairo_matrix_init_translate (&decal.placement,
                                     left + (double) copy.x * decal.picture.area.width,
                                     top + (double) copy.y * decal.picture.area.height);
        scenery->is_complete =
            i < MOST_DIFFERENT_TILES &&
            overlay_put (scenery->overlay, overlay_add_decal (scenery->overlay, &decal),
                         (Cell){ 0 });
    }
}

/* Tile layers, objects and image layers, merged by depth. */
static gboolean
lay_everything (Scenery *scenery, GError **error)
{
    const TiledMap *map = scenery->grid->map;

    for (guint layer = 0, object = 0, image = 0;;) {
        const guint layer_depth =
            layer < map->layers->len ? layer_at (map, layer)->style.depth : G_MAXUINT;
        const guint object_depth =
            object < map->objects->len
                ? g_array_index (map->objects, TiledObject, object).style.depth
                : G_MAXUINT;
        const guint image_depth =
            image < map->images->len
                ? g_array_index (map->images, TiledImageLayer, image).style.depth
                : G_MAXUINT;

        if (object_depth < MIN (layer_depth, image_depth))
            lay_object (scenery, &g_array_index (map->objects, TiledObject, object++));
        else if (image_depth < layer_depth)
            lay_image (scenery, &g_array_index (map->images, TiledImageLayer, image++));
        else if (layer == map->layers->len)
            return TRUE;
        else if (!lay_tiles (scenery, layer_at (map, layer++), error))
            return FALSE;
    }
}

static gboolean
has_visible_scenery (Grid *grid)
{
    const TiledMap *map = grid->map;

    for (guint i = 0; i < map->layers->len; i++)
        if (is_seen (&layer_at (map, i)->style) && !layer_at (map, i)->style.is_walkability)
            return TRUE;
    for (guint i = 0; i < map->images->len; i++)
        if (is_seen (&g_array_index (map->images, TiledImageLayer, i).style))
            return TRUE;
    return FALSE;
}

static void
look_free (gpointer data)
{
    Look *look = data;

    for (guint i = 0; i < look->frames.count; i++)
        cairo_surface_destroy (look->frames.pictures[i].surface);
    g_free (look->checksum);
    g_free (look);
}

/* The size at which @n_looks pictures take no more memory than one picture may. */
static Area
choose_cell_size (const TiledMap *map, guint n_looks)
{
    Area size = { 0, 0, (int) MIN (map->cell_width, LARGEST_CELL),
                  (int) MIN (map->cell_height, LARGEST_CELL) };

    while ((gsize) area_n_cells (size) * n_looks > SURFACE_MOST_PIXELS)
        size = (Area){ 0, 0, (size.width + 1) / 2, (size.height + 1) / 2 };
    return size;
}

/* An animation that is hidden, or does not change this cell, leaves it still. */
static void
draw_look (const Overlay *overlay, guint stack, Area size, guint32 background, Look *look)
{
    g_autoptr (GPtrArray) checksums = g_ptr_array_new_null_terminated (0, g_free, TRUE);
    TileFrames *frames = &look->frames;
    gboolean is_still = TRUE;

    for (; frames->count < overlay_count_frames (overlay, stack); frames->count++) {
        const Cutout picture = { overlay_draw (overlay, stack, frames->count, size, background),
                                 size };

        if (!picture.surface)
            return;
        frames->pictures[frames->count] = picture;
        g_ptr_array_add (checksums, cutout_dup_checksum (&picture));
        is_still &= g_str_equal (checksums->pdata[0], checksums->pdata[frames->count]);
    }
    while (is_still && frames->count > 1)
        cairo_surface_destroy (frames->pictures[--frames->count].surface);
    g_ptr_array_set_size (checksums, (int) frames->count);
    look->checksum = g_strjoinv (" ", (char **) checksums->pdata);
}

static guint
count_pictures (const Overlay *overlay)
{
    guint count = 0;

    for (guint stack = 0; stack < overlay_n_stacks (overlay); stack++)
        count += overlay_count_frames (overlay, stack);
    return count;
}

static Look *
look_new (const Scenery *scenery, guint stack, Area size, guint32 background)
{
    const Decal *top = overlay_top (scenery->overlay, stack);
    Look *look = g_new0 (Look, 1);

    look->tile = top->tile;
    look->number = NO_NUMBER;
    look->is_plain = overlay_is_single (scenery->overlay, stack) && !top->flips;
    look->is_ours = grid_find_our_tile (scenery->grid, top->tile, &(TileId){ 0 });
    if (stack && !top->picture.surface && overlay_is_single (scenery->overlay, stack))
        background = 0;
    if (!look->is_ours)
        draw_look (scenery->overlay, stack, size, background, look);
    look->picture = (Cutout){ look->frames.pictures[0].surface, size };
    return look;
}

static void
note_flips (Import *import, guint n_dropped, guint n_drawn)
{
    if (n_dropped > 0)
        import_note (import,
                     ngettext ("%u tile is flipped or turned, which the game cannot show",
                               "%u tiles are flipped or turned, which the game cannot show",
                               n_dropped),
                     n_dropped);
    if (n_drawn > 0)
        import_note (
            import,
            _ ("A tile that is flipped, turned or drawn over another becomes a tile of its own"));
}

/* Turns each cell's stack into its look. */
static void
sort_cells (const Scenery *scenery)
{
    Grid *grid = scenery->grid;
    const guint n_stacks = overlay_n_stacks (scenery->overlay);
    const Area size = choose_cell_size (grid->map, count_pictures (scenery->overlay));
    const guint32 colour = scenery->is_drawn ? tree_colour (grid->map->tree, "backgroundcolor") : 0;
    const guint32 background = colour >> 24 ? colour | OPAQUE : 0;
    g_autoptr (cairo_surface_t) clear = surface_new (size.width, size.height, NULL);
    g_autofree char *clear_checksum = cutout_dup_checksum (&(Cutout){ clear, size });
    g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    g_autofree int *looks = memset (g_new (int, n_stacks), -1, n_stacks * sizeof *looks);
    guint n_flips_dropped = 0, n_mixed = 0;

    g_ptr_array_add (grid->looks, look_new (scenery, 0, size, background));
    looks[0] = 0;
    for (gsize i = 0; i < grid->n_cells; i++) {
        const guint stack = grid->cell_looks[i];
        Look *look = looks[stack] < 0 ? look_new (scenery, stack, size, background) : NULL;

        if (look) {
            g_autofree char *key =
                g_strdup_printf ("%p %u %s", (void *) look->tile.tileset, look->tile.id,
                                 look->checksum ? look->checksum : "");

            looks[stack] = GPOINTER_TO_INT (g_hash_table_lookup (known, key));
            if (looks[stack] == 0 && g_strcmp0 (look->checksum, clear_checksum) != 0) {
                looks[stack] = (int) grid->looks->len;
                g_hash_table_insert (known, g_steal_pointer (&key), GINT_TO_POINTER (looks[stack]));
                g_ptr_array_add (grid->looks, look);
            } else {
                ((Look *) grid->looks->pdata[looks[stack]])->is_plain |= look->is_plain;
                look_free (look);
            }
        }
        grid->cell_looks[i] = looks[stack];
        grid->filled[i] |= stack != 0;
        look = grid_look_at (grid, i);
        n_flips_dropped += overlay_top (scenery->overlay, stack)->flips && !look->picture.surface;
        n_mixed += !look->is_plain && look->picture.surface;
    }
    note_flips (grid->import, n_flips_dropped, n_mixed);
}

gboolean
grid_read_scenery (Grid *grid, GError **error)
{
    g_autoptr (Overlay) overlay =
        overlay_new (grid->map, grid->cell_looks = g_new0 (guint32, grid->n_cells));
    g_autoptr (GHashTable) tilesets = list_scenery_tilesets (grid);
    Scenery scenery = {
        grid, overlay, tilesets, grid_tiles_are_drawn (grid), !has_visible_scenery (grid), TRUE
    };

    grid->looks = g_ptr_array_new_with_free_func (look_free);
    if (!lay_everything (&scenery, error))
        return FALSE;
    if (!scenery.is_complete)
        import_note (grid->import,
                     _ ("The map has too much to draw, so some of its upper layers are left out"));
    sort_cells (&scenery);
    /* If the map has no scenery, an empty area is still a room: one without walls. */
    if (grid->map->tree &&
        (grid->looks->len == 1 || (scenery.shows_all && grid->map->layers->len > 0 &&
                                   layer_at (grid->map, 0)->style.is_walkability)))
        memset (grid->filled, TRUE, grid->n_cells);
    return TRUE;
}
