/* Reads the members of a map, tileset or template, whether it came from JSON or XML. */
#include "formats/tiled/map.h"

#include <math.h>

const char *
tree_string (json_object *tree, const char *key)
{
    json_object *value = json_object_object_get (tree, key);

    return json_object_is_type (value, json_type_string) &&
                   g_utf8_validate (json_object_get_string (value), -1, NULL)
               ? json_object_get_string (value)
               : "";
}

/* json-c would read a string by the user's locale. */
double
tree_number (json_object *tree, const char *key)
{
    json_object *value = json_object_object_get (tree, key);
    double number = json_object_is_type (value, json_type_string)
                        ? g_ascii_strtod (json_object_get_string (value), NULL)
                        : json_object_get_double (value);

    return isfinite (number) ? CLAMP (number, -(double) G_MAXUINT32, G_MAXUINT32) : 0;
}

guint
tree_count (json_object *tree, const char *list)
{
    json_object *array = json_object_object_get (tree, list);

    return json_object_is_type (array, json_type_array) ? json_object_array_length (array) : 0;
}

json_object *
tree_entry (json_object *tree, const char *list, guint index)
{
    return index < tree_count (tree, list)
               ? json_object_array_get_idx (json_object_object_get (tree, list), index)
               : NULL;
}

json_object *
tree_only (json_object *tree, const char *list, const char *member)
{
    return tree_count (tree, list) ? tree_entry (tree, list, 0)
                                   : json_object_object_get (tree, member);
}

json_object *
tree_add_entry (json_object *tree, const char *list)
{
    json_object *array = json_object_object_get (tree, list), *entry = json_object_new_object ();

    if (!json_object_is_type (array, json_type_array))
        json_object_object_add (tree, list, array = json_object_new_array ());
    json_object_array_add (array, entry);
    return entry;
}

const char *
tree_type (json_object *tree)
{
    return tree_string (tree, *tree_string (tree, "type") ? "type" : "class");
}

json_object *
tree_dup_properties (json_object *tree)
{
    json_object *old_style = json_object_object_get (tree, "properties"), *members = NULL;

    if (json_object_is_type (old_style, json_type_object) &&
        json_object_deep_copy (old_style, &members, NULL) == 0)
        return members;
    members = json_object_new_object ();
    for (guint i = 0; i < tree_count (tree, "properties"); i++) {
        json_object *property = tree_entry (tree, "properties", i);

        json_object_object_add (
            members, tree_string (property, "name"),
            g_str_equal (tree_string (property, "type"), "int")
                ? json_object_new_int64 ((gint64) tree_number (property, "value"))
                : json_object_get (json_object_object_get (property, "value")));
    }
    return members;
}

guint32
tree_colour (json_object *tree, const char *key)
{
    const char *hex = tree_string (tree, key);

    hex += *hex == '#';
    return (guint32) g_ascii_strtoull (hex, NULL, 16) | (strlen (hex) == 6 ? 0xFF000000 : 0);
}
