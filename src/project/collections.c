#include "project/collections.h"

#include "project/tilesets.h"

static const Record *
member_at (const Project *project, guint index)
{
    return project->collections->pdata[index];
}

static gboolean
is_name_taken (const Project *project, const RecordKind *kind, const char *name)
{
    for (guint i = 0; *name && i < project->collections->len; i++)
        if (member_at (project, i)->kind == kind &&
            g_str_equal (member_at (project, i)->name, name))
            return TRUE;
    return FALSE;
}

static guint
rank_of (const Project *project, const RecordKind *kind)
{
    guint rank = 0;

    while (project->schema->collections[rank] != kind)
        rank++;
    return rank;
}

/* The collections stay in the schema's order, which is how a saved project is read back. */
void
project_insert_member (Project *project, Record *member)
{
    guint index = project->collections->len;

    while (index > 0 && rank_of (project, member_at (project, index - 1)->kind) >
                            rank_of (project, member->kind))
        index--;
    g_ptr_array_insert (project->collections, (int) index, member);
}

Id
project_add_member (Project *project, const RecordKind *kind, const char *name,
                    const Preset *preset)
{
    Record *member;

    if (project->collections->len >= RECORDS_MAX)
        return NO_ID;
    member = preset ? record_new_from_preset (kind, preset) : record_new (kind);
    record_set_name (member, name);
    for (guint number = 2; is_name_taken (project, kind, member->name); number++) {
        g_autofree char *numbered = g_strdup_printf ("%s %u", name, number);

        record_set_name (member, numbered);
    }
    project_insert_member (project, member);
    if (kind == schema_tileset_kind (project->schema))
        project_add_tileset (project, member->id);
    return member->id;
}

void
project_remove_member (Project *project, Id id)
{
    const guint index = records_find (project->collections, id);

    if (member_at (project, index)->kind == schema_tileset_kind (project->schema)) {
        project_remove_tileset (project, id);
        for (guint i = 0; i < project_n_levels (project); i++)
            if (project_level (project, i)->room.map == id)
                project_edit_level (project, i)->room.map = NO_ID;
    }
    g_ptr_array_remove_index (project->collections, index);
}

void
project_move_member (Project *project, Id id, int step)
{
    GPtrArray *members = project->collections;
    const int from = records_find (members, id);
    Record *moved = members->pdata[from];

    for (int to = from + step; to >= 0 && to < (int) members->len; to += step) {
        if (member_at (project, to)->kind == moved->kind) {
            members->pdata[from] = members->pdata[to];
            members->pdata[to] = moved;
            return;
        }
    }
}
