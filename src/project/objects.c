#include "project/objects.h"

#include "project/references.h"

Area
object_area (const Record *object)
{
    Area area = area_between (object->cell, object->cell);

    for (guint i = 0; i < object->kind->n_properties; i++) {
        if (object->kind->properties[i].extent == EXTENT_WIDTH)
            area.width = (int) record_value (object, i);
        else if (object->kind->properties[i].extent == EXTENT_HEIGHT)
            area.height = (int) record_value (object, i);
    }
    return area;
}

GPtrArray *
level_list_objects_at (const Level *level, Cell cell)
{
    GPtrArray *objects = g_ptr_array_new ();
    int n_on_cell = 0;

    for (guint i = 0; i < level->objects->len; i++) {
        Record *object = level->objects->pdata[i];

        if (cell_equal (object->cell, cell))
            g_ptr_array_insert (objects, n_on_cell++, object);
        else if (area_contains (object_area (object), cell))
            g_ptr_array_add (objects, object);
    }
    return objects;
}

gboolean
level_has_space (const Level *level, const RecordKind *kind, Cell cell, Id moving)
{
    for (guint i = 0; !kind->shares_cell && i < level->objects->len; i++) {
        const Record *other = level->objects->pdata[i];

        if (other->id != moving && !other->kind->shares_cell && cell_equal (other->cell, cell))
            return FALSE;
    }
    return level_contains (level, cell);
}

/* Of cells that are equally near, it prefers the one furthest right. */
static gboolean
find_space (const Level *level, const RecordKind *kind, Cell wanted, Cell *found)
{
    int least = G_MAXINT;

    for (int i = 0; i < (int) level_area (level); i++) {
        const Cell cell = area_cell (level_bounds (level), i);
        const int distance = cell_distance (cell, wanted);

        if ((distance < least || (distance == least && cell.x > found->x)) &&
            level_has_space (level, kind, cell, NO_ID)) {
            least = distance;
            *found = cell;
        }
    }
    return least < G_MAXINT;
}

Record *
project_place_object (Project *project, guint level, const Record *model, Cell cell)
{
    const int mutual = record_kind_find_mutual (model->kind);
    Record *object;

    if (project_level (project, level)->objects->len >= RECORDS_MAX ||
        !find_space (project_level (project, level), model->kind, cell, &cell))
        return NULL;
    object = record_copy (model);
    object->cell = cell;
    if (project_find_record (project, model->id, NULL)) {
        object->id = id_new_random ();
        if (mutual >= 0)
            object->values[mutual].number = NO_ID;
    }
    g_ptr_array_add (project_edit_level (project, level)->objects, object);
    return object;
}

void
project_remove_object (Project *project, Id id)
{
    GPtrArray *objects;
    int level;

    project_find_record (project, id, &level);
    objects = project_edit_level (project, level)->objects;
    g_ptr_array_remove_index (objects, records_find (objects, id));
}

int
level_find_twin (const Level *level, Id id, int step)
{
    const int index = records_find (level->objects, id);
    const Record *object = level->objects->pdata[index];

    for (int i = index + step; i >= 0 && i < (int) level->objects->len; i += step) {
        const Record *other = level->objects->pdata[i];

        if (other->kind == object->kind && cell_equal (other->cell, object->cell))
            return i;
    }
    return -1;
}

void
project_reorder_object (Project *project, Id id, int step)
{
    int level_index, index, twin;
    Level *level;
    gpointer object;

    project_find_record (project, id, &level_index);
    level = project_edit_level (project, level_index);
    index = records_find (level->objects, id);
    twin = level_find_twin (level, id, step);
    object = level->objects->pdata[index];
    level->objects->pdata[index] = level->objects->pdata[twin];
    level->objects->pdata[twin] = object;
}

void
level_rearrange_objects (Level *level, Axes flip, Cell shift)
{
    const Area bounds = level_bounds (level);

    for (guint i = 0; i < level->objects->len; i++) {
        Record *object = records_edit (level->objects, i);
        const Area covered = area_intersect (object_area (object), bounds);
        const Cell far = area_mirror (covered, object->cell, AXIS_BOTH);
        const Area flipped = area_between (area_mirror (bounds, object->cell, flip),
                                           area_mirror (bounds, far, flip));

        object->cell = (Cell){ (flipped.x + shift.x + bounds.width) % bounds.width,
                               (flipped.y + shift.y + bounds.height) % bounds.height };
    }
}

gboolean
name_suggests_start (const char *name)
{
    static const char *const names[] = { "player",    "playerone",   "hero",        "spawn",
                                         "start",     "playerspawn", "playerstart", "herospawn",
                                         "herostart", "spawnplayer", "mainplayer",  NULL };
    static const char *const endings[] = { "", "1", "point", "pos", "position", "location", NULL };
    char plain[32] = { 0 };

    for (guint length = 0; *name && length < sizeof plain - 1; name++)
        if (g_ascii_isalnum (*name) || *name & 0x80)
            plain[length++] = g_ascii_tolower (*name);
    for (const char *const *start = names; *start; start++)
        if (g_str_has_prefix (plain, *start) && g_strv_contains (endings, plain + strlen (*start)))
            return TRUE;
    return FALSE;
}
