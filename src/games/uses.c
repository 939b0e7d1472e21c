#include "games/uses.h"

#include "games/problem.h"
#include "project/area.h"
#include "project/references.h"
#include "project/tilesets.h"

int
use_compare (gconstpointer a, gconstpointer b)
{
    const Use *first = a, *second = b;

    if (first->level != second->level)
        return first->level - second->level;
    if (first->cell.y != second->cell.y)
        return first->cell.y - second->cell.y;
    if (first->cell.x != second->cell.x)
        return first->cell.x - second->cell.x;
    return (first->record > second->record) - (first->record < second->record);
}

static void
add_use (GArray *uses, int level, Cell cell, Id record)
{
    const Use use = { level, level == NO_LEVEL ? NO_CELL : cell, record };

    g_array_append_val (uses, use);
}

static void
find_references (const Project *project, Id id, GArray *uses)
{
    g_autoptr (GArray) references = project_list_uses (project, id);
    const Record *last = NULL; /* which may refer to it twice */

    for (guint i = 0; i < references->len; i++) {
        const RecordUse *use = &g_array_index (references, RecordUse, i);

        if (use->record != last)
            add_use (uses, use->level, use->record->cell, use->record->id);
        last = use->record;
    }
    for (guint i = 0; i < project_n_levels (project); i++)
        if (project_level (project, i)->room.map == id)
            add_use (uses, (int) i, NO_CELL, NO_ID);
}

static gboolean
record_names_tile (const Record *record, TileId id)
{
    for (guint i = 0; i < record->kind->n_properties; i++) {
        const TileId *first = record->kind->properties[i].first_tile;

        if (first && first->layer == id.layer && record_needs_property (record, i) &&
            first->tile + record_value (record, i) == id.tile)
            return TRUE;
    }
    return FALSE;
}

static void
find_in_level (const Project *project, guint index, const Sought *sought, GArray *uses)
{
    const Level *level = project_level (project, index);
    const Area bounds = level_bounds (level);

    if (!sought->kind && sought->tile.layer == 0 &&
        project_find_tileset (project, level->room.map) != sought->tileset)
        return;
    for (guint i = 0; i < level->objects->len; i++) {
        const Record *object = level->objects->pdata[i];

        if (sought->kind ? object->kind == sought->kind : record_names_tile (object, sought->tile))
            add_use (uses, (int) index, object->cell, object->id);
    }
    for (int i = 0; !sought->kind && i < area_n_cells (bounds); i++)
        if (level_get (level, sought->tile.layer, area_cell (bounds, i)) == sought->tile.tile)
            add_use (uses, (int) index, area_cell (bounds, i), NO_ID);
}

GArray *
project_find_uses (const Project *project, const Sought *sought)
{
    GArray *uses = g_array_new (FALSE, FALSE, sizeof (Use));

    if (sought->record != NO_ID)
        find_references (project, sought->record, uses);
    else
        for (guint i = 0; i < project_n_levels (project); i++)
            find_in_level (project, i, sought, uses);
    g_array_sort (uses, use_compare);
    return uses;
}

guint
uses_step (const GArray *uses, const Use *from, int step)
{
    for (guint i = 0; i < uses->len; i++) {
        const guint index = step > 0 ? i : uses->len - 1 - i;

        if (use_compare (&g_array_index (uses, Use, index), from) * step > 0)
            return index;
    }
    return step > 0 ? 0 : uses->len - 1;
}
