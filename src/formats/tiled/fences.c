/* Guesses the walls of a map that marks none, from what runs round the outside of it. */
#include "formats/tiled/levels.h"
#include "project/rooms.h"

#define SEA_SAMPLES 4    /* each way */
#define SEA_BLUENESS 40  /* how much more blue than red it has, out of 255 */
#define SEA_SHARE 0.9    /* of the map's edge */
#define FENCE_SHARE 0.25 /* of the map's edge, for one tile */
#define OUTLINE_SHARE 0.75

/* Counts where the cells of one Look lie. */
typedef struct {
    guint on_edge;    /* of the map */
    guint on_outline; /* of what is painted: on that edge, or beside an empty cell */
    gboolean is_wall;
} Spread;

static gboolean
is_empty_at (const Grid *grid, Cell cell)
{
    return grid->cell_looks[(gsize) cell.y * grid->map->width + cell.x] == 0;
}

/* Returns the sums over all the looks. */
static Spread
measure_spreads (const Grid *grid, Spread *spreads)
{
    const Area bounds = tiled_map_bounds (grid->map);
    Spread all = { 0 };

    for (int i = 0; i < (int) grid->n_cells; i++) {
        const Cell cell = area_cell (bounds, i);
        gboolean is_edge = FALSE, is_outline = FALSE;

        for (Side side = 0; side < N_SIDES; side++) {
            is_edge |= !area_contains (bounds, cell_beside (cell, side));
            is_outline |= is_edge || is_empty_at (grid, cell_beside (cell, side));
        }
        is_outline &= !is_empty_at (grid, cell);
        spreads[grid->cell_looks[i]].on_edge += is_edge;
        spreads[grid->cell_looks[i]].on_outline += is_outline;
        all.on_edge += is_edge;
        all.on_outline += is_outline;
    }
    return all;
}

static const Look *
look_numbered (const Grid *grid, guint index)
{
    return grid->looks->pdata[index];
}

/* A wall is a tile that covers much of the map's edge, and is far rarer inside. */
static void
find_plain_fences (const Grid *grid, Spread *spreads, Spread all)
{
    const double n_inner = (double) grid->n_cells - all.on_edge;

    for (guint i = 0; i < grid->looks->len && n_inner > 0; i++) {
        const double edge_share = (double) spreads[i].on_edge / all.on_edge;
        const double inner_share =
            ((double) look_numbered (grid, i)->count - spreads[i].on_edge) / n_inner;

        spreads[i].is_wall |= edge_share >= FENCE_SHARE && edge_share > 2 * inner_share;
    }
}

static gboolean
keeps_to_outline (const Grid *grid, const Spread *spreads, guint index)
{
    return 2 * spreads[index].on_outline > look_numbered (grid, index)->count;
}

/* Walls that have different tiles for each side and corner, round a floor of other tiles. */
static void
find_outline (const Grid *grid, Spread *spreads, Spread all)
{
    gsize n_fenced = 0, n_floor = 0;

    for (guint i = 1; i < grid->looks->len; i++) {
        if (keeps_to_outline (grid, spreads, i))
            n_fenced += spreads[i].on_outline;
        else
            n_floor += look_numbered (grid, i)->count;
    }
    if ((double) n_fenced < OUTLINE_SHARE * all.on_outline || n_floor < n_fenced)
        return;
    for (guint i = 1; i < grid->looks->len; i++)
        spreads[i].is_wall |= keeps_to_outline (grid, spreads, i);
}

static gboolean
looks_like_water (const Look *look)
{
    int n_blue = 0;

    for (int i = 0; look->picture.surface && i < SEA_SAMPLES * SEA_SAMPLES; i++) {
        const guint32 pixel = cutout_sample (&look->picture, i % SEA_SAMPLES, i / SEA_SAMPLES,
                                             SEA_SAMPLES, SEA_SAMPLES);
        const guint red = pixel >> 16 & 0xFF, green = pixel >> 8 & 0xFF, blue = pixel & 0xFF;

        n_blue += blue > green && blue >= red + SEA_BLUENESS;
    }
    return 4 * n_blue >= 3 * SEA_SAMPLES * SEA_SAMPLES;
}

/* Blue tiles all round an island. */
static void
find_sea (const Grid *grid, Spread *spreads, Spread all)
{
    g_autofree guint8 *is_water = g_malloc0 (grid->looks->len);
    gsize n_on_edge = 0, n_land = 0;

    for (guint i = 1; i < grid->looks->len; i++) {
        is_water[i] = looks_like_water (look_numbered (grid, i));
        n_on_edge += is_water[i] ? spreads[i].on_edge : 0;
        n_land += is_water[i] ? 0 : look_numbered (grid, i)->count;
    }
    if ((double) n_on_edge < SEA_SHARE * all.on_edge || n_land < grid->n_cells / 8)
        return;
    for (guint i = 1; i < grid->looks->len; i++)
        spreads[i].is_wall |= is_water[i];
}

gboolean
grid_guess_fences (Grid *grid)
{
    g_autofree Spread *spreads = g_new0 (Spread, grid->looks->len);
    const Spread all = measure_spreads (grid, spreads);
    gboolean found = FALSE;

    find_plain_fences (grid, spreads, all);
    find_outline (grid, spreads, all);
    find_sea (grid, spreads, all);
    for (gsize i = 0; i < grid->n_cells; i++) {
        if (spreads[grid->cell_looks[i]].is_wall && !grid_look_at (grid, i)->keeps_meaning) {
            grid->walks[i] = WALK_WALL;
            found = TRUE;
        }
    }
    return found;
}
