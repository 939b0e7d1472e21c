/* Reads back the placed objects of a map that we wrote. Each is a rectangle whose type is its
 * kind's key, and whose properties are those that the project file has for it. */
#include "formats/tiled/levels.h"
#include "project/records-json.h"

#include <glib/gi18n-lib.h>

static const RecordKind *
find_kind (Grid *grid, const TiledObject *object)
{
    const Schema *schema = &grid->game->schema;

    if (schema_is_free (schema))
        return grid_find_own_kind (grid, object);
    for (const RecordKind *const *kind = schema->objects; kind && *kind; kind++)
        if (!object->tile.tileset && g_ascii_strcasecmp ((*kind)->key, object->type) == 0)
            return *kind;
    return NULL;
}

/* Which column of levels it is in. */
static int
strip_of (const TiledObject *object, int width)
{
    return object->cells.x < 0 ? -1 : object->cells.x / width;
}

static int
compare_strips (gconstpointer a, gconstpointer b, gpointer width)
{
    return strip_of (a, GPOINTER_TO_INT (width)) - strip_of (b, GPOINTER_TO_INT (width));
}

/* They are sorted so that a level need not search them all, and keep their order within one. */
void
grid_set_things_aside (Grid *grid)
{
    GArray *objects = grid->map->objects;
    guint n_others = 0;

    for (guint i = 0; i < objects->len; i++) {
        const TiledObject object = g_array_index (objects, TiledObject, i);

        if (find_kind (grid, &object))
            g_array_append_val (grid->things, object);
        else
            g_array_index (objects, TiledObject, n_others++) = object;
    }
    g_array_set_size (objects, n_others);
    g_array_sort_with_data (grid->things, compare_strips,
                            GUINT_TO_POINTER (grid->game->schema.width));
}

static void
take_extent (Record *thing, Area cells)
{
    for (guint i = 0; i < thing->kind->n_properties; i++) {
        const PropertyKind *property = &thing->kind->properties[i];
        const guint length = property->extent == EXTENT_WIDTH ? cells.width : cells.height;

        if (property->extent != EXTENT_NONE)
            thing->values[i].number = CLAMP (length, property->least, property->most);
    }
}

static gboolean
read_thing (Grid *grid, const TiledObject *object, Level *level, Area area, GError **error)
{
    g_autoptr (json_object) members = tree_dup_properties (object->tree);
    Record *thing = record_new (find_kind (grid, object));

    g_ptr_array_add (level->objects, thing);
    record_set_name (thing, object->name);
    thing->cell = (Cell){ object->cells.x - area.x, object->cells.y - area.y };
    if (schema_is_free (level->schema)) {
        grid_read_own_values (grid, object, thing);
        take_extent (thing, object->cells);
        return TRUE;
    }
    /* For one that was drawn in Tiled. Any clash is settled as the levels join the project. */
    thing->id = id_derive (g_str_hash (object->type), (guint32) tree_number (object->tree, "id"));
    if (!json_take_id (members, "id", &thing->id, error) ||
        !record_read_values (thing, members, error)) {
        g_prefix_error (error, _ ("The object “%s”: "), tiled_object_title (object));
        return FALSE;
    }
    take_extent (thing, object->cells);
    tiled_note_properties (grid->import, members);
    return TRUE;
}

/* The index of the first thing in column @x, where a strip begins, or to its right. */
static guint
find_column (const GArray *things, int x)
{
    guint low = 0, high = things->len;

    while (low < high) {
        const guint middle = low + (high - low) / 2;

        if (g_array_index (things, TiledObject, middle).cells.x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

gboolean
grid_place_things (Grid *grid, Level *level, Area area, GError **error)
{
    const guint end = find_column (grid->things, area.x + area.width);

    for (guint i = find_column (grid->things, area.x); i < end && level->objects->len < RECORDS_MAX;
         i++) {
        TiledObject *object = &g_array_index (grid->things, TiledObject, i);

        if (!object->tree || !area_contains (area, (Cell){ object->cells.x, object->cells.y }))
            continue;
        if (!read_thing (grid, object, level, area, error))
            return FALSE;
        object->tree = NULL;
    }
    return TRUE;
}

void
grid_note_unplaced_things (Grid *grid)
{
    for (guint i = 0; i < grid->things->len; i++)
        if (g_array_index (grid->things, TiledObject, i).tree)
            import_note (grid->import,
                         _ ("No level has a place for the object “%s”, which is dropped"),
                         tiled_object_title (&g_array_index (grid->things, TiledObject, i)));
}
