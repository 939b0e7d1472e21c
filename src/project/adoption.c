#include "project/adoption.h"

#include "project/collections.h"
#include "project/tilesets.h"

static const Record *
object_at (const Project *project, guint level, guint index)
{
    return project_level (project, level)->objects->pdata[index];
}

static Record *
edit_object (Project *project, guint level, guint index)
{
    return records_edit (project_edit_level (project, level)->objects, index);
}

/* Returns each object's id in @project, by its id in @source. Of two that shared an id there, the
 * first is the one that references mean. */
static GHashTable *
make_ids_unique (Project *project, const Project *source, guint first)
{
    g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
    GHashTable *new_ids = g_hash_table_new (NULL, NULL);

    for (guint level = 0; level < project_n_levels (project); level++) {
        for (guint i = 0; i < project_level (project, level)->objects->len; i++) {
            Id id = object_at (project, level, i)->id;
            gpointer old;

            while (!g_hash_table_add (taken, GUINT_TO_POINTER (id)) && level >= first)
                id = edit_object (project, level, i)->id =
                    id_derive (id, g_hash_table_size (taken));
            if (level < first)
                continue;
            old = GUINT_TO_POINTER (object_at (source, level - first, i)->id);
            if (!g_hash_table_contains (new_ids, old))
                g_hash_table_insert (new_ids, old, GUINT_TO_POINTER (id));
        }
    }
    return new_ids;
}

void
project_adopt_objects (Project *project, const Project *source)
{
    const guint first = project_n_levels (project) - project_n_levels (source);
    g_autoptr (GHashTable) new_ids = make_ids_unique (project, source, first);

    for (guint level = 0; level < project_n_levels (source); level++) {
        for (guint i = 0; i < project_level (source, level)->objects->len; i++) {
            const Record *original = object_at (source, level, i);

            for (guint p = 0; p < original->kind->n_properties; p++) {
                const Id id = GPOINTER_TO_UINT (
                    g_hash_table_lookup (new_ids, GUINT_TO_POINTER (original->values[p].number)));

                if (original->kind->properties[p].type == PROPERTY_REFERENCE && id != NO_ID)
                    edit_object (project, first + level, i)->values[p].number = id;
            }
        }
    }
}

static void
add_references (GHashTable *wanted, const GPtrArray *records)
{
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];

        for (guint p = 0; p < record->kind->n_properties; p++)
            if (record->kind->properties[p].type == PROPERTY_REFERENCE)
                g_hash_table_add (wanted, GUINT_TO_POINTER (record->values[p].number));
    }
}

static void
adopt_wanted (Project *project, const Project *source, GHashTable *wanted)
{
    for (guint i = 0; i < source->collections->len && project->collections->len < RECORDS_MAX;
         i++) {
        const Record *member = source->collections->pdata[i];

        if (!g_hash_table_contains (wanted, GUINT_TO_POINTER (member->id)) ||
            records_find (project->collections, member->id) >= 0)
            continue;
        project_insert_member (project, record_copy (member));
        if (member->kind == schema_tileset_kind (project->schema))
            project_copy_tileset (project, source, member->id);
    }
}

guint
project_adopt_members (Project *project, const Project *source)
{
    g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
    const guint n_own = project->collections->len;
    guint n_before;

    for (guint i = 0; i < project_n_levels (project); i++) {
        g_hash_table_add (wanted, GUINT_TO_POINTER (project_level (project, i)->room.map));
        add_references (wanted, project_level (project, i)->objects);
    }
    do {
        n_before = project->collections->len;
        add_references (wanted, project->collections);
        adopt_wanted (project, source, wanted);
    } while (project->collections->len > n_before);
    return project->collections->len - n_own;
}

void
project_adopt_looks (Project *project, const Project *source)
{
    g_autoptr (Project) before = project_copy (project);
    g_autoptr (Project) theirs = project_copy_with_tileset (source, NO_ID);
    g_autoptr (GPtrArray) maps =
        project_list_collection (project, schema_tileset_kind (project->schema));

    g_ptr_array_set_size (theirs->shelved_tilesets, 0);
    project_copy_looks (project, theirs);
    for (guint i = 0; i < maps->len; i++) {
        const Id map = ((const Record *) maps->pdata[i])->id;
        const Project *owner = project_find_tileset (source, map) == map ? source : before;

        if (project_find_tileset (owner, map) == map)
            project_copy_tileset (project, owner, map);
    }
}
