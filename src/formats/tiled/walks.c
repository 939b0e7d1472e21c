/* Decides the walkability of the cells that a map says nothing about, and writes it all into the
 * tiles' definitions and the painted layer. */
#include "formats/tile-usage.h"
#include "formats/tiled/levels.h"

#include <glib/gi18n-lib.h>

#define DOOR_DEPTH 2         /* how far into a room its doors may be set */
#define FEWEST_TWIN_CELLS 24 /* to be worth a spare tile, rather than be painted */

static int
distance_to_edge (Area area, Cell cell)
{
    return MIN (MIN (cell.x, area.width - 1 - cell.x), MIN (cell.y, area.height - 1 - cell.y));
}

/* Bare numbers may be the game's own, as in our CSV export. They are not if that would put doors in
 * the middle of the rooms, or leave hardly any floor there. */
static gboolean
ids_make_sense (const Grid *grid)
{
    const Area room = { 0, 0, (int) grid->game->schema.width, (int) grid->game->schema.height };
    gsize n_inner = 0, counts[MOST_WALK_KINDS] = { 0 };

    for (int i = 0; i < (int) grid->n_cells; i++) {
        const Cell cell = area_cell (tiled_map_bounds (grid->map), i);
        const Look *look = grid_look_at (grid, i);

        if (look->count == 0 || !grid_look_is_its_tile (grid, look) ||
            distance_to_edge (room, (Cell){ cell.x % room.width, cell.y % room.height }) <
                DOOR_DEPTH)
            continue;
        counts[grid->game->walkability->of_tile (grid->import->project->definitions,
                                                 look->tile.id)]++;
        n_inner++;
    }
    return counts[WALK_DOOR] <= n_inner / 100 && counts[grid->free_kind] >= n_inner / 4;
}

static void
settle_unknown_cells (Grid *grid)
{
    gboolean any_settled = FALSE, has_fence = FALSE;
    const gboolean says_nothing =
        !grid->has_walk_layer && !memchr (grid->walks, grid->wall_kind, grid->n_cells);

    if (says_nothing && grid->game->schema.rooms)
        has_fence = grid_guess_fences (grid);
    for (gsize i = 0; i < grid->n_cells; i++) {
        Look *look = grid_look_at (grid, i);

        if (grid->walks[i] == WALK_UNKNOWN && (grid->has_walk_layer || !look->keeps_meaning)) {
            grid->walks[i] = grid->free_kind;
            any_settled |= look->tile.tileset || look->picture.surface;
        }
        look->n_walls += grid->walks[i] == grid->wall_kind && grid->is_kept[i];
    }
    if (says_nothing && any_settled && has_fence)
        import_note (grid->import, _ ("The map has no collision layer, so only the tiles that "
                                      "fence it in become walls. Check each tile’s definition"));
    else if (says_nothing && any_settled)
        import_note (grid->import, _ ("The map has no collision layer, so nothing blocks the way. "
                                      "Check each tile’s definition"));
}

/* Returns its index. */
static guint
add_wall_twin (Grid *grid, const Look *look, guint count)
{
    Look *twin = g_memdup2 (look, sizeof *look);

    cairo_surface_reference (twin->picture.surface);
    twin->checksum = g_strdup (look->checksum);
    twin->count = twin->n_walls = count;
    twin->is_wall_twin = TRUE;
    g_ptr_array_add (grid->looks, twin);
    return grid->looks->len - 1;
}

/* Painted walkability takes memory on the machines. So a look that is a wall only in some cells is
 * split in two, if there are spare tiles or the looks must share tiles anyway. */
static void
split_looks (Grid *grid)
{
    const guint n_looks = grid->looks->len;
    g_autofree guint *twins = g_new0 (guint, n_looks);
    int n_spare = (int) grid->game->schema.layers[0].n_tiles - 1;

    for (guint i = 0; i < n_looks; i++)
        n_spare -= ((Look *) grid->looks->pdata[i])->count > 0;
    for (guint i = 0; i < n_looks; i++) {
        Look *look = grid->looks->pdata[i];
        const guint fewest = MIN (look->n_walls, look->count - look->n_walls);

        if (n_spare < -1 ? fewest == 0 || !grid_draws_look (grid, look)
                         : fewest < FEWEST_TWIN_CELLS || n_spare <= 0)
            continue;
        twins[i] = add_wall_twin (grid, look, look->n_walls);
        look->count -= look->n_walls;
        look->n_walls = 0;
        n_spare--;
    }
    for (gsize i = 0; i < grid->n_cells; i++)
        if (grid->walks[i] == grid->wall_kind && twins[grid->cell_looks[i]])
            grid->cell_looks[i] = twins[grid->cell_looks[i]];
    grid->padding = twins[0] ? grid->looks->pdata[twins[0]] : NULL;
}

static void
choose_padding (Grid *grid)
{
    Look *empty = grid->looks->pdata[0];

    if (!grid->game->schema.rooms || (!grid->padding && look_is_wall (empty))) {
        grid->padding = empty;
    } else if (!grid->padding) {
        const guint twin = add_wall_twin (grid, empty, 0);

        grid->padding = grid->looks->pdata[twin];
    }
    grid->padding->count += grid->n_padding;
    grid->padding->n_walls += grid->game->schema.rooms ? grid->n_padding : 0;
}

void
grid_settle_walks (Grid *grid)
{
    const gboolean is_free = schema_is_free (&grid->game->schema);
    gboolean ids_count;

    if (!grid->walks)
        return;
    ids_count =
        grid->keeps_ids && (!grid_takes_art (grid) || grid->map->has_our_numbers ||
                            (!grid->game->schema.rooms && !is_free) || ids_make_sense (grid));
    for (guint i = 0; i < grid->looks->len; i++) {
        Look *look = grid->looks->pdata[i];

        look->keeps_meaning =
            look->is_ours || (ids_count && look->tile.tileset && !grid_draws_look (grid, look));
    }
    settle_unknown_cells (grid);
    if (is_free)
        return;
    if (!grid->keeps_ids)
        split_looks (grid);
    choose_padding (grid);
}

/* A tile that the map has taken over gets the walkability that it most often has. */
static void
define_walks (Grid *grid)
{
    const Walkability *walkability = grid->game->walkability;
    Project *project = grid->import->project;
    g_autoptr (Project) original = project_copy (project);
    guint counts[MOST_TILES][MOST_WALK_KINDS] = { 0 };

    for (gsize i = 0; i < grid->n_cells; i++) {
        const guint8 tile = grid->tiles[i];
        const guint walk = grid->walks[i] == WALK_UNKNOWN
                               ? walkability->of_tile (project->definitions, tile)
                               : grid->walks[i];

        counts[tile][walk] += grid->is_kept[i];
    }
    if (grid->n_padding > 0 && grid->game->schema.rooms)
        counts[grid->padding->number][grid->wall_kind] += grid->n_padding;
    for (guint tile = 0; tile < grid->game->schema.layers[0].n_tiles; tile++) {
        guint usual = walkability->of_tile (project->definitions, tile);

        for (guint kind = 0; kind < walkability->n_kinds; kind++)
            usual = counts[tile][kind] > counts[tile][usual] ? kind : usual;
        if (!grid->is_redefined[tile] || usual == walkability->of_tile (project->definitions, tile))
            continue;
        if (!grid->redrawn[tile])
            grid_borrow_art (grid, original, tile, usual);
        tile_forget_definition (project, tile);
        project_edit_definition (project, 0, tile)->values[walkability->property] = usual;
    }
}

void
grid_paint_walks (Grid *grid)
{
    const Walkability *walkability = grid->game->walkability;
    guint8 *painted = grid->tiles + walkability->layer * grid->n_cells;

    if (!grid->walks)
        return;
    define_walks (grid);
    for (gsize i = 0; i < grid->n_cells; i++)
        if (!painted[i] && grid->walks[i] != WALK_UNKNOWN &&
            grid->walks[i] !=
                walkability->of_tile (grid->import->project->definitions, grid->tiles[i]))
            painted[i] = grid->walks[i] + 1;
}

void
grid_fill_with_padding (const Grid *grid, Level *level)
{
    const Walkability *walkability = grid->game->walkability;

    if (!grid->padding)
        return;
    memset (level->tiles, grid->padding->number, level_area (level));
    if (level->schema->rooms && walkability->of_tile (grid->import->project->definitions,
                                                      grid->padding->number) != grid->wall_kind)
        memset (level->tiles + walkability->layer * level_area (level), grid->wall_kind + 1,
                level_area (level));
}
