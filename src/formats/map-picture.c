#include "formats/map-picture.h"

#include "formats/importer.h"
#include "formats/tiled/levels.h"
#include "project/shape.h"

#include <glib/gi18n-lib.h>

#define PIXELS_PER_BYTE 4
#define MOST_COUNTED (8 * SHAPE_MOST_TILES) /* different tiles, before a size is given up */
#define ANY_SIZE_PENALTY ((guint64) 1 << 40)

static guint
hash_cell (cairo_surface_t *surface, Area cell)
{
    guint hash = 0;

    for (int y = cell.y; y < cell.y + cell.height; y++) {
        const guint32 *row = surface_row (surface, y);

        for (int x = cell.x; x < cell.x + cell.width; x++)
            hash = (hash ^ row[x] ^ hash >> 15) * 0x9E3779B1U + 1;
    }
    return hash;
}

/* The picture's whole cells, inside @margin. */
static Area
find_cells (cairo_surface_t *surface, Area cell, int margin)
{
    const Area whole = cutout_of_surface (surface).area;

    return (Area){ 0, 0, MAX (whole.width - margin, 0) / cell.width,
                   MAX (whole.height - margin, 0) / cell.height };
}

static guint
count_different (cairo_surface_t *surface, Area cell, int margin)
{
    const Area cells = find_cells (surface, cell, margin);
    g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

    for (int i = 0; i < area_n_cells (cells) && g_hash_table_size (seen) < MOST_COUNTED; i++) {
        cell.x = margin + area_cell (cells, i).x * cell.width;
        cell.y = margin + area_cell (cells, i).y * cell.height;
        g_hash_table_add (seen, GUINT_TO_POINTER (hash_cell (surface, cell)));
    }
    return g_hash_table_size (seen);
}

/* The size with which the tiles and the map together take the fewest bytes. Sizes that leave pixels
 * over, or need too many tiles, come last. */
static Area
find_cell_size (cairo_surface_t *surface, int margin)
{
    static const guint8 sizes[][2] = { { 8, 8 },   { 16, 16 }, { 8, 16 },  { 16, 8 },
                                       { 10, 10 }, { 12, 12 }, { 20, 20 }, { 24, 24 },
                                       { 32, 32 }, { 48, 48 }, { 64, 64 } };
    const Area whole = cutout_of_surface (surface).area;
    guint64 least = G_MAXUINT64;
    Area best = NO_AREA;

    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
        const Area cell = { 0, 0, sizes[i][0], sizes[i][1] };
        const guint64 n_tiles = count_different (surface, cell, margin);
        const gboolean is_exact =
            (whole.width - margin) % cell.width == 0 && (whole.height - margin) % cell.height == 0;
        const guint64 cost = n_tiles * area_n_cells (cell) / PIXELS_PER_BYTE +
                             area_n_cells (find_cells (surface, cell, margin)) +
                             (!is_exact + 2 * (n_tiles > SHAPE_MOST_TILES)) * ANY_SIZE_PENALTY;

        if (n_tiles > 0 && cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

/* Without other files to bring levels, a new map takes any picture. One that is added to takes only
 * a picture in which most tiles repeat. */
gboolean
map_picture_suits (const Import *import, cairo_surface_t *surface, Area *cell)
{
    const ImportOptions *options = import->options;
    const int margin = (int) options->margin;
    guint n_cells;

    if (!schema_is_free (import->project->schema) || options->spacing > 0 ||
        (import->paths && !import_paths_are_art (import->paths)))
        return FALSE;
    *cell = options->tile_width
                ? (Area){ 0, 0, (int) options->tile_width, (int) options->tile_height }
                : find_cell_size (surface, margin);
    if (area_n_cells (*cell) == 0 ||
        !(n_cells = area_n_cells (find_cells (surface, *cell, margin))))
        return FALSE;
    return import->is_new ||
           (options->take_art && 4 * count_different (surface, *cell, margin) <= n_cells);
}

gboolean
map_picture_read (Import *import, cairo_surface_t *surface, Area cell, GError **error)
{
    const int margin = (int) import->options->margin;
    const Area cells = find_cells (surface, cell, margin), whole = cutout_of_surface (surface).area;
    g_autoptr (TiledMap) map = tiled_map_new (import);
    const TiledImageLayer layer = { .style = { -margin, -margin, 1, NO_TINT, TRUE },
                                    .picture = cutout_of_surface (surface) };

    map->width = cells.width;
    map->height = cells.height;
    map->cell_width = cell.width;
    map->cell_height = cell.height;
    g_array_append_val (map->images, layer);
    import_note (import, _ ("The picture is cut into %d by %d parts of %d by %d pixels"),
                 cells.width, cells.height, cell.width, cell.height);
    if (whole.width > 2 * margin + cells.width * cell.width ||
        whole.height > 2 * margin + cells.height * cell.height)
        import_note (import, _ ("The pixels left over at its right and bottom edges are dropped"));
    return tiled_map_add_levels (map, error);
}
