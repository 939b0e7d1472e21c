#include "project/references.h"

#include "project/objects.h"

/* Only a collection has a plural. */
gboolean
property_is_link (const PropertyKind *property)
{
    return property->refers_to && !property->refers_to->plural;
}

gboolean
record_kind_accepts (const RecordKind *wanted, const RecordKind *kind)
{
    return wanted == &any_object ? !kind->plural : wanted == kind;
}

int
record_kind_find_mutual (const RecordKind *kind)
{
    for (guint i = 0; i < kind->n_properties; i++)
        if (kind->properties[i].is_mutual)
            return (int) i;
    return -1;
}

gboolean
record_can_link (const Record *record)
{
    for (guint i = 0; i < record->kind->n_properties; i++)
        if (property_is_link (&record->kind->properties[i]) && record_needs_property (record, i))
            return TRUE;
    return FALSE;
}

static int
find_reference_to (const Record *record, const RecordKind *kind)
{
    for (guint i = 0; i < record->kind->n_properties; i++)
        if (record->kind->properties[i].refers_to == kind && record_needs_property (record, i))
            return (int) i;
    return -1;
}

int
record_find_link (const Record *record, const Record *target)
{
    const int exact = find_reference_to (record, target->kind);

    if (record->id == target->id)
        return -1;
    return exact >= 0 ? exact : find_reference_to (record, &any_object);
}

static void
add_accepted (GPtrArray *targets, const GPtrArray *records, const RecordKind *wanted)
{
    for (guint i = 0; i < records->len; i++)
        if (record_kind_accepts (wanted, ((const Record *) records->pdata[i])->kind))
            g_ptr_array_add (targets, records->pdata[i]);
}

GPtrArray *
project_list_targets (const Project *project, const RecordKind *wanted, guint first_level)
{
    GPtrArray *targets = g_ptr_array_new ();

    add_accepted (targets, project->collections, wanted);
    add_accepted (targets, project_level (project, first_level)->objects, wanted);
    for (guint i = 0; i < project_n_levels (project); i++)
        if (i != first_level)
            add_accepted (targets, project_level (project, i)->objects, wanted);
    return targets;
}

/* The record of its own type that the mutual @property refers to, or NULL. */
static const Record *
find_partner (const Project *project, const Record *record, guint property)
{
    const Record *partner = project_find_record (project, record->values[property].number, NULL);

    return partner && partner->kind == record->kind ? partner : NULL;
}

static gboolean
is_returned (const Project *project, const Record *record, guint property)
{
    const Record *partner = record->kind->properties[property].is_mutual
                                ? find_partner (project, record, property)
                                : NULL;

    return partner && partner->values[property].number == record->id;
}

GArray *
project_list_uses (const Project *project, Id id)
{
    GArray *uses = g_array_new (FALSE, FALSE, sizeof (RecordUse));

    for (int level = NO_LEVEL; level < (int) project_n_levels (project); level++) {
        const GPtrArray *records =
            level == NO_LEVEL ? project->collections : project_level (project, level)->objects;

        for (guint i = 0; i < records->len; i++) {
            const Record *record = records->pdata[i];

            for (guint p = 0; p < record->kind->n_properties; p++)
                if (record->kind->properties[p].type == PROPERTY_REFERENCE &&
                    record_value (record, p) == id && !is_returned (project, record, p))
                    g_array_append_vals (uses, &(RecordUse){ record, p, level }, 1);
        }
    }
    return uses;
}

static void
change_partner (Project *project, Id id, guint property, Id partner)
{
    const Record *former =
        find_partner (project, project_find_record (project, id, NULL), property);

    if (former && former->id != partner && former->values[property].number == id)
        project_edit_record (project, former->id)->values[property].number = NO_ID;
    project_edit_record (project, id)->values[property].number = partner;
}

void
project_set_reference (Project *project, Id id, guint property, Id target)
{
    const RecordKind *kind = project_find_record (project, id, NULL)->kind;
    const Record *other = project_find_record (project, target, NULL);

    if (!kind->properties[property].is_mutual) {
        project_edit_record (project, id)->values[property].number = target;
        return;
    }
    if (other && other->kind == kind)
        change_partner (project, target, property, id);
    change_partner (project, id, property, target);
}

static const Record *
choose_partner (const Project *project, const Record *object, const Level *level, Cell cell)
{
    const guint mutual = record_kind_find_mutual (object->kind);
    const Record *nearest = NULL;

    for (guint i = 0; i < level->objects->len; i++) {
        const Record *other = level->objects->pdata[i], *partner;

        if (other->kind != object->kind || other == object)
            continue;
        partner = find_partner (project, other, mutual);
        if ((!partner || partner == object || cell_equal (other->cell, cell)) &&
            (!nearest || cell_distance (other->cell, cell) < cell_distance (nearest->cell, cell)))
            nearest = other;
    }
    return nearest;
}

void
project_link_into_level (Project *project, Id id, guint level, Cell cell)
{
    const Record *object = project_find_record (project, id, NULL);
    const Record *partner = choose_partner (project, object, project_level (project, level), cell);
    g_autoptr (Record) fresh = record_new (object->kind);

    if (!partner)
        partner = project_place_object (project, level, fresh, cell);
    if (partner)
        project_set_reference (project, id, record_kind_find_mutual (fresh->kind), partner->id);
}
