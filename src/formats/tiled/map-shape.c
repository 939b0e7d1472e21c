/* Chooses the shape of a project of the kind `map` to suit a Tiled map. */
#include "formats/import-shape.h"
#include "formats/tiled/levels.h"

#include <glib/gi18n-lib.h>

static guint
count_level_marks (const TiledMap *map)
{
    guint count = 0;

    for (guint i = 0; i < map->objects->len; i++)
        count += g_str_equal (g_array_index (map->objects, TiledObject, i).type, OUR_LEVEL_TYPE);
    return count;
}

/* In a file of numbers, a walkability layer with no gaps may number more classes than two. */
static void
add_numbered_classes (const TiledMap *map, Shape *shape)
{
    for (guint n = 0; !map->tree && n < map->layers->len; n++) {
        const TiledLayer *layer = &g_array_index (map->layers, TiledLayer, n);
        guint32 highest = 0;

        for (int i = 0; layer->style.is_walkability && i < map->width * map->height; i++)
            highest = MAX (highest, layer->gids[i] - 1);
        while (highest < SHAPE_MOST_CLASSES && shape->n_classes <= highest) {
            g_autofree char *name = g_strdup_printf (_ ("Class %u"), shape->n_classes);

            shape_add_class (shape, name, FALSE);
        }
    }
}

/* A map that we wrote keeps its grid, unless its one level has been resized in Tiled. */
static void
take_written_shape (Grid *grid, Shape *shape)
{
    Import *import = grid->import;
    const Shape *written = grid->theirs->schema->shape;
    const gboolean is_one_level = count_level_marks (grid->map) <= 1;

    if (import->is_new && !import->has_grid) {
        const Area size = { 0, 0, (int) shape->width, (int) shape->height };

        *shape = *written;
        shape->width = size.width;
        shape->height = size.height;
        import->has_whole_shape = !import->paths || !import->paths[1];
        if (!import->has_whole_shape || grid->map->tilesets->len > 1)
            shape->n_tiles = SHAPE_MOST_TILES;
        import->has_whole_shape &= shape->n_tiles == written->n_tiles;
    }
    for (guint i = 0; i < written->n_types && shape->n_types < SHAPE_MOST_TYPES; i++)
        if (shape_find_type (shape, written->types[i].name) < 0)
            shape->types[shape->n_types++] = written->types[i];
    while (shape->n_classes < written->n_classes)
        shape_add_class (shape, written->classes[shape->n_classes].name,
                         written->classes[shape->n_classes].blocks);
    import_fit_grid (import, shape, is_one_level ? (guint) grid->map->width : written->width,
                     is_one_level ? (guint) grid->map->height : written->height);
}

gboolean
grid_choose_shape (Grid *grid, GError **error)
{
    Import *import = grid->import;
    const TiledMap *map = grid->map;
    g_autofree Shape *shape = schema_dup_shape (import->project->schema);

    if (grid->theirs) {
        take_written_shape (grid, shape);
    } else {
        if (import->is_new && !import->has_grid)
            import_fit_tiles (shape, map->cell_width, map->cell_height);
        import_fit_grid (import, shape, map->width, map->height);
        add_numbered_classes (map, shape);
    }
    grid_add_types (grid, shape);
    return import_take_shape (import, shape, error);
}
