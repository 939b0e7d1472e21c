#include "formats/tiled/levels.h"

#include "base/error.h"
#include "formats/tiled/export.h"
#include "project/bands.h"
#include "project/project-json.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>

#define MOST_WALK_KINDS 8

gboolean
grid_takes_art (const Grid *grid)
{
    return grid->import->is_new || grid->import->options->take_art;
}

void
grid_put (Grid *grid, gsize cell, TileId id)
{
    grid->tiles[id.layer * grid->n_cells + cell] = id.tile;
    grid->filled[cell] = TRUE;
}

gboolean
grid_find_our_tile (Grid *grid, TiledTile tile, TileId *id)
{
    return tile.tileset &&
           g_str_equal (tree_string (tiled_tileset_tree (grid->map, tile.tileset), "name"),
                        OUR_TILESET) &&
           tiled_tile_from_id (&grid->game->schema, tile.id, id);
}

/* Walkability */

guint8 *
grid_edit_walks (Grid *grid, const char *layer_name)
{
    if (!grid->game->walkability->layer)
        import_note (grid->import,
                     _ ("The layer “%s” is dropped, as here the tiles decide where one can go"),
                     layer_name);
    else if (!grid->walks)
        grid->walks = g_malloc0 (grid->n_cells);
    return grid->walks;
}

/* Tiles 0, 1 and so on are the kinds in order, if the layer has several of those and no other, or
 * has no gaps. Otherwise any tile is a wall. */
static void
read_walk_layer (Grid *grid, const TiledLayer *layer)
{
    const Walkability *walkability = grid->game->walkability;
    g_autofree guint8 *ids = g_malloc0 (grid->n_cells); /* from 1 */
    guint seen = 0;
    gboolean is_numbered;

    for (gsize i = 0; i < grid->n_cells; i++) {
        TiledTile tile = tiled_map_find_tile (grid->map, layer->gids[i]);
        TileId id;

        if (layer->gids[i] && !(grid_find_our_tile (grid, tile, &id) && id.layer > 0))
            ids[i] = MIN (tile.id, walkability->n_kinds) + 1;
        seen |= 1U << ids[i];
    }
    if (seen <= 1 || !grid_edit_walks (grid, layer->name))
        return;
    is_numbered = seen >> (walkability->n_kinds + 1) == 0 && seen != 3;
    if (!is_numbered)
        import_note (grid->import, _ ("Every tile in the layer “%s” becomes “%s”"), layer->name,
                     _ (walkability->kinds[1].name));
    for (gsize i = 0; i < grid->n_cells; i++)
        if (ids[i])
            grid->walks[i] = is_numbered ? ids[i] - 1 : 1;
}

/* A tile with new art takes the walkability that it most often has, so that little is painted. */
static void
define_walks (Grid *grid)
{
    const Walkability *walkability = grid->game->walkability;
    guint counts[G_MAXUINT8 + 1][MOST_WALK_KINDS] = { 0 };

    for (gsize i = 0; i < grid->n_cells; i++)
        counts[grid->tiles[i]][grid->walks[i]] += grid->filled[i];
    for (guint tile = 0; tile < grid->game->schema.layers[0].n_tiles; tile++) {
        guint usual = walkability->of_tile (grid->import->project, tile);

        for (guint kind = 0; kind < walkability->n_kinds; kind++)
            usual = counts[tile][kind] > counts[tile][usual] ? kind : usual;
        if (grid->redrawn[tile])
            project_edit_definition (grid->import->project, 0, tile)
                ->values[walkability->property] = usual;
    }
}

static void
paint_walks (Grid *grid)
{
    const Walkability *walkability = grid->game->walkability;
    guint8 *painted = grid->tiles + walkability->layer * grid->n_cells, usual[G_MAXUINT8 + 1];
    gboolean any_redrawn = FALSE;

    if (grid->walks)
        define_walks (grid);
    for (guint tile = 0; walkability->layer && tile < grid->game->schema.layers[0].n_tiles;
         tile++) {
        usual[tile] = walkability->of_tile (grid->import->project, tile);
        any_redrawn |= grid->redrawn[tile];
    }
    if (any_redrawn && !grid->walks)
        import_note (grid->import,
                     _ ("The map has no walkability or collision layer, so check each "
                        "tile’s definition"));
    for (gsize i = 0; grid->walks && walkability->layer && i < grid->n_cells; i++)
        if (!painted[i] && grid->walks[i] != usual[grid->tiles[i]])
            painted[i] = grid->walks[i] + 1;
}

/* Cutting */

/* How the map divides into levels: the first one's area, which may overhang, and how many. */
typedef struct {
    Area first;
    int n_columns;
    int n_rows;
} Cuts;

static gboolean
has_level_marks (const TiledMap *map)
{
    for (guint i = 0; i < map->objects->len; i++)
        if (g_str_equal (g_array_index (map->objects, TiledObject, i).type, OUR_LEVEL_TYPE))
            return TRUE;
    return FALSE;
}

static gboolean
fits_exactly (const TiledMap *map, const Schema *schema)
{
    if (map->width % (int) schema->width != 0)
        return FALSE;
    if (!schema->most_height)
        return map->height % (int) schema->height == 0;
    return map->height >= (int) schema->least_height &&
           (map->width == (int) schema->width || !map->import->guessing || has_level_marks (map));
}

static gboolean
plan_cuts (TiledMap *map, const Schema *schema, Cuts *cuts, GError **error)
{
    const int width = (int) schema->width;
    const int height =
        schema->most_height ? MAX (map->height, (int) schema->least_height) : (int) schema->height;
    const gboolean is_larger = map->width > width || map->height > height;

    *cuts = (Cuts){ { 0, 0, width, height },
                    (map->width - 1) / width + 1,
                    (map->height - 1) / height + 1 };
    if (fits_exactly (map, schema))
        return TRUE;
    if (schema->rooms && is_larger) {
        import_note (map->import,
                     _ ("The map is %d by %d, so the last rooms are filled out to %d by %d"),
                     map->width, map->height, width, height);
        return TRUE;
    }
    if ((is_larger || !map->was_infinite) &&
        !import_allow_size (map->import, map->width, map->height, error))
        return FALSE;
    import_note (
        map->import,
        _ ("The map is %d by %d, and becomes a level of %d by %d from its bottom left corner"),
        map->width, map->height, width, height);
    *cuts = (Cuts){ { 0, map->height - height, width, height }, 1, 1 };
    return TRUE;
}

static Area
area_of_cut (const Cuts *cuts, int index)
{
    Area area = cuts->first;

    area.x += index % cuts->n_columns * area.width;
    area.y += index / cuts->n_columns * area.height;
    return area;
}

/* The rows of @area from the first with anything in it to the last. */
static Area
find_filled_rows (const Grid *grid, Area area)
{
    Area inside = area_intersect (area, (Area){ 0, 0, grid->map->width, grid->map->height });
    Area rows = { area.x, 0, area.width, 0 };

    for (int y = inside.y; y < inside.y + inside.height; y++) {
        if (!memchr (grid->filled + (gsize) y * grid->map->width + inside.x, TRUE, inside.width))
            continue;
        rows.y = rows.height ? rows.y : y;
        rows.height = y - rows.y + 1;
    }
    return rows;
}

/* Of several tall levels, each is as tall as its contents and its mark together. */
static Area
fit_tall_level (const Grid *grid, Area strip, const TiledObject *mark)
{
    Area rows = find_filled_rows (grid, strip);
    Area marked = mark ? area_intersect (mark->cells, strip) : rows;
    int bottom;

    if (rows.height == 0)
        rows = marked;
    bottom = MAX (rows.y + rows.height, marked.y + marked.height);
    strip.y = MIN (MIN (rows.y, marked.y), bottom - (int) grid->game->schema.least_height);
    strip.height = bottom - strip.y;
    return strip;
}

static Level *
cut_level (const Grid *grid, Area area, GError **error)
{
    const Schema *schema = &grid->game->schema;
    Level *level = schema->most_height ? level_new_with_height (schema, area.height, error)
                                       : level_new (schema);
    Area inside = area_intersect (area, (Area){ 0, 0, grid->map->width, grid->map->height });

    for (guint layer = 0; level && layer < schema->n_layers; layer++)
        for (int y = inside.y; y < inside.y + inside.height; y++)
            memcpy (level->tiles + layer * level_area (level) + (gsize) (y - area.y) * area.width,
                    grid->tiles + layer * grid->n_cells + (gsize) y * grid->map->width + inside.x,
                    inside.width);
    return level;
}

static void
note_properties (Import *import, json_object *properties)
{
    json_object_iter property;

    json_object_object_foreachC (properties, property)
    {
        import_note (import, _ ("The property “%s” is dropped"), property.key);
    }
}

/* A mark's properties are the members that a level has in a project, with any list as text. */
static gboolean
read_mark (Import *import, Level *level, const TiledObject *mark, GError **error)
{
    g_autoptr (json_object) members = tree_dup_properties (mark->tree);
    const char *bands = tree_string (members, "bands");

    level_set_name (level, mark->name);
    if (*bands) {
        g_autofree char *text = g_strdup_printf ("{\"bands\": %s}", bands);
        g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
        g_autoptr (json_object) holder = json_from_bytes (bytes, error);

        if (!holder || !level_read_bands (level, holder, error))
            return FALSE;
        json_object_object_del (members, "bands");
    }
    if (!level_read_room (level, members, error))
        return FALSE;
    note_properties (import, members);
    return TRUE;
}

typedef struct {
    Grid *grid;
    Cuts cuts;
    Cell origin; /* the place of the map's first room */
} Cutter;

static gboolean
add_cut (Cutter *cutter, int index, const TiledObject *mark, GError **error)
{
    Grid *grid = cutter->grid;
    const Schema *schema = &grid->game->schema;
    const Cell position = { index % cutter->cuts.n_columns, index / cutter->cuts.n_columns };
    Area area = area_of_cut (&cutter->cuts, index);
    g_autoptr (Level) level = NULL;

    if (schema->most_height && cutter->cuts.n_columns > 1)
        area = fit_tall_level (grid, area, mark);
    if (!(level = cut_level (grid, area, error)))
        return FALSE;
    if (mark && !read_mark (grid->import, level, mark, error)) {
        g_prefix_error (error, _ ("Level %u: "), project_n_levels (grid->import->project) + 1);
        return FALSE;
    }
    if (project_n_levels (grid->import->project) == 0) {
        if (mark)
            cutter->origin =
                (Cell){ level->room.place.x - position.x, level->room.place.y - position.y };
        if (grid->map->title)
            level_set_name (level, grid->map->title);
    }
    if (schema->rooms)
        level->room.place = (Cell){ cutter->origin.x + position.x, cutter->origin.y + position.y };
    if (!place_is_on_map (level->room.place))
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A map is limited to %d rooms each way"),
                     ROOM_MAP_REACH + 1);
    return import_add_level (grid->import, level, error);
}

/* Marked levels come first, in their marks' order, and then any others that have something in them.
 */
static gboolean
add_cuts (Grid *grid, Cuts cuts, GError **error)
{
    const Area whole = { 0, cuts.first.y, cuts.n_columns * cuts.first.width,
                         cuts.n_rows * cuts.first.height };
    const int n_cuts = cuts.n_columns * cuts.n_rows;
    g_autofree guint8 *done = g_malloc0 (n_cuts);
    Cutter cutter = { grid, cuts };

    for (guint i = 0; i < grid->map->objects->len; i++) {
        const TiledObject *mark = &g_array_index (grid->map->objects, TiledObject, i);
        Cell middle = { mark->cells.x + mark->cells.width / 2,
                        mark->cells.y + mark->cells.height / 2 };
        int index = area_contains (whole, middle)
                        ? (middle.y - whole.y) / cuts.first.height * cuts.n_columns +
                              middle.x / cuts.first.width
                        : -1;

        if (!g_str_equal (mark->type, OUR_LEVEL_TYPE))
            continue;
        if (index < 0 || done[index])
            import_note (grid->import, _ ("The mark “%s” has no level of its own, and is dropped"),
                         mark->name);
        else if (add_cut (&cutter, index, mark, error))
            done[index] = TRUE;
        else
            return FALSE;
    }
    for (int i = 0; i < n_cuts; i++)
        if (!done[i] && find_filled_rows (grid, area_of_cut (&cuts, i)).height > 0 &&
            !add_cut (&cutter, i, NULL, error))
            return FALSE;
    return TRUE;
}

static void
note_cropped_cells (const Grid *grid, const Cuts *cuts)
{
    guint count = 0;

    for (gsize i = 0; cuts->n_columns * cuts->n_rows == 1 && i < grid->n_cells; i++)
        count +=
            grid->filled[i] && !area_contains (cuts->first, (Cell){ (int) (i % grid->map->width),
                                                                    (int) (i / grid->map->width) });
    if (count > 0)
        import_note (
            grid->import,
            ngettext ("Cropping drops %u filled cell", "Cropping drops %u filled cells", count),
            count);
}

/* A map that we wrote carries everything else that its project had. */
static gboolean
read_settings (Grid *grid, const char *text, GError **error)
{
    Import *import = grid->import;
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
    g_autoptr (Project) theirs = project_new (import->project->schema, "");
    g_autoptr (GBytes) our_bytes = project_settings_to_bytes (import->project);

    if (!project_read_settings (theirs, bytes, error)) {
        g_prefix_error (error, _ ("The property “%s”: "), OUR_SETTINGS_PROPERTY);
        return FALSE;
    }
    if (!grid_takes_art (grid) || g_hash_table_size (import->tile_numbers) > 0) {
        if (!g_bytes_equal (bytes, our_bytes))
            import_note (import, _ ("The map’s art, definitions and settings are left out, as the "
                                    "project keeps its own"));
        return TRUE;
    }
    project_copy_looks (import->project, theirs);
    if (import->is_new)
        project_copy_settings (import->project, theirs);
    return TRUE;
}

static void
grid_clear (Grid *grid)
{
    g_free (grid->tiles);
    g_free (grid->filled);
    g_free (grid->walks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grid, grid_clear)

gboolean
tiled_map_add_levels (TiledMap *map, GError **error)
{
    Import *import = map->import;
    const Schema *schema = import->project->schema;
    g_autoptr (json_object) properties = tree_dup_properties (map->tree);
    const char *kind = tree_string (properties, OUR_KIND_PROPERTY);
    const char *settings = tree_string (properties, OUR_SETTINGS_PROPERTY);
    g_auto (Grid) grid = { map, import, game_of (schema), (gsize) map->width * map->height };
    Cuts cuts;

    if (*kind && !g_str_equal (kind, schema->key))
        return import->guessing || fail (error, TILESPOOL_ERROR_INPUT,
                                         _ ("The map is for a game of the kind “%s”, not “%s”. "
                                            "Import it into a new project"),
                                         kind, schema->key);
    if (grid.n_cells == 0 || map->layers->len == 0 ||
        (import->guessing && !*kind && !fits_exactly (map, schema)))
        return TRUE;
    if (!plan_cuts (map, schema, &cuts, error) ||
        (*settings && !read_settings (&grid, settings, error)))
        return FALSE;
    json_object_object_del (properties, OUR_KIND_PROPERTY);
    json_object_object_del (properties, OUR_SETTINGS_PROPERTY);
    note_properties (import, properties);

    grid.tiles = g_malloc0 (grid.n_cells * schema->n_layers);
    grid.filled = g_malloc0 (grid.n_cells);
    if (!grid_read_tiles (&grid, error))
        return FALSE;
    for (guint i = 0; i < map->layers->len; i++)
        if (tiled_name_is_walkability (g_array_index (map->layers, TiledLayer, i).name))
            read_walk_layer (&grid, &g_array_index (map->layers, TiledLayer, i));
    grid_read_objects (&grid);
    paint_walks (&grid);
    note_cropped_cells (&grid, &cuts);
    return add_cuts (&grid, cuts, error);
}
