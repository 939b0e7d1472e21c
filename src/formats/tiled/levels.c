#include "formats/tiled/levels.h"

#include "base/error.h"
#include "formats/painted-art.h"
#include "formats/tiled/export.h"
#include "formats/tiled/wang-sets.h"
#include "games/variants.h"
#include "project/adoption.h"
#include "project/bands.h"
#include "project/project-json.h"
#include "project/records.h"
#include "project/reshape.h"
#include "project/rooms.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

gboolean
grid_takes_art (const Grid *grid)
{
    return grid->import->is_new || grid->import->options->take_art;
}

gboolean
look_is_blank (const Look *look)
{
    return !look->tile.tileset && !look->picture.surface;
}

gboolean
look_is_wall (const Look *look)
{
    return 2 * look->n_walls > look->count;
}

gboolean
grid_draws_look (const Grid *grid, const Look *look)
{
    return grid_takes_art (grid) && look->picture.surface;
}

gboolean
grid_tiles_are_drawn (const Grid *grid)
{
    return layer_kind_is_defined (grid->game->schema.layers, 0);
}

void
grid_put (Grid *grid, gsize cell, TileId id)
{
    grid->tiles[id.layer * grid->n_cells + cell] = id.tile;
    grid->filled[cell] = TRUE;
}

Look *
grid_look_at (const Grid *grid, gsize cell)
{
    return grid->looks->pdata[grid->cell_looks[cell]];
}

gboolean
grid_find_our_tile (Grid *grid, TiledTile tile, TileId *id)
{
    return tile.tileset &&
           g_str_equal (tree_string (tiled_tileset_tree (grid->map, tile.tileset), "name"),
                        OUR_TILESET) &&
           tiled_tile_from_id (grid->written, tile.id, id);
}

/* Cutting */

/* How the map divides into levels: the first one's area, which may overhang, and how many. */
typedef struct {
    Area first;
    int n_columns;
    int n_rows;
} Cuts;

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
    if (tiled_map_fits_exactly (map, schema))
        return TRUE;
    if (schema_is_free (schema) && !(is_larger && map->import->options->crop)) {
        import_note (map->import, _ ("Levels of %u by %u are filled out to %u by %u with tile 0"),
                     map->width, map->height, cuts->n_columns * width, cuts->n_rows * height);
        return TRUE;
    }
    if (schema->rooms) {
        import_note (map->import, _ ("To keep the map’s own size, import it as the kind “map”"));
        import_note (
            map->import,
            _ ("The map is %d by %d, so blank walls fill it out to whole rooms of %d by %d"),
            map->width, map->height, width, height);
        return TRUE;
    }
    /* Padding loses nothing, so it needs no permission if the game was guessed from the map. */
    if ((is_larger ||
         (!map->was_infinite && (map->import->options->game || !map->import->is_new))) &&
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
    Area inside = area_intersect (area, tiled_map_bounds (grid->map));
    Area rows = { area.x, 0, area.width, 0 };

    for (int y = inside.y; y < inside.y + inside.height; y++) {
        if (!memchr (grid->filled + (gsize) y * grid->map->width + inside.x, TRUE, inside.width))
            continue;
        rows.y = rows.height ? rows.y : y;
        rows.height = y - rows.y + 1;
    }
    return rows;
}

/* A tall level spans both its filled rows and its mark (the rectangle that we export for it). */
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
    Area inside = area_intersect (area, tiled_map_bounds (grid->map));

    if (level && area_n_cells (inside) < area_n_cells (area))
        grid_fill_with_padding (grid, level);
    for (guint layer = 0; level && layer < schema->n_layers; layer++)
        for (int y = inside.y; y < inside.y + inside.height; y++)
            memcpy (level->tiles + layer * level_area (level) + (gsize) (y - area.y) * area.width,
                    grid->tiles + layer * grid->n_cells + (gsize) y * grid->map->width + inside.x,
                    inside.width);
    return level;
}

void
tiled_note_properties (Import *import, json_object *properties)
{
    json_object_iter property;

    json_object_object_foreachC (properties, property)
    {
        import_note (import, _ ("The property “%s” is dropped"), property.key);
    }
}

/* A mark's properties mirror a level's members in the project file, with lists as JSON text. */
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
    if (!json_take_id (members, "id", &level->id, error) ||
        !level_read_room (level, members, error))
        return FALSE;
    if (level->id != NO_ID)
        level_complete_row_ids (level);
    tiled_note_properties (import, members);
    return TRUE;
}

/* One level's part of the map. */
typedef struct {
    Area area;
    Cell position;           /* among the cuts */
    const TiledObject *mark; /* or NULL */
} Cut;

/* @origin is the place of the map's first room. */
static gboolean
add_cut (Grid *grid, const Cut *cut, Cell *origin, GError **error)
{
    const Schema *schema = &grid->game->schema;
    const TiledObject *mark = cut->mark;
    const Cell position = cut->position;
    g_autoptr (Level) level = NULL;

    if (!(level = cut_level (grid, cut->area, error)))
        return FALSE;
    if ((mark && !read_mark (grid->import, level, mark, error)) ||
        !grid_place_things (grid, level, cut->area, error)) {
        g_prefix_error (error, _ ("Level %u: "), project_n_levels (grid->import->project) + 1);
        return FALSE;
    }
    if (project_n_levels (grid->import->project) == 0) {
        if (mark)
            *origin = (Cell){ level->room.place.x - position.x, level->room.place.y - position.y };
    }
    if (grid->map->title && position.x == 0 && position.y == 0)
        level_set_name (level, grid->map->title);
    if (schema->rooms)
        level->room.place = (Cell){ origin->x + position.x, origin->y + position.y };
    if (!place_is_on_map (level->room.place))
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A map is limited to %d rooms each way"),
                     ROOM_MAP_REACH + 1);
    return import_add_level (grid->import, level, error);
}

static void
list_cut (const Grid *grid, const Cuts *cuts, int index, const TiledObject *mark, GArray *list)
{
    Cut cut = { area_of_cut (cuts, index),
                { index % cuts->n_columns, index / cuts->n_columns },
                mark };

    if (grid->game->schema.most_height && cuts->n_columns > 1)
        cut.area = fit_tall_level (grid, cut.area, mark);
    g_array_append_val (list, cut);
}

/* Levels marked by a rectangle come first, in the marks' order, then any other non-empty ones. */
static GArray *
list_cuts (Grid *grid, Cuts cuts)
{
    const Area whole = { 0, cuts.first.y, cuts.n_columns * cuts.first.width,
                         cuts.n_rows * cuts.first.height };
    const int n_cuts = cuts.n_columns * cuts.n_rows;
    g_autofree guint8 *done = g_malloc0 (n_cuts);
    GArray *list = g_array_new (FALSE, FALSE, sizeof (Cut));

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
        if (index < 0 || done[index]) {
            import_note (grid->import,
                         _ ("The rectangle “%s” does not mark out a level, and is dropped"),
                         mark->name);
            continue;
        }
        list_cut (grid, &cuts, index, mark, list);
        done[index] = TRUE;
    }
    for (int i = 0; i < n_cuts; i++)
        if (!done[i] && ((schema_is_free (&grid->game->schema) && !grid->theirs) ||
                         find_filled_rows (grid, area_of_cut (&cuts, i)).height > 0))
            list_cut (grid, &cuts, i, NULL, list);
    return list;
}

/* Only cells that end up in a level count. */
static void
count_looks (Grid *grid, const GArray *cuts)
{
    for (guint n = 0; n < cuts->len; n++) {
        const Area area = g_array_index (cuts, Cut, n).area;

        for (int i = 0; i < area_n_cells (area); i++) {
            const Cell cell = area_cell (area, i);

            if (area_contains (tiled_map_bounds (grid->map), cell))
                grid->is_kept[(gsize) cell.y * grid->map->width + cell.x] = TRUE;
            else
                grid->n_padding++;
        }
    }
    for (gsize i = 0; i < grid->n_cells; i++)
        grid_look_at (grid, i)->count += grid->is_kept[i];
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
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

    grid->theirs = project_new (grid->import->project->schema, "");
    if (!project_read_settings (grid->theirs, bytes, game_find_schema, error)) {
        g_prefix_error (error, _ ("The property “%s”: "), OUR_SETTINGS_PROPERTY);
        return FALSE;
    }
    grid->written = grid->theirs->schema;
    return TRUE;
}

static gboolean
adopt_settings (Grid *grid, Id tileset, GError **error)
{
    Import *import = grid->import;
    Project *theirs = grid->theirs;

    if (!project_reshape (theirs, import->project->schema, (Cell){ 0, 0 }, error))
        return FALSE;
    if (!grid_takes_art (grid) || g_hash_table_size (import->tile_numbers) > 0) {
        g_autoptr (GBytes) bytes = project_settings_to_bytes (theirs);
        g_autoptr (GBytes) our_bytes = project_settings_to_bytes (import->project);

        if (!g_bytes_equal (bytes, our_bytes))
            import_note (import, _ ("The map’s art, definitions and settings are left out, as the "
                                    "project keeps its own"));
        return TRUE;
    }
    if (import->is_new)
        project_copy_settings (import->project, theirs);
    project_adopt_looks (import->project, theirs);
    /* The picture's tiles are compared with that tileset's, to find those that were redrawn. */
    project_copy_tileset (import->project, theirs, project_find_tileset (theirs, tileset));
    project_use_tileset (import->project, tileset);
    return TRUE;
}

/* Whatever the levels refer to comes along, even if the project keeps its own settings. */
static void
adopt_members (const Grid *grid, Id pictured)
{
    Project *project = grid->import->project;
    const guint count = project_adopt_members (project, grid->theirs);

    if (pictured != NO_ID && records_find (project->collections, pictured) < 0)
        project_remove_tileset (project, pictured);
    if (count > 0)
        import_note (grid->import,
                     ngettext ("The project gains %u item, flag or map that these levels use",
                               "The project gains %u items, flags or maps that these levels use",
                               count),
                     count);
}

static void
grid_clear (Grid *grid)
{
    g_free (grid->tiles);
    g_free (grid->filled);
    g_free (grid->is_kept);
    g_free (grid->walks);
    g_free (grid->cell_looks);
    g_clear_pointer (&grid->named_tiles, g_hash_table_unref);
    g_clear_pointer (&grid->looks, g_ptr_array_unref);
    g_array_unref (grid->things);
    g_clear_pointer (&grid->theirs, project_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grid, grid_clear)

/* Fills the grid's layers, for the cells that are in @cuts. */
static gboolean
fill_layers (Grid *grid, const GArray *cuts, GError **error)
{
    grid->is_kept = g_malloc0 (grid->n_cells);
    count_looks (grid, cuts);
    grid->keeps_ids = !grid_tiles_are_drawn (grid) || grid_can_keep_ids (grid);
    grid_settle_walks (grid);
    if (!grid_number_looks (grid, error))
        return FALSE;
    for (gsize i = 0; i < grid->n_cells; i++)
        if (grid_look_at (grid, i)->number > 0 && !grid->tiles[i])
            grid->tiles[i] = grid_look_at (grid, i)->number;
    grid_paint_walks (grid);
    grid_read_terrains (grid);
    return TRUE;
}

gboolean
tiled_map_add_levels (TiledMap *map, GError **error)
{
    Import *import = map->import;
    const Schema *schema = import->project->schema;
    g_autoptr (json_object) properties = tree_dup_properties (map->tree);
    const char *kind = tree_string (properties, OUR_KIND_PROPERTY);
    const char *settings = tree_string (properties, OUR_SETTINGS_PROPERTY);
    g_auto (Grid) grid = { map, import, game_of (schema), (gsize) map->width * map->height,
                           .things = g_array_new (FALSE, FALSE, sizeof (TiledObject)) };
    const Id pictured = id_parse (tree_string (properties, OUR_TILESET_PROPERTY));
    const Id in_use = import->project->tileset;
    g_autoptr (GArray) list = NULL;
    Cell origin = { 0 };
    Cuts cuts;

    if (grid.n_cells == 0)
        return TRUE;
    if (import->guessing) {
        import->suited_game = tiled_map_choose_game (map, kind, error);
        return import->suited_game != NULL;
    }
    if (*kind && !g_str_equal (kind, schema->key))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The map is for a game of the kind “%s”, not “%s”. "
                        "Import it into a new project"),
                     kind, schema->key);
    if (!tiled_map_choose_size (map, settings, error))
        return FALSE;
    grid.written = import->project->schema;
    if ((*settings && !read_settings (&grid, settings, error)) ||
        (schema_is_free (schema) && !grid_choose_shape (&grid, error)) ||
        (grid.theirs && !adopt_settings (&grid, pictured, error)))
        return FALSE;
    schema = import->project->schema;
    grid.game = game_of (schema);
    grid.free_kind = walkability_find_kind (grid.game->walkability, FALSE);
    grid.wall_kind = walkability_find_kind (grid.game->walkability, TRUE);
    import->has_foreign_map |= !*kind;
    if (*kind || schema_is_free (schema))
        grid_set_things_aside (&grid);
    json_object_object_del (properties, OUR_TILESET_PROPERTY);
    json_object_object_del (properties, OUR_KIND_PROPERTY);
    json_object_object_del (properties, OUR_SETTINGS_PROPERTY);
    tiled_note_properties (import, properties);

    grid.tiles = g_malloc0 (grid.n_cells * schema->n_layers);
    grid.filled = g_malloc0 (grid.n_cells);
    /* The size is judged last, since cropping is no cure for a map whose tiles do not suit. */
    if (!grid_read_scenery (&grid, error) || !plan_cuts (map, schema, &cuts, error))
        return FALSE;
    grid_read_obstacles (&grid);
    grid_read_objects (&grid);
    note_cropped_cells (&grid, &cuts);
    list = list_cuts (&grid, cuts);
    if (!fill_layers (&grid, list, error))
        return FALSE;
    for (guint i = 0; i < list->len; i++)
        if (!add_cut (&grid, &g_array_index (list, Cut, i), &origin, error))
            return FALSE;
    grid_note_unplaced_things (&grid);
    if (grid.theirs)
        adopt_members (&grid, pictured);
    if (grid.theirs && import->is_new)
        painted_art_note_losses (import, grid.theirs, import->project);
    project_use_tileset (import->project, in_use);
    return TRUE;
}
