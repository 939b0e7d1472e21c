#include "project/records.h"

#include <glib/gi18n-lib.h>

const RecordKind any_object = { "object", N_ ("Thing") };

static gsize
record_size (const RecordKind *kind)
{
    return sizeof (Record) + kind->n_properties * sizeof (Value);
}

guint
property_initial_value (const PropertyKind *property)
{
    return MAX (property->least, property->initial);
}

Record *
record_new (const RecordKind *kind)
{
    Record *record = g_atomic_rc_box_alloc0 (record_size (kind));

    *record = (Record){ kind, id_new_random (), g_strdup ("") };
    for (guint i = 0; i < kind->n_properties; i++)
        record->values[i] =
            (Value){ property_initial_value (&kind->properties[i]),
                     kind->properties[i].type == PROPERTY_TEXT ? g_strdup ("") : NULL };
    return record;
}

Record *
record_new_from_preset (const RecordKind *kind, const Preset *preset)
{
    Record *record = record_new (kind);

    for (guint i = 0; i < MIN (kind->n_properties, PRESET_MAX_VALUES); i++)
        record->values[i].number = MAX (preset->values[i], kind->properties[i].least);
    return record;
}

Record *
record_copy (const Record *record)
{
    Record *copy = g_atomic_rc_box_dup (record_size (record->kind), (Record *) record);

    copy->name = g_strdup (record->name);
    for (guint i = 0; i < copy->kind->n_properties; i++)
        copy->values[i].text = g_strdup (record->values[i].text);
    return copy;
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

static void
replace_text (char **text, const char *replacement)
{
    char *copy = g_strdup (replacement);

    g_free (*text);
    *text = copy;
}

void
record_set_name (Record *record, const char *name)
{
    replace_text (&record->name, name);
}

void
record_set_text (Record *record, guint property, const char *text)
{
    replace_text (&record->values[property].text, text);
}

gboolean
record_needs_property (const Record *record, guint property)
{
    const PropertyKind *properties = record->kind->properties;

    for (Dependency needs = properties[property].needs; needs.values;
         needs = properties[needs.property].needs) {
        const Value *other = &record->values[needs.property];
        const guint bit = other->text ? *other->text != '\0' : MIN (other->number, 31);

        if (!(needs.values >> bit & 1))
            return FALSE;
    }
    return TRUE;
}

guint
record_value (const Record *record, guint property)
{
    return record_needs_property (record, property)
               ? record->values[property].number
               : property_initial_value (&record->kind->properties[property]);
}

gboolean
record_has_value (const Record *record, guint property)
{
    const Value *value = &record->values[property];

    if (!record_needs_property (record, property))
        return FALSE;
    return value->text
               ? *value->text != '\0'
               : value->number != property_initial_value (&record->kind->properties[property]);
}

const char *
record_title (const Record *record)
{
    return *record->name ? record->name : _ (record->kind->name);
}

static const char *
own_sheet (const Record *record)
{
    for (guint i = 0; i < record->kind->n_properties; i++)
        if (record->kind->properties[i].is_picture)
            return record->kind->properties[i].choices[record->values[i].number].key;
    return record->kind->sheet;
}

const char *
record_sheet (const Record *record, const Project *project)
{
    const PropertyKind *first = record->kind->properties;
    const Record *shown;

    if (own_sheet (record) || !first || !first->refers_to || !first->refers_to->plural)
        return own_sheet (record);
    shown = project_find_record (project, record->values[0].number, NULL);
    return shown && shown->kind == first->refers_to ? own_sheet (shown) : NULL;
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

    return records->pdata[index] = record_copy (shared);
}

int
records_find (const GPtrArray *records, Id id)
{
    for (guint i = 0; i < records->len; i++)
        if (((const Record *) records->pdata[i])->id == id)
            return (int) i;
    return -1;
}

const Record *
project_find_record (const Project *project, Id id, int *level)
{
    for (int i = NO_LEVEL; id != NO_ID && i < (int) project_n_levels (project); i++) {
        const GPtrArray *records =
            i == NO_LEVEL ? project->collections : project_level (project, i)->objects;
        const int index = records_find (records, id);

        if (level)
            *level = i;
        if (index >= 0)
            return records->pdata[index];
    }
    if (level)
        *level = NO_LEVEL;
    return NULL;
}

Record *
project_edit_record (Project *project, Id id)
{
    GPtrArray *records;
    int level;

    project_find_record (project, id, &level);
    records =
        level == NO_LEVEL ? project->collections : project_edit_level (project, level)->objects;
    return records_edit (records, records_find (records, id));
}

GPtrArray *
project_list_collection (const Project *project, const RecordKind *kind)
{
    GPtrArray *members = g_ptr_array_new ();

    for (guint i = 0; i < project->collections->len; i++)
        if (((const Record *) project->collections->pdata[i])->kind == kind)
            g_ptr_array_add (members, project->collections->pdata[i]);
    return members;
}

gboolean
project_has_objects (const Project *project)
{
    for (guint i = 0; i < project_n_levels (project); i++)
        if (project_level (project, i)->objects->len > 0)
            return TRUE;
    return FALSE;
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
        const Id id = record_value (record, i);
        gpointer kind;

        if (property->type != PROPERTY_REFERENCE || id == NO_ID)
            continue;
        /* Only a collection has a plural. */
        if (!g_hash_table_lookup_extended (index, GUINT_TO_POINTER (id), NULL, &kind) ||
            (property->refers_to == &any_object ? !kind || ((const RecordKind *) kind)->plural
                                                : kind != property->refers_to))
            return property;
    }
    return NULL;
}
