/* Objects that are placed in a level, and the members of a project's named collections. Whatever
 * refers to a record holds its id, so it can be renamed and reordered freely. Records are shared
 * between snapshots, as levels are, so change only one that you made or records_edit() gave you. */
#pragma once

#include "project/level.h"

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

/* With a new id and each property's least value. */
Record *record_new (const RecordKind *kind);
void record_unref (Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Record, record_unref)

/* A list of records is a GPtrArray, which takes over the reference of each that is added. */
GPtrArray *records_new (void);
GPtrArray *records_copy (const GPtrArray *records);
gboolean records_equal (const GPtrArray *a, const GPtrArray *b);

/* Copy-on-write: replaces the record with a copy, which the caller may change. */
Record *records_edit (GPtrArray *records, guint index);

/* For a copied level: derives new ids from @seed, and keeps the references between the records. */
void records_renew_ids (GPtrArray *records, Id seed);

/* The first returns the set of ids of a project's levels and records. The second returns the first
 * property of @record that refers to an id outside that set, or NULL. */
GHashTable *project_index_ids (const Project *project);
const PropertyKind *record_find_broken_reference (const Record *record, GHashTable *index);
