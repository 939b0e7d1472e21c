#include "project/definitions-json.h"

#include "base/error.h"
#include "base/resource.h"
#include "project/records.h"
#include "project/terrains-json.h"

#include <glib/gi18n-lib.h>

/* A path is written in the digits of a numeric keypad: 2 is down, 6 right, and 5 a wait. */
static const guint8 keypad[] = {
    STEP_DOWN | STEP_LEFT, STEP_DOWN, STEP_DOWN | STEP_RIGHT, STEP_LEFT, 0, STEP_RIGHT,
    STEP_UP | STEP_LEFT,   STEP_UP,   STEP_UP | STEP_RIGHT,
};

static gboolean
read_path (Definition *definition, const PropertyKind *property, const char *text, GError **error)
{
    guint8 steps[PATH_MAX_STEPS];
    gsize length = strlen (text);

    if (length > PATH_MAX_STEPS || strspn (text, "123456789") != length)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” must be up to %d digits from 1 to 9"),
                     property->key, PATH_MAX_STEPS);
    for (gsize i = 0; i < length; i++)
        steps[i] = keypad[text[i] - '1'];
    definition_set_path (definition, steps, length);
    return TRUE;
}

static gboolean
read_choice (guint *value, const PropertyKind *property, const char *text, GError **error)
{
    g_autoptr (GString) known = g_string_new (NULL);

    for (*value = 0; *value <= property->most; ++*value) {
        if (g_ascii_strcasecmp (text, property->choices[*value].key) == 0)
            return TRUE;
        g_string_append_printf (known, " %s", property->choices[*value].key);
    }
    return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” must be one of:%s"), property->key,
                 known->str);
}

gboolean
property_read_json (const PropertyKind *property, guint *value, json_object *object, GError **error)
{
    g_autofree char *text = NULL;

    if (property->type == PROPERTY_NUMBER)
        return json_take_uint (object, property->key, property->least, property->most, value,
                               error) &&
               (*value % property->step == 0 ||
                fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” must be a multiple of %u"),
                      property->key, property->step));
    return json_take_string (object, property->key, &text, error) &&
           (!text || read_choice (value, property, text, error));
}

static gboolean
read_property (Definition *definition, const PropertyKind *property, guint *value,
               json_object *object, GError **error)
{
    g_autofree char *text = NULL;

    if (property->is_optional)
        *value = property_initial_value (property);
    if (property->type != PROPERTY_PATH)
        return property_read_json (property, value, object, error);
    return json_take_string (object, property->key, &text, error) &&
           (!text || read_path (definition, property, text, error));
}

static gboolean
read_definition (Definition *definition, const LayerKind *kind, json_object *object, GError **error)
{
    g_autofree char *name = g_strdup (definition->name);

    if (!json_expect (object, kind->key, json_type_object, error) ||
        !json_take_string (object, "name", &name, error))
        return FALSE;
    if (strlen (name) >= sizeof definition->name)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“name” is limited to %zu bytes"),
                     sizeof definition->name - 1);
    definition_set_name (definition, name);
    for (guint i = 0; i < kind->n_properties; i++)
        if (!read_property (definition, &kind->properties[i], &definition->values[i], object,
                            error))
            return FALSE;
    return json_expect_all_taken (object, error);
}

static gboolean
read_layer (Definitions *definitions, guint layer, json_object *layers, GError **error)
{
    const LayerKind *kind = &definitions->schema->layers[layer];
    g_autoptr (json_object) list = json_take (layers, kind->key, json_type_array, error);
    guint most = kind->n_tiles - kind->first_defined;

    if (!list)
        return FALSE;
    if (json_object_array_length (list) > most)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“%s” is limited to %u definitions"),
                     kind->key, most);
    for (guint i = 0; i < json_object_array_length (list); i++) {
        if (!read_definition (definitions_edit (definitions, layer, kind->first_defined + i), kind,
                              json_object_array_get_idx (list, i), error)) {
            g_prefix_error (error, "%s %u: ", _ (kind->tiles[kind->first_defined].name), i);
            return FALSE;
        }
    }
    return TRUE;
}

/* A file that defines its own tiles has only the terrains that it lists. */
static gboolean
read_terrains (Definitions *definitions, json_object *root, GError **error)
{
    const LayerKind *kind = definitions->schema->layers;

    if (!layer_kind_is_defined (kind, 0) ||
        (!json_object_object_get_ex (root, "terrains", NULL) &&
         !json_object_object_get_ex (json_object_object_get (root, "definitions"), kind->key,
                                     NULL)))
        return TRUE;
    return terrains_read_json (&definitions->terrains, kind->n_tiles, root, error);
}

gboolean
definitions_read_json (Definitions *definitions, json_object *root, GError **error)
{
    g_autoptr (json_object) layers = NULL;

    if (!read_terrains (definitions, root, error))
        return FALSE;
    if (!json_object_object_get_ex (root, "definitions", NULL))
        return TRUE;
    if (!(layers = json_take (root, "definitions", json_type_object, error)))
        return FALSE;
    for (guint layer = 0; layer < definitions->schema->n_layers; layer++) {
        const LayerKind *kind = &definitions->schema->layers[layer];

        if (kind->n_properties > 0 && json_object_object_get_ex (layers, kind->key, NULL) &&
            !read_layer (definitions, layer, layers, error))
            return FALSE;
    }
    return json_expect_all_taken (layers, error);
}

Definitions *
definitions_new_default (const Schema *schema)
{
    Definitions *definitions = definitions_new (schema);

    if (schema->define_defaults)
        schema->define_defaults (definitions);
    if (schema->default_definitions) {
        g_autoptr (GBytes) bytes = resource_bytes (schema->default_definitions);
        g_autoptr (GError) error = NULL;
        g_autoptr (json_object) root = json_from_bytes (bytes, &error);

        if (root)
            definitions_read_json (definitions, root, &error);
        g_assert_no_error (error);
    }
    return definitions;
}

json_object *
property_to_json (const PropertyKind *property, guint value)
{
    return property->type == PROPERTY_NUMBER
               ? json_object_new_int64 (value)
               : json_object_new_string (property->choices[value].key);
}

static json_object *
path_to_json (const Definition *definition)
{
    char digits[PATH_MAX_STEPS + 1] = { 0 };

    for (guint i = 0; i < definition->n_steps; i++)
        digits[i] =
            '1' + ((const guint8 *) memchr (keypad, definition->steps[i], sizeof keypad) - keypad);
    return json_object_new_string (digits);
}

static json_object *
layer_to_json (const Definitions *definitions, guint layer)
{
    const LayerKind *kind = &definitions->schema->layers[layer];
    json_object *list = json_object_new_array ();

    for (guint tile = kind->first_defined; tile < kind->n_tiles; tile++) {
        const Definition *definition = definitions_get (definitions, layer, tile);
        json_object *object = json_object_new_object ();

        json_object_object_add (object, "name", json_object_new_string (definition->name));
        for (guint i = 0; i < kind->n_properties; i++) {
            const PropertyKind *property = &kind->properties[i];

            if (property->type == PROPERTY_PATH)
                json_object_object_add (object, property->key, path_to_json (definition));
            else if (!property->is_optional ||
                     definition->values[i] != property_initial_value (property))
                json_object_object_add (object, property->key,
                                        property_to_json (property, definition->values[i]));
        }
        json_object_array_add (list, object);
    }
    return list;
}

void
definitions_write_json (const Definitions *definitions, guint n_layers, json_object *root)
{
    g_autoptr (json_object) layers = json_object_new_object ();

    for (guint layer = 0; layer < n_layers; layer++)
        if (definitions->schema->layers[layer].n_properties > 0)
            json_object_object_add (layers, definitions->schema->layers[layer].key,
                                    layer_to_json (definitions, layer));
    if (json_object_object_length (layers) > 0)
        json_object_object_add (root, "definitions", g_steal_pointer (&layers));
    terrains_write_json (&definitions->terrains, root);
}
