/* Pointing one record's reference at another. A link is a reference to a placed object. */
#pragma once

#include "project/records.h"

gboolean property_is_link (const PropertyKind *property);

/* Whether a reference to @wanted, which may be any_object, can hold a record of @kind. */
gboolean record_kind_accepts (const RecordKind *wanted, const RecordKind *kind);

/* The index of the type's mutual reference, or -1. */
int record_kind_find_mutual (const RecordKind *kind);

/* Whether the record needs any property that is a link. */
gboolean record_can_link (const Record *record);

/* The property by which @record would link to @target, or -1. It is the first needed one that is
 * for the target's type, or else the first that is for any. */
int record_find_link (const Record *record, const Record *target);

/* The records that a reference to @wanted can hold, those in @first_level first. The array does not
 * own them. */
GPtrArray *project_list_targets (const Project *project, const RecordKind *wanted,
                                 guint first_level);

typedef struct {
    const Record *record;
    guint property;
    int level; /* or NO_LEVEL */
} RecordUse;

/* A RecordUse for each needed reference to @id, except one that the record with @id returns. */
GArray *project_list_uses (const Project *project, Id id);

/* A mutual reference is set both ways, and each end's former partner is left unlinked. */
void project_set_reference (Project *project, Id id, guint property, Id target);

/* Gives the object with @id, which has a mutual reference, a partner in @level: the one on @cell,
 * or else the nearest that has no other partner, or else a new one. */
void project_link_into_level (Project *project, Id id, guint level, Cell cell);
