#include "project/replace.h"

#include "project/area.h"
#include "project/tilesets.h"

/* Returns the Cells that would be replaced. */
static GArray *
find_cells (Replacement replacement, const Project *project, guint index)
{
    const Level *level = project_level (project, index);
    gboolean once = level->schema->layers[replacement.layer].tiles[replacement.new_tile].unique;
    GArray *cells = g_array_new (FALSE, FALSE, sizeof (Cell));
    Area bounds = level_bounds (level);

    if (replacement.old_tile == replacement.new_tile)
        return cells;
    /* In another map's tileset, the same number is another tile. */
    if (replacement.layer == 0 &&
        project_find_tileset (project, level->room.map) != project->tileset)
        return cells;
    for (int i = 0; i < area_n_cells (bounds) && !(once && cells->len > 0); i++) {
        Cell cell = area_cell (bounds, i);

        if (level_get (level, replacement.layer, cell) == replacement.old_tile)
            g_array_append_val (cells, cell);
    }
    return cells;
}

ReplacementCount
replacement_count (Replacement replacement, const Project *project)
{
    ReplacementCount count = { 0, 0 };

    for (guint i = 0; i < project_n_levels (project); i++) {
        g_autoptr (GArray) cells = find_cells (replacement, project, i);

        count.n_cells += cells->len;
        count.n_levels += cells->len > 0;
    }
    return count;
}

void
replacement_apply (Replacement replacement, Project *project)
{
    for (guint i = 0; i < project_n_levels (project); i++) {
        g_autoptr (GArray) cells = find_cells (replacement, project, i);

        for (guint j = 0; j < cells->len; j++)
            level_place (project_edit_level (project, i), replacement.layer,
                         g_array_index (cells, Cell, j), replacement.new_tile);
    }
}
