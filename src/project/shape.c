#include "project/shape.h"

#include "base/error.h"
#include "base/text.h"

#include <glib/gi18n-lib.h>

#define CLASS_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define NUMBER_SUFFIX_SIZE 4 /* as in " 64" */

const Choice screen_modes[N_SCREEN_MODES] = {
    [SCREEN_ANTIC_2] = { "antic-2", N_ ("ANTIC 2: sharp, in two shades") },
    [SCREEN_ANTIC_4] = { "antic-4", N_ ("ANTIC 4: four colours") },
    [SCREEN_ANTIC_5] = { "antic-5", N_ ("ANTIC 5: four colours, twice as tall") },
};

const Choice field_types[N_FIELD_TYPES] = {
    [FIELD_TYPE_NUMBER] = { "number", N_ ("Number") },
    [FIELD_TYPE_SWITCH] = { "switch", N_ ("Yes or no") },
    [FIELD_TYPE_CHOICE] = { "choice", N_ ("Choice") },
    [FIELD_TYPE_TEXT] = { "text", N_ ("Text") },
    [FIELD_TYPE_OBJECT] = { "object", N_ ("Thing") },
    [FIELD_TYPE_LEVEL] = { "level", N_ ("Level") },
};

Shape *
schema_dup_shape (const Schema *schema)
{
    Shape *shape = g_new0 (Shape, 1);

    if (schema->shape)
        *shape = *schema->shape;
    shape->width = schema->width;
    shape->height = schema->height;
    return shape;
}

gboolean
schema_is_kind (const Schema *a, const Schema *b)
{
    return g_str_equal (a->key, b->key);
}

gboolean
schema_is_free (const Schema *schema)
{
    return schema->limits && schema->limits->is_free;
}

void
shape_apply_preset (Shape *shape, const ShapePreset *preset)
{
    shape->width = preset->width;
    shape->height = preset->height;
    shape->mode = preset->mode;
    shape->tile_width = preset->tile_width;
    shape->tile_height = preset->tile_height;
}

gboolean
shape_is_preset (const Shape *shape, const ShapePreset *preset)
{
    return shape->width == preset->width && shape->height == preset->height &&
           shape->mode == preset->mode && shape->tile_width == preset->tile_width &&
           shape->tile_height == preset->tile_height;
}

/* @list has @count structs of @size bytes, each of which begins with its name. */
static int
find_name (gconstpointer list, gsize size, guint count, const char *name)
{
    for (guint i = 0; i < count; i++)
        if (g_ascii_strcasecmp (G_STRUCT_MEMBER (const char *, list, i *size), name) == 0)
            return (int) i;
    return -1;
}

int
shape_find_type (const Shape *shape, const char *name)
{
    return find_name (shape->types, sizeof (ObjectType), shape->n_types, name);
}

int
object_type_find_field (const ObjectType *type, const char *name)
{
    return find_name (type->fields, sizeof (ObjectField), type->n_fields, name);
}

/* A file has these beside an object's properties. */
static gboolean
is_reserved (const char *name)
{
    static const char *const reserved[] = { "id", "name", "type", "row", "column" };

    return find_name (reserved, sizeof *reserved, G_N_ELEMENTS (reserved), name) >= 0;
}

static gboolean
has_control_character (const char *text)
{
    for (; *text; text++)
        if (g_ascii_iscntrl (*text))
            return TRUE;
    return FALSE;
}

static gboolean
check_names (gconstpointer list, gsize size, guint count, GError **error)
{
    for (guint i = 0; i < count; i++) {
        const char *name = G_STRUCT_MEMBER (const char *, list, i *size);

        if (!*name || strlen (name) >= SHAPE_NAME_SIZE || has_control_character (name))
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("A name must be one line, of 1 to %d bytes"), SHAPE_NAME_SIZE - 1);
        if (find_name (list, size, i, name) >= 0)
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("The name “%s” is used twice. Change one of them"), name);
    }
    return TRUE;
}

static gboolean
is_letter_taken (const WalkClass *classes, guint count, char letter)
{
    for (guint i = 0; i < count; i++)
        if (classes[i].letter == letter)
            return TRUE;
    return FALSE;
}

static gboolean
check_classes (const Shape *shape, GError **error)
{
    if (shape->n_classes == 0)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("A map needs at least one walkability class"));
    for (guint i = 0; i < shape->n_classes; i++) {
        const char letter = shape->classes[i].letter;

        if (!letter || !strchr (CLASS_LETTERS, letter) ||
            is_letter_taken (shape->classes, i, letter))
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("The class “%s” needs a letter or digit of its own"),
                         shape->classes[i].name);
    }
    return check_names (shape->classes, sizeof (WalkClass), shape->n_classes, error);
}

static gboolean
check_field (const ObjectField *field, GError **error)
{
    g_auto (GStrv) options = NULL;

    if (is_reserved (field->name))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("Every thing has a “%s” already. Choose another name"), field->name);
    if (field->type != FIELD_TYPE_CHOICE)
        return TRUE;
    options = object_field_dup_options (field);
    if (!options[0] || g_strv_length (options) > SHAPE_MOST_OPTIONS)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("“%s” needs from 1 to %d options, with commas between them"), field->name,
                     SHAPE_MOST_OPTIONS);
    return check_names (options, sizeof *options, g_strv_length (options), error);
}

static gboolean
check_types (const Shape *shape, GError **error)
{
    for (const ObjectType *type = shape->types; type < shape->types + shape->n_types; type++) {
        if (!check_names (type->fields, sizeof (ObjectField), type->n_fields, error))
            return FALSE;
        for (guint i = 0; i < type->n_fields; i++)
            if (!check_field (&type->fields[i], error))
                return FALSE;
    }
    return check_names (shape->types, sizeof (ObjectType), shape->n_types, error);
}

gboolean
shape_check (const Shape *shape, const Schema *schema, GError **error)
{
    const ShapeLimits *limits = schema->limits;

    if (!limits)
        return (shape->width == schema->width && shape->height == schema->height) ||
               fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("A game of the kind “%s” cannot have another size"), schema->key);
    if (shape->width < limits->least_width || shape->width > limits->most_width ||
        shape->height < limits->least_height || shape->height > limits->most_height)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The size must be from %u by %u to %u by %u, not %u by %u"),
                     limits->least_width, limits->least_height, limits->most_width,
                     limits->most_height, shape->width, shape->height);
    if (!limits->is_free)
        return TRUE;
    if (MIN (shape->tile_width, shape->tile_height) < 1 ||
        MAX (shape->tile_width, shape->tile_height) > SHAPE_MOST_TILE_CHARACTERS)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("A tile must be from 1 to %d characters across and down"),
                     SHAPE_MOST_TILE_CHARACTERS);
    if (shape->n_tiles < SHAPE_LEAST_TILES || shape->n_tiles > SHAPE_MOST_TILES)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("A map must have from %d to %d tiles"),
                     SHAPE_LEAST_TILES, SHAPE_MOST_TILES);
    return check_classes (shape, error) && check_types (shape, error);
}

static const char *
intern_free_name (gconstpointer list, gsize size, guint count, const char *wanted,
                  gboolean is_field)
{
    g_autofree char *stripped = g_strstrip (g_strdup (wanted));
    g_autofree char *name = NULL;
    char stem[SHAPE_NAME_SIZE - NUMBER_SUFFIX_SIZE + 1];

    text_copy_start (stem, sizeof stem, stripped);
    for (char *at = stem; *at; at++)
        if (g_ascii_iscntrl (*at))
            *at = ' ';
    name = g_strdup (stem);
    for (guint number = 2;
         !*name || find_name (list, size, count, name) >= 0 || (is_field && is_reserved (name));
         number++) {
        g_free (name);
        name = g_strchug (g_strdup_printf ("%s %u", stem, number));
    }
    return g_intern_string (name);
}

const char *
shape_intern_name (const char *name, gboolean is_field)
{
    return intern_free_name (NULL, 0, 0, name, is_field);
}

/* The first that is free of the name's own letters, and then of all. */
static char
choose_letter (const Shape *shape, const char *name)
{
    g_autofree char *upper = g_ascii_strup (name, -1);
    g_autofree char *letters = g_strconcat (upper, CLASS_LETTERS, NULL);
    const char *letter = letters;

    while (!g_ascii_isalnum (*letter) ||
           is_letter_taken (shape->classes, shape->n_classes, *letter))
        letter++;
    return *letter;
}

WalkClass *
shape_add_class (Shape *shape, const char *name, gboolean blocks)
{
    if (shape->n_classes == SHAPE_MOST_CLASSES)
        return NULL;
    shape->classes[shape->n_classes] =
        (WalkClass){ intern_free_name (shape->classes, sizeof (WalkClass), shape->n_classes, name,
                                       FALSE),
                     choose_letter (shape, name), blocks };
    return &shape->classes[shape->n_classes++];
}

ObjectType *
shape_add_type (Shape *shape, const char *name)
{
    if (shape->n_types == SHAPE_MOST_TYPES)
        return NULL;
    shape->types[shape->n_types] = (ObjectType){ intern_free_name (
        shape->types, sizeof (ObjectType), shape->n_types, name, FALSE) };
    return &shape->types[shape->n_types++];
}

ObjectField *
object_type_add_field (ObjectType *type, const char *name, FieldType field_type)
{
    ObjectField *field = &type->fields[type->n_fields];

    if (type->n_fields == SHAPE_MOST_FIELDS)
        return NULL;
    field->name = intern_free_name (type->fields, sizeof *field, type->n_fields, name, TRUE);
    object_field_set_type (field, field_type);
    type->n_fields++;
    return field;
}

void
object_field_set_type (ObjectField *field, FieldType type)
{
    *field = (ObjectField){ field->name, type == FIELD_TYPE_CHOICE ? "A, B" : NULL, type,
                            type == FIELD_TYPE_NUMBER ? G_MAXUINT8 : 0 };
}

GStrv
object_field_dup_options (const ObjectField *field)
{
    GStrv options = g_strsplit (field->options, ",", -1);

    for (char **option = options; *option; option++)
        g_strstrip (*option);
    return options;
}
