#include "games/map/map.h"
#include "project/objects.h"

#include <glib/gi18n-lib.h>

guint8
map_class_of_tile (const Definitions *definitions, guint8 tile)
{
    return definitions_get (definitions, MAP_LAYER_TILES, tile)->values[MAP_TILE_PROPERTY_CLASS];
}

gboolean
map_tile_blocks (const Project *project, guint8 tile)
{
    return project->schema->shape->classes[map_class_of_tile (project->definitions, tile)].blocks;
}

gboolean
map_cell_blocks (const Project *project, const Level *level, Cell cell)
{
    const guint8 painted = level_get (level, MAP_LAYER_WALKABILITY, cell);

    return painted ? project->schema->shape->classes[painted - 1].blocks
                   : map_tile_blocks (project, level_get (level, MAP_LAYER_TILES, cell));
}

static const Record *
find_start_object (const Level *level)
{
    for (guint i = 0; i < level->objects->len; i++) {
        const Record *object = level->objects->pdata[i];

        if (name_suggests_start (object->kind->key) || name_suggests_start (object->name))
            return object;
    }
    return NULL;
}

Cell
map_find_start (const Project *project, const Level *level)
{
    const Record *start = find_start_object (level);
    const int middle = (int) level->height / 2;

    if (start)
        return start->cell;
    for (int x = 0; x < (int) level->width; x++) {
        for (int step = 0; step < (int) level->height; step++) {
            const Cell cell = { x, middle + (step % 2 ? -(step + 1) / 2 : step / 2) };

            if (!map_cell_blocks (project, level, cell))
                return cell;
        }
    }
    return (Cell){ 0, middle };
}

GPtrArray *
map_check (const Project *project, const Level *level)
{
    GPtrArray *problems = problems_new ();
    const Record *start = find_start_object (level);

    if (start && map_cell_blocks (project, level, start->cell))
        problems_add (problems, SEVERITY_WARNING, "blocked-start", start->cell,
                      _ ("The start is on a cell that blocks the way"))
            ->record = start->id;
    return problems;
}
