#include "project/records.h"

#include "project/project.h"

static gsize
record_size (const RecordKind *kind)
{
    return sizeof (Record) + kind->n_properties * sizeof (Value);
}

Record *
record_new (const RecordKind *kind)
{
    Record *record = g_atomic_rc_box_alloc0 (record_size (kind));

    *record = (Record){ kind, id_new_random (), g_strdup ("") };
    for (guint i = 0; i < kind->n_properties; i++)
        record->values[i] =
            (Value){ kind->properties[i].least,
                     kind->properties[i].type == PROPERTY_TEXT ? g_strdup ("") : NULL };
    return record;
}

static void
record_clear (gpointer data)
{
    Record *record = data;

    g_free (record->name);
    for (guint i = 0; i < record->kind->n_properties; i++)
        g_free (record->values[i].text);
}

void
record_unref (Record *record)
{
    g_atomic_rc_box_release_full (record, record_clear);
}

GPtrArray *
records_new (void)
{
    return g_ptr_array_new_with_free_func ((GDestroyNotify) record_unref);
}

GPtrArray *
records_copy (const GPtrArray *records)
{
    GPtrArray *copy = records_new ();

    for (guint i = 0; i < records->len; i++)
        g_ptr_array_add (copy, g_atomic_rc_box_acquire (records->pdata[i]));
    return copy;
}

static gboolean
record_equal (const Record *a, const Record *b)
{
    gboolean is_equal = a->kind == b->kind && a->id == b->id && g_str_equal (a->name, b->name) &&
                        a->cell.x == b->cell.x && a->cell.y == b->cell.y;

    for (guint i = 0; is_equal && i < a->kind->n_properties; i++)
        is_equal = a->values[i].number == b->values[i].number &&
                   g_strcmp0 (a->values[i].text, b->values[i].text) == 0;
    return is_equal;
}

gboolean
records_equal (const GPtrArray *a, const GPtrArray *b)
{
    gboolean is_equal = a->len == b->len;

    for (guint i = 0; is_equal && i < a->len; i++)
        is_equal = record_equal (a->pdata[i], b->pdata[i]);
    return is_equal;
}

Record *
records_edit (GPtrArray *records, guint index)
{
    g_autoptr (Record) shared = records->pdata[index];
    Record *copy = g_atomic_rc_box_dup (record_size (shared->kind), shared);

    copy->name = g_strdup (shared->name);
    for (guint i = 0; i < copy->kind->n_properties; i++)
        copy->values[i].text = g_strdup (shared->values[i].text);
    return records->pdata[index] = copy;
}

static void
index_records (GHashTable *index, const GPtrArray *records)
{
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];

        g_hash_table_insert (index, GUINT_TO_POINTER (record->id), (gpointer) record->kind);
    }
}

void
records_renew_ids (GPtrArray *records, Id seed)
{
    g_autoptr (GHashTable) old_ids = g_hash_table_new (NULL, NULL);

    index_records (old_ids, records);
    for (guint i = 0; i < records->len; i++) {
        Record *record = records_edit (records, i);

        record->id = id_derive (seed, record->id);
        for (guint p = 0; p < record->kind->n_properties; p++)
            if (record->kind->properties[p].type == PROPERTY_REFERENCE &&
                g_hash_table_contains (old_ids, GUINT_TO_POINTER (record->values[p].number)))
                record->values[p].number = id_derive (seed, record->values[p].number);
    }
}

GHashTable *
project_index_ids (const Project *project)
{
    GHashTable *index = g_hash_table_new (NULL, NULL);

    index_records (index, project->collections);
    for (guint i = 0; i < project_n_levels (project); i++) {
        g_hash_table_insert (index, GUINT_TO_POINTER (project_level (project, i)->id), NULL);
        index_records (index, project_level (project, i)->objects);
    }
    return index;
}

const PropertyKind *
record_find_broken_reference (const Record *record, GHashTable *index)
{
    for (guint i = 0; i < record->kind->n_properties; i++) {
        const PropertyKind *property = &record->kind->properties[i];
        const Id id = record->values[i].number;
        gpointer kind;

        if (property->type == PROPERTY_REFERENCE && id != NO_ID &&
            !(g_hash_table_lookup_extended (index, GUINT_TO_POINTER (id), NULL, &kind) &&
              kind == property->refers_to))
            return property;
    }
    return NULL;
}
