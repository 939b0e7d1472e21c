#include "project/records-json.h"

#include "project/definitions-json.h"
#include "project/level-json.h"
#include "project/refusals.h"

static gboolean
read_value (Value *value, const PropertyKind *property, json_object *object, GError **error)
{
    if (property->type == PROPERTY_TEXT)
        return json_take_string (object, property->key, &value->text, error);
    if (property->type == PROPERTY_REFERENCE)
        return json_take_id (object, property->key, &value->number, error);
    return property_read_json (property, &value->number, object, error);
}

gboolean
record_read_values (Record *record, json_object *object, GError **error)
{
    for (guint i = 0; i < record->kind->n_properties; i++)
        if (!read_value (&record->values[i], &record->kind->properties[i], object, error))
            return FALSE;
    return TRUE;
}

/* Appends to @records. A missing id, or one already in @ids, is replaced deterministically. */
static gboolean
read_record (GPtrArray *records, const RecordKind *kind, Cell cell, GHashTable *ids,
             json_object *object, GError **error)
{
    Record *record = record_new (kind);
    const Id seed = g_str_hash (json_object_to_json_string (object));

    g_ptr_array_add (records, record);
    record->id = NO_ID;
    record->cell = cell;
    if (records->len > RECORDS_MAX)
        return refuse_long_list (RECORDS_MAX, error);
    if (!json_expect (object, kind->key, json_type_object, error) ||
        !json_take_id (object, "id", &record->id, error) ||
        !json_take_string (object, "name", &record->name, error))
        return FALSE;
    while (record->id == NO_ID || !g_hash_table_add (ids, GUINT_TO_POINTER (record->id)))
        record->id = id_derive (seed + records->len, record->id);
    return record_read_values (record, object, error) && json_expect_all_taken (object, error);
}

static gboolean
read_object (Level *level, GHashTable *ids, json_object *object, GError **error)
{
    g_autoptr (json_object) type = NULL;
    guint row, column;

    if (!json_expect (object, "placed", json_type_object, error) ||
        !(type = json_take (object, "type", json_type_string, error)) ||
        !level_read_row_number (level, object, &row, error) ||
        !json_expect (json_object_object_get (object, "column"), "column", json_type_int, error) ||
        !json_take_uint (object, "column", 1, level->width, &column, error))
        return FALSE;
    for (const RecordKind *const *kind = level->schema->objects; *kind; kind++)
        if (g_ascii_strcasecmp ((*kind)->key, json_object_get_string (type)) == 0)
            return read_record (level->objects, *kind, (Cell){ (int) column - 1, (int) row - 1 },
                                ids, object, error);
    return refuse_unknown_word (json_object_get_string (type), error);
}

gboolean
level_read_objects (Level *level, json_object *object, GError **error)
{
    g_autoptr (GHashTable) ids = NULL;
    g_autoptr (json_object) list = NULL;

    if (!level->schema->objects || !json_object_object_get_ex (object, "placed", NULL))
        return TRUE;
    ids = g_hash_table_new (NULL, NULL);
    list = json_take (object, "placed", json_type_array, error);
    for (gsize i = 0; list && i < json_object_array_length (list); i++)
        if (!read_object (level, ids, json_object_array_get_idx (list, i), error))
            return FALSE;
    return list != NULL;
}

static gboolean
read_collection (Project *project, const RecordKind *kind, GHashTable *ids, json_object *lists,
                 GError **error)
{
    g_autoptr (json_object) list = json_take (lists, kind->key, json_type_array, error);

    for (gsize i = 0; list && i < json_object_array_length (list); i++)
        if (!read_record (project->collections, kind, (Cell){ 0 }, ids,
                          json_object_array_get_idx (list, i), error))
            return FALSE;
    return list != NULL;
}

gboolean
project_read_collections (Project *project, json_object *root, GError **error)
{
    g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
    g_autoptr (json_object) lists = NULL;

    if (!project->schema->collections || !json_object_object_get_ex (root, "collections", NULL))
        return TRUE;
    if (!(lists = json_take (root, "collections", json_type_object, error)))
        return FALSE;
    for (const RecordKind *const *kind = project->schema->collections; *kind; kind++)
        if (json_object_object_get_ex (lists, (*kind)->key, NULL) &&
            !read_collection (project, *kind, ids, lists, error))
            return FALSE;
    return json_expect_all_taken (lists, error);
}

void
record_write_values (const Record *record, json_object *object)
{
    for (guint i = 0; i < record->kind->n_properties; i++) {
        const PropertyKind *property = &record->kind->properties[i];
        const Value *value = &record->values[i];

        if ((property->is_optional || property->needs.values) &&
            (value->text ? !*value->text : value->number == property_initial_value (property)))
            continue;
        if (property->type == PROPERTY_REFERENCE)
            json_add_id (object, property->key, value->number);
        else
            json_object_object_add (object, property->key,
                                    value->text ? json_object_new_string (value->text)
                                                : property_to_json (property, value->number));
    }
}

/* Adds @record to the list that is the member @key of @holder. @level is NULL for a collection. */
static void
write_record (const Record *record, const Level *level, json_object *holder, const char *key)
{
    json_object *object = json_object_new_object ();

    json_add_id (object, "id", record->id);
    json_object_object_add (object, "name", json_object_new_string (record->name));
    if (level) {
        json_object_object_add (object, "type", json_object_new_string (record->kind->key));
        json_add_id (object, "row", level->row_ids[record->cell.y]);
        json_object_object_add (object, "column", json_object_new_int (record->cell.x + 1));
    }
    record_write_values (record, object);
    if (!json_object_object_get_ex (holder, key, NULL))
        json_object_object_add (holder, key, json_object_new_array ());
    json_object_array_add (json_object_object_get (holder, key), object);
}

void
level_write_objects (const Level *level, json_object *object)
{
    for (guint i = 0; i < level->objects->len; i++)
        write_record (level->objects->pdata[i], level, object, "placed");
}

void
project_write_collections (const Project *project, json_object *root)
{
    json_object *lists;

    if (project->collections->len == 0)
        return;
    lists = json_object_new_object ();
    for (const RecordKind *const *kind = project->schema->collections; *kind; kind++)
        for (guint i = 0; i < project->collections->len; i++)
            if (((const Record *) project->collections->pdata[i])->kind == *kind)
                write_record (project->collections->pdata[i], NULL, lists, (*kind)->key);
    json_lay_out_as_record (lists);
    json_object_object_add (root, "collections", lists);
}
