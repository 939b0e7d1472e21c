/* Objects that are placed in a level, and the members of a project's named collections. Whatever
 * refers to a record holds its id, so it can be renamed and reordered freely. Records are shared
 * between snapshots, as levels are, so change only one that you made or records_edit() gave you. */
#pragma once

#include "project/project.h"

#define RECORDS_MAX 4096 /* in one level, and in all of a project's collections together */

typedef struct {
    guint number; /* or the index of a choice, or the Id that a reference holds */
    char *text;   /* NULL unless the property is text */
} Value;

typedef struct {
    const RecordKind *kind;
    Id id;
    char *name; /* may be empty */
    Cell cell;  /* of a placed object */
    Value values[];
} Record;

/* What a reference refers to if it may be a placed object of any type. */
extern const RecordKind any_object;

/* With a new id and each property's initial value. */
Record *record_new (const RecordKind *kind);
Record *record_new_from_preset (const RecordKind *kind, const Preset *preset); /* but nameless */
Record *record_copy (const Record *record); /* with the same id */
void record_unref (Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Record, record_unref)

void record_set_name (Record *record, const char *name);
void record_set_text (Record *record, guint property, const char *text);

guint property_initial_value (const PropertyKind *property);

/* Whether the record's other properties make this one matter. If not, it has no effect. */
gboolean record_needs_property (const Record *record, guint property);

/* The number, choice or reference; or its initial value if the record does not need it. */
guint record_value (const Record *record, guint property);

/* Whether the property is needed, and holds other than its initial value. */
gboolean record_has_value (const Record *record, guint property);

/* The record's name or, without one, its type's. */
const char *record_title (const Record *record);

/* The key of the picture of the record or else of the first that it refers to, such as an item for
 * sale. It may be NULL, or a key that no sheet has. */
const char *record_sheet (const Record *record, const Project *project);

/* A list of records is a GPtrArray, which takes over the reference of each that is added. */
GPtrArray *records_new (void);
GPtrArray *records_copy (const GPtrArray *records);
gboolean records_equal (const GPtrArray *a, const GPtrArray *b);

/* Copy-on-write: replaces the record with a copy, which the caller may change. */
Record *records_edit (GPtrArray *records, guint index);

/* The index of the record with @id, or -1. */
int records_find (const GPtrArray *records, Id id);

/* A placed object or a member of a collection, or NULL. Sets @level, if given, to the index of the
 * object's level, or else to NO_LEVEL. */
const Record *project_find_record (const Project *project, Id id, int *level);

/* As records_edit(), for a record that exists. */
Record *project_edit_record (Project *project, Id id);

/* The members of one collection, in order. The array does not own them. */
GPtrArray *project_list_collection (const Project *project, const RecordKind *kind);

gboolean project_has_objects (const Project *project);

/* For a copied level: derives new ids from @seed, and keeps the references between the records. */
void records_renew_ids (GPtrArray *records, Id seed);

/* The first returns the set of ids of a project's levels and records. The second returns the first
 * property of @record that refers to an id outside that set, or NULL. */
GHashTable *project_index_ids (const Project *project);
const PropertyKind *record_find_broken_reference (const Record *record, GHashTable *index);
