/* The designer's types of object, as the RecordKinds from which forms, files and exports follow. */
#include "games/map/map.h"
#include "project/records.h"

#include <glib/gi18n-lib.h>

static const Choice switch_choices[] = { { "no", N_ ("No") }, { "yes", N_ ("Yes") } };

static void
describe_options (PropertyKind *property, const ObjectField *field)
{
    g_auto (GStrv) options = object_field_dup_options (field);
    Choice *choices = g_new (Choice, g_strv_length (options));

    for (guint i = 0; options[i]; i++)
        choices[i].key = choices[i].name = g_intern_string (options[i]);
    property->choices = choices;
    property->most = g_strv_length (options) - 1;
}

/* An object with a number called "width" or "height" covers that many cells. */
static Extent
find_extent (const char *name)
{
    if (g_ascii_strcasecmp (name, "width") == 0)
        return EXTENT_WIDTH;
    return g_ascii_strcasecmp (name, "height") == 0 ? EXTENT_HEIGHT : EXTENT_NONE;
}

static PropertyKind
describe_field (const ObjectField *field)
{
    static const PropertyType types[N_FIELD_TYPES] = {
        [FIELD_TYPE_NUMBER] = PROPERTY_NUMBER,    [FIELD_TYPE_SWITCH] = PROPERTY_CHOICE,
        [FIELD_TYPE_CHOICE] = PROPERTY_CHOICE,    [FIELD_TYPE_TEXT] = PROPERTY_TEXT,
        [FIELD_TYPE_OBJECT] = PROPERTY_REFERENCE, [FIELD_TYPE_LEVEL] = PROPERTY_REFERENCE,
    };
    PropertyKind property = { field->name, field->name, types[field->type], .most = field->most,
                              .step = 1 };

    if (field->type == FIELD_TYPE_NUMBER) {
        property.extent = find_extent (field->name);
        property.least = property.extent != EXTENT_NONE;
    } else if (field->type == FIELD_TYPE_SWITCH) {
        property.choices = switch_choices;
        property.most = 1;
    } else if (field->type == FIELD_TYPE_CHOICE) {
        describe_options (&property, field);
    } else if (field->type == FIELD_TYPE_OBJECT) {
        property.refers_to = &any_object;
    }
    return property;
}

const RecordKind *const *
map_describe_objects (const Shape *shape)
{
    const RecordKind **list = g_new0 (const RecordKind *, shape->n_types + 1);

    for (guint i = 0; i < shape->n_types; i++) {
        const ObjectType *type = &shape->types[i];
        PropertyKind *properties = g_new (PropertyKind, type->n_fields);
        RecordKind *kind = g_new (RecordKind, 1);

        for (guint field = 0; field < type->n_fields; field++)
            properties[field] = describe_field (&type->fields[field]);
        *kind = (RecordKind){ type->name,
                              type->name,
                              properties,
                              type->n_fields,
                              N_ ("Exported with its place and properties"),
                              .shares_cell = TRUE };
        list[i] = kind;
    }
    return list;
}
