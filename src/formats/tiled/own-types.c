/* In a project of the kind `map`, any of Tiled's objects becomes a thing. Its type and properties
 * are added to the project's shape if they are not there. */
#include "formats/tiled/levels.h"
#include "project/objects.h"

#include <glib/gi18n-lib.h>

#define THING_SEED 0x7111ED

/* Its own type, its tile's, or else the name of its layer. */
static const char *
type_of (TiledMap *map, const TiledObject *object)
{
    const char *names[] = { object->type, tiled_tile_type (map, object->tile), object->layer_name };

    for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        if (*names[i])
            return names[i];
    return N_ ("Thing");
}

/* With its template's. The caller unrefs the result. */
static json_object *
dup_members (const TiledObject *object)
{
    g_autoptr (json_object) own = tree_dup_properties (object->tree);
    json_object *members = tree_dup_properties (object->template);

    json_object_object_foreach (own, key, value)
    {
        json_object_object_add (members, key, json_object_get (value));
    }
    return members;
}

/* A picture with nothing more to it is scenery. */
gboolean
grid_object_is_own_thing (Grid *grid, const TiledObject *object)
{
    if (g_str_equal (object->type, OUR_LEVEL_TYPE) ||
        grid_find_our_tile (grid, object->tile, &(TileId){ 0 }))
        return FALSE;
    if (grid->theirs && shape_find_type (grid->theirs->schema->shape, object->type) >= 0)
        return TRUE;
    if (tiled_object_is_solid (object))
        return FALSE;
    return !tiled_tile_picture (grid->map, object->tile).surface || *object->name ||
           *object->type || *tiled_tile_type (grid->map, object->tile) ||
           json_object_object_get (object->tree, "properties") || object->template;
}

static const char *
text_of (json_object *value)
{
    return value ? json_object_get_string (value) : "";
}

static gboolean
parse_number (const char *text, guint64 *number)
{
    return g_ascii_string_to_unsigned (text, 10, 0, SHAPE_MOST_NUMBER, number, NULL) &&
           (*text != '0' || !text[1]);
}

static gboolean
is_object_property (const TiledObject *object, const char *name)
{
    for (guint i = 0; i < tree_count (object->tree, "properties"); i++) {
        json_object *property = tree_entry (object->tree, "properties", i);

        if (g_str_equal (tree_string (property, "name"), name))
            return g_str_equal (tree_string (property, "type"), "object");
    }
    return FALSE;
}

static gboolean
is_truth (const char *text)
{
    return g_str_equal (text, "true") || g_str_equal (text, "false");
}

/* The field is made if need be, and widened until it can hold @text. */
static void
add_field (Grid *grid, ObjectType *type, const char *name, const char *text, gboolean is_object)
{
    const int index = object_type_find_field (type, shape_intern_name (name, TRUE));
    guint64 number = 0;
    const FieldType needed = is_object                      ? FIELD_TYPE_OBJECT
                             : is_truth (text)              ? FIELD_TYPE_SWITCH
                             : parse_number (text, &number) ? FIELD_TYPE_NUMBER
                                                            : FIELD_TYPE_TEXT;
    ObjectField *field =
        index >= 0 ? &type->fields[index] : object_type_add_field (type, name, needed);

    if (!field)
        import_note (grid->import, _ ("The property “%s” is dropped"), name);
    else if (field->type == FIELD_TYPE_NUMBER && needed == FIELD_TYPE_NUMBER &&
             number > field->most)
        field->most = number > G_MAXUINT8 ? SHAPE_MOST_NUMBER : G_MAXUINT8;
    else if (field->type == FIELD_TYPE_NUMBER
                 ? needed != FIELD_TYPE_NUMBER
                 : field->type == FIELD_TYPE_SWITCH && !is_truth (text))
        object_field_set_type (field, FIELD_TYPE_TEXT);
}

static void
add_extent (Grid *grid, ObjectType *type, const char *name, int n_cells)
{
    g_autofree char *text = g_strdup_printf ("%d", MIN (n_cells, SHAPE_MOST_NUMBER));

    add_field (grid, type, name, text, FALSE);
}

static gboolean
is_our_id (const Grid *grid, const char *key, json_object *value)
{
    return grid->theirs && g_str_equal (key, "id") && id_parse (text_of (value)) != NO_ID;
}

static void
add_fields (Grid *grid, ObjectType *type, const TiledObject *object)
{
    g_autoptr (json_object) members = dup_members (object);

    json_object_object_foreach (members, key, value)
    {
        if (!is_our_id (grid, key, value))
            add_field (grid, type, key, text_of (value), is_object_property (object, key));
    }
    if (object->cells.width > 1)
        add_extent (grid, type, "width", object->cells.width);
    if (object->cells.height > 1)
        add_extent (grid, type, "height", object->cells.height);
}

void
grid_add_types (Grid *grid, Shape *shape)
{
    for (guint i = 0; i < grid->map->objects->len; i++) {
        const TiledObject *object = &g_array_index (grid->map->objects, TiledObject, i);
        const char *name;
        ObjectType *type;

        if (!grid_object_is_own_thing (grid, object))
            continue;
        name = shape_intern_name (type_of (grid->map, object), FALSE);
        type = shape_find_type (shape, name) >= 0 ? &shape->types[shape_find_type (shape, name)]
                                                  : shape_add_type (shape, name);
        if (type)
            add_fields (grid, type, object);
    }
}

const RecordKind *
grid_find_own_kind (Grid *grid, const TiledObject *object)
{
    const Schema *schema = &grid->game->schema;
    const int index = grid_object_is_own_thing (grid, object)
                          ? shape_find_type (schema->shape,
                                             shape_intern_name (type_of (grid->map, object), FALSE))
                          : -1;

    return index >= 0 ? schema->objects[index] : NULL;
}

/* Returns FALSE if the property cannot hold @text. */
static gboolean
set_value (Record *thing, guint index, const char *text, gboolean is_object)
{
    const PropertyKind *property = &thing->kind->properties[index];
    guint *value = &thing->values[index].number;
    guint64 number = 0;

    if (property->type == PROPERTY_TEXT) {
        record_set_text (thing, index, text);
    } else if (property->type == PROPERTY_REFERENCE && is_object) {
        number = g_ascii_strtoull (text, NULL, 10);
        *value = number ? id_derive (THING_SEED, number) : NO_ID;
    } else if (property->type == PROPERTY_REFERENCE) {
        return (*value = id_parse (text)) != NO_ID || !*text;
    } else if (property->type == PROPERTY_NUMBER) {
        parse_number (text, &number);
        *value = CLAMP (number, property->least, property->most);
    } else {
        for (number = 0; number <= property->most; number++)
            if (g_ascii_strcasecmp (property->choices[number].key, text) == 0)
                break;
        *value = number <= property->most ? number : 0;
        return number <= property->most;
    }
    return TRUE;
}

void
grid_read_own_values (Grid *grid, const TiledObject *object, Record *thing)
{
    const Shape *shape = grid->game->schema.shape;
    const ObjectType *type = &shape->types[shape_find_type (shape, thing->kind->key)];
    g_autoptr (json_object) members = dup_members (object);

    thing->id = id_derive (THING_SEED, (guint32) tree_number (object->tree, "id"));
    json_object_object_foreach (members, key, value)
    {
        const int index = object_type_find_field (type, shape_intern_name (key, TRUE));

        if (is_our_id (grid, key, value))
            thing->id = id_parse (text_of (value));
        else if (index >= 0 && type->fields[index].type == FIELD_TYPE_SWITCH)
            thing->values[index].number = g_str_equal (text_of (value), "true");
        else if (index >= 0 &&
                 !set_value (thing, index, text_of (value), is_object_property (object, key)))
            import_note (grid->import, _ ("The property “%s” is dropped"), key);
    }
    if (json_object_object_get (object->tree, "polygon") ||
        json_object_object_get (object->tree, "polyline"))
        import_note (grid->import, _ ("The object “%s” keeps its place, but not its outline"),
                     tiled_object_title (object));
}
