#include "project/shape-json.h"

#include "project/definitions-json.h"
#include "project/refusals.h"

static const PropertyKind mode_property = { "mode", .type = PROPERTY_CHOICE,
                                            .most = N_SCREEN_MODES - 1, .choices = screen_modes };
static const PropertyKind type_property = { "is", .type = PROPERTY_CHOICE,
                                            .most = N_FIELD_TYPES - 1, .choices = field_types };

static gboolean
take_interned (json_object *object, const char *key, const char **value, GError **error)
{
    g_autofree char *text = NULL;

    if (!json_expect (json_object_object_get (object, key), key, json_type_string, error) ||
        !json_take_string (object, key, &text, error))
        return FALSE;
    *value = g_intern_string (text);
    return TRUE;
}

typedef gboolean (*EntryReader) (gpointer owner, guint index, json_object *object, GError **error);

/* Leaves @count alone if the member is absent. */
static gboolean
read_list (json_object *holder, const char *key, guint most, EntryReader read, gpointer owner,
           guint *count, GError **error)
{
    g_autoptr (json_object) list = NULL;

    if (!json_object_object_get_ex (holder, key, NULL))
        return TRUE;
    if (!(list = json_take (holder, key, json_type_array, error)))
        return FALSE;
    if (json_object_array_length (list) > most)
        return refuse_long_list (most, error);
    *count = json_object_array_length (list);
    for (guint i = 0; i < *count; i++) {
        json_object *object = json_object_array_get_idx (list, i);

        if (!json_expect (object, key, json_type_object, error) ||
            !read (owner, i, object, error) || !json_expect_all_taken (object, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean
read_class (gpointer shape, guint index, json_object *object, GError **error)
{
    WalkClass *walk = &((Shape *) shape)->classes[index];
    const char *letter;

    *walk = (WalkClass){ 0 };
    if (!take_interned (object, "name", &walk->name, error) ||
        !take_interned (object, "letter", &letter, error))
        return FALSE;
    if (strlen (letter) == 1)
        walk->letter = g_ascii_toupper (*letter);
    return json_take_boolean (object, "blocks", &walk->blocks, error);
}

static gboolean
read_field (gpointer type, guint index, json_object *object, GError **error)
{
    ObjectField *field = &((ObjectType *) type)->fields[index];
    guint field_type = FIELD_TYPE_NUMBER;

    if (!take_interned (object, "name", &field->name, error) ||
        !property_read_json (&type_property, &field_type, object, error))
        return FALSE;
    object_field_set_type (field, field_type);
    if (field->type == FIELD_TYPE_NUMBER)
        return json_take_uint (object, "most", 1, SHAPE_MOST_NUMBER, &field->most, error);
    return field->type != FIELD_TYPE_CHOICE ||
           take_interned (object, "options", &field->options, error);
}

static gboolean
read_type (gpointer shape, guint index, json_object *object, GError **error)
{
    ObjectType *type = &((Shape *) shape)->types[index];

    type->n_fields = 0;
    return take_interned (object, "name", &type->name, error) &&
           read_list (object, "properties", SHAPE_MOST_FIELDS, read_field, type, &type->n_fields,
                      error);
}

static gboolean
read_tiles (Shape *shape, json_object *grid, GError **error)
{
    guint mode = shape->mode;

    if (!property_read_json (&mode_property, &mode, grid, error))
        return FALSE;
    shape->mode = mode;
    return json_take_uint (grid, "tile-width", 1, SHAPE_MOST_TILE_CHARACTERS, &shape->tile_width,
                           error) &&
           json_take_uint (grid, "tile-height", 1, SHAPE_MOST_TILE_CHARACTERS, &shape->tile_height,
                           error) &&
           json_take_uint (grid, "tiles", SHAPE_LEAST_TILES, SHAPE_MOST_TILES, &shape->n_tiles,
                           error) &&
           json_take_uint (grid, "screens-across", 0, SHAPE_MOST_SCREENS_ACROSS,
                           &shape->screens_across, error);
}

static gboolean
read_grid (Shape *shape, const ShapeLimits *limits, json_object *root, GError **error)
{
    g_autoptr (json_object) grid = NULL;

    if (!json_object_object_get_ex (root, "grid", NULL))
        return TRUE;
    return (grid = json_take (root, "grid", json_type_object, error)) &&
           json_take_uint (grid, "width", limits->least_width, limits->most_width, &shape->width,
                           error) &&
           json_take_uint (grid, "height", limits->least_height, limits->most_height,
                           &shape->height, error) &&
           (!limits->is_free || read_tiles (shape, grid, error)) &&
           json_expect_all_taken (grid, error);
}

gboolean
shape_read_json (Shape *shape, const Schema *schema, json_object *root, GError **error)
{
    if (!read_grid (shape, schema->limits, root, error))
        return FALSE;
    if (schema->limits->is_free &&
        (!read_list (root, "classes", SHAPE_MOST_CLASSES, read_class, shape, &shape->n_classes,
                     error) ||
         !read_list (root, "types", SHAPE_MOST_TYPES, read_type, shape, &shape->n_types, error)))
        return FALSE;
    return shape_check (shape, schema, error);
}

static json_object *
append_named (json_object *list, const char *name)
{
    json_object *object = json_object_new_object ();

    json_object_object_add (object, "name", json_object_new_string (name));
    json_object_array_add (list, object);
    return object;
}

static json_object *
classes_to_json (const Shape *shape)
{
    json_object *list = json_object_new_array ();

    for (const WalkClass *walk = shape->classes; walk < shape->classes + shape->n_classes; walk++) {
        json_object *object = append_named (list, walk->name);

        json_object_object_add (object, "letter", json_object_new_string_len (&walk->letter, 1));
        json_object_object_add (object, "blocks", json_object_new_boolean (walk->blocks));
    }
    return list;
}

static json_object *
fields_to_json (const ObjectType *type)
{
    json_object *list = json_object_new_array ();

    for (const ObjectField *field = type->fields; field < type->fields + type->n_fields; field++) {
        json_object *object = append_named (list, field->name);

        json_object_object_add (object, "is", property_to_json (&type_property, field->type));
        if (field->type == FIELD_TYPE_NUMBER)
            json_object_object_add (object, "most", json_object_new_int64 (field->most));
        if (field->type == FIELD_TYPE_CHOICE)
            json_object_object_add (object, "options", json_object_new_string (field->options));
    }
    return list;
}

static json_object *
types_to_json (const Shape *shape)
{
    json_object *list = json_object_new_array ();

    for (guint i = 0; i < shape->n_types; i++) {
        json_object *object = append_named (list, shape->types[i].name);

        json_object_object_add (object, "properties", fields_to_json (&shape->types[i]));
        json_lay_out_as_record (object);
    }
    return list;
}

void
shape_write_json (const Shape *shape, const ShapeLimits *limits, json_object *root)
{
    json_object *grid = json_object_new_object ();

    json_object_object_add (root, "grid", grid);
    json_object_object_add (grid, "width", json_object_new_int64 (shape->width));
    json_object_object_add (grid, "height", json_object_new_int64 (shape->height));
    if (!limits->is_free)
        return;
    json_object_object_add (grid, "mode", property_to_json (&mode_property, shape->mode));
    json_object_object_add (grid, "tile-width", json_object_new_int64 (shape->tile_width));
    json_object_object_add (grid, "tile-height", json_object_new_int64 (shape->tile_height));
    json_object_object_add (grid, "tiles", json_object_new_int64 (shape->n_tiles));
    if (shape->screens_across)
        json_object_object_add (grid, "screens-across",
                                json_object_new_int64 (shape->screens_across));
    json_object_object_add (root, "classes", classes_to_json (shape));
    json_object_object_add (root, "types", types_to_json (shape));
}
