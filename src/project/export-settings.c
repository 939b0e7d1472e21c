#include "project/export-settings.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define RECIPE(member) offsetof (ExportRecipe, member)
#define PROGRAM(member) offsetof (OwnProgram, member)
#define TEXT(group, field) G_STRUCT_MEMBER (char *, group, (field)->offset)
#define NUMBER(group, field) G_STRUCT_MEMBER (guint, group, (field)->offset)

/* A member of a group, which is an ExportRecipe or an OwnProgram. */
typedef struct {
    const char *key;
    gsize offset;
    guint most; /* 0 for a string */
    guint usual;
} Field;

static const Field recipe_fields[] = {
    { "name", RECIPE (name) },
    { "file", RECIPE (file) },
    { "format", RECIPE (format) },
    { "levels", RECIPE (levels) },
    { "codec", RECIPE (codec) },
    { "table", RECIPE (table) },
    { "prefix", RECIPE (prefix) },
    { "ram", RECIPE (ram_kilobytes), EXPANDED_RAM_KILOBYTES, STOCK_RAM_KILOBYTES },
    { "speed", RECIPE (speed) },
    { "machine", RECIPE (machine) },
    { NULL },
};

static const Field program_fields[] = {
    { "file", PROGRAM (file) },
    { "symbols", PROGRAM (symbols) },
    { "label", PROGRAM (label) },
    { "address", PROGRAM (address), G_MAXUINT16 },
    { "room", PROGRAM (room), G_MAXUINT16 },
    { "codec", PROGRAM (codec) },
    { NULL },
};

static void
group_init (gpointer group, const Field *fields)
{
    for (const Field *field = fields; field->key; field++) {
        if (field->most)
            NUMBER (group, field) = field->usual;
        else
            TEXT (group, field) = g_strdup ("");
    }
}

static void
group_clear (gpointer group, const Field *fields)
{
    for (const Field *field = fields; field->key; field++)
        if (!field->most)
            g_free (TEXT (group, field));
}

static void
group_unshare (gpointer group, const Field *fields)
{
    for (const Field *field = fields; field->key; field++)
        if (!field->most)
            TEXT (group, field) = g_strdup (TEXT (group, field) ? TEXT (group, field) : "");
}

static gboolean
group_equal (gconstpointer a, gconstpointer b, const Field *fields)
{
    for (const Field *field = fields; field->key; field++)
        if (field->most ? NUMBER (a, field) != NUMBER (b, field)
                        : !g_str_equal (TEXT (a, field), TEXT (b, field)))
            return FALSE;
    return TRUE;
}

static void
recipe_clear (gpointer recipe)
{
    group_clear (recipe, recipe_fields);
}

static ExportRecipe
recipe_copy (const ExportRecipe *recipe)
{
    ExportRecipe copy = *recipe;

    group_unshare (&copy, recipe_fields);
    return copy;
}

static GArray *
recipes_new (void)
{
    GArray *recipes = g_array_new (FALSE, FALSE, sizeof (ExportRecipe));

    g_array_set_clear_func (recipes, recipe_clear);
    return recipes;
}

void
export_settings_init (ExportSettings *settings)
{
    group_init (&settings->last, recipe_fields);
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++)
        group_init (&settings->programs[i], program_fields);
    settings->named = recipes_new ();
}

void
export_settings_clear (ExportSettings *settings)
{
    recipe_clear (&settings->last);
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++)
        group_clear (&settings->programs[i], program_fields);
    g_array_unref (settings->named);
}

void
export_settings_unshare (ExportSettings *settings)
{
    GArray *named = recipes_new ();

    group_unshare (&settings->last, recipe_fields);
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++)
        group_unshare (&settings->programs[i], program_fields);
    for (guint i = 0; i < settings->named->len; i++) {
        ExportRecipe copy = recipe_copy (named_export (settings, i));

        g_array_append_val (named, copy);
    }
    settings->named = named;
}

gboolean
export_settings_equal (const ExportSettings *a, const ExportSettings *b)
{
    if (a->named->len != b->named->len)
        return FALSE;
    for (guint i = 0; i < a->named->len; i++)
        if (!group_equal (named_export (a, i), named_export (b, i), recipe_fields))
            return FALSE;
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++)
        if (!group_equal (&a->programs[i], &b->programs[i], program_fields))
            return FALSE;
    return TRUE;
}

void
own_program_assign (OwnProgram *program, const OwnProgram *from)
{
    OwnProgram copy = *from;

    group_unshare (&copy, program_fields);
    group_clear (program, program_fields);
    *program = copy;
}

void
last_export_copy (ExportSettings *to, const ExportSettings *from)
{
    ExportRecipe copy = recipe_copy (&from->last);

    recipe_clear (&to->last);
    to->last = copy;
}

const ExportRecipe *
named_export (const ExportSettings *settings, guint index)
{
    return &g_array_index (settings->named, ExportRecipe, index);
}

int
named_export_find (const ExportSettings *settings, const char *name)
{
    for (guint i = 0; i < settings->named->len; i++)
        if (g_str_equal (named_export (settings, i)->name, name))
            return (int) i;
    return -1;
}

void
named_export_keep (ExportSettings *settings, const ExportRecipe *recipe)
{
    ExportRecipe copy = recipe_copy (recipe);
    guint place = settings->named->len;

    for (guint i = settings->named->len; i-- > 0;) {
        if (g_str_equal (named_export (settings, i)->name, copy.name) ||
            g_str_equal (named_export (settings, i)->file, copy.file)) {
            g_array_remove_index (settings->named, i);
            place = i;
        }
    }
    g_array_insert_val (settings->named, place, copy);
}

void
export_setting_set (char **setting, const char *text)
{
    char *copy = g_strdup (text ? text : "");

    g_free (*setting);
    *setting = copy;
}

/* Both names are canonical. */
static char *
dup_relative (const char *file, const char *folder)
{
    g_autoptr (GString) way = g_string_new (NULL);
    g_autofree char *from = g_build_filename (folder, "/", NULL);
    gsize shared = 0;

    for (gsize i = 0; from[i] && from[i] == file[i]; i++)
        if (from[i] == '/')
            shared = i + 1;
    for (const char *at = from + shared; *at; at++)
        if (*at == '/')
            g_string_append (way, "../");
    return g_strconcat (way->str, file + shared, NULL);
}

typedef char *(*NameFunc) (const char *file, const char *folder);

static void
rename_file (char **file, const char *folder, NameFunc dup_name)
{
    g_autofree char *name = **file ? dup_name (*file, folder) : NULL;

    export_setting_set (file, name);
}

static void
rename_files (ExportSettings *settings, const char *path, NameFunc dup_name)
{
    g_autofree char *whole_path = g_canonicalize_filename (path, NULL);
    g_autofree char *folder = g_path_get_dirname (whole_path);

    rename_file (&settings->last.file, folder, dup_name);
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++) {
        rename_file (&settings->programs[i].file, folder, dup_name);
        rename_file (&settings->programs[i].symbols, folder, dup_name);
    }
    for (guint i = 0; i < settings->named->len; i++)
        rename_file (&g_array_index (settings->named, ExportRecipe, i).file, folder, dup_name);
}

void
export_settings_anchor (ExportSettings *settings, const char *path)
{
    rename_files (settings, path, g_canonicalize_filename);
}

void
export_settings_make_relative (ExportSettings *settings, const char *path)
{
    rename_files (settings, path, dup_relative);
}

static gboolean
read_group (gpointer group, const Field *fields, json_object *object, GError **error)
{
    gboolean has_file = FALSE;

    for (const Field *field = fields; field->key; field++) {
        if (!(field->most ? json_take_uint (object, field->key, field->usual, field->most,
                                            &NUMBER (group, field), error)
                          : json_take_string (object, field->key, &TEXT (group, field), error)))
            return FALSE;
        has_file |= g_str_equal (field->key, "file") && *TEXT (group, field);
    }
    return json_expect_all_taken (object, error) &&
           (has_file || fail (error, TILESPOOL_ERROR_INPUT, _ ("It needs a “file”")));
}

static gboolean
blame_member (const char *key, GError **error)
{
    g_prefix_error (error, _ ("In “%s”: "), key);
    return FALSE;
}

static gboolean
read_member (gpointer group, const Field *fields, json_object *root, const char *key,
             GError **error)
{
    g_autoptr (json_object) object = NULL;

    if (!json_object_object_get_ex (root, key, NULL))
        return TRUE;
    object = json_take (root, key, json_type_object, error);
    return (object && read_group (group, fields, object, error)) || blame_member (key, error);
}

static gboolean
read_named (ExportSettings *settings, json_object *root, GError **error)
{
    g_autoptr (json_object) list = NULL;

    if (!json_object_object_get_ex (root, "exports", NULL))
        return TRUE;
    if (!(list = json_take (root, "exports", json_type_array, error)))
        return FALSE;
    for (guint i = 0; i < json_object_array_length (list); i++) {
        json_object *object = json_object_array_get_idx (list, i);
        ExportRecipe *recipe =
            &g_array_index (g_array_set_size (settings->named, i + 1), ExportRecipe, i);

        group_init (recipe, recipe_fields);
        if (!json_expect (object, "exports", json_type_object, error))
            return FALSE;
        if (!read_group (recipe, recipe_fields, object, error))
            return blame_member ("exports", error);
        if (!*recipe->name)
            export_setting_set (&recipe->name, recipe->file);
    }
    return TRUE;
}

/* One program is an object, and several are a list of them. */
static gboolean
read_programs (ExportSettings *settings, json_object *root, GError **error)
{
    g_autoptr (json_object) list = NULL;

    if (!json_object_is_type (json_object_object_get (root, "program"), json_type_array))
        return read_member (settings->programs, program_fields, root, "program", error);
    list = json_take (root, "program", json_type_array, error);
    if (json_object_array_length (list) > MOST_OWN_PROGRAMS)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("“program” lists more than one program for each machine"));
    for (guint i = 0; i < json_object_array_length (list); i++) {
        json_object *object = json_object_array_get_idx (list, i);

        if (!json_expect (object, "program", json_type_object, error))
            return FALSE;
        if (!read_group (&settings->programs[i], program_fields, object, error))
            return blame_member ("program", error);
    }
    return TRUE;
}

gboolean
export_settings_read_json (ExportSettings *settings, json_object *root, GError **error)
{
    return read_member (&settings->last, recipe_fields, root, "export", error) &&
           read_named (settings, root, error) && read_programs (settings, root, error);
}

/* JSON is UTF-8, which a file's name need not be. */
static json_object *
text_to_json (const char *text)
{
    g_autofree char *valid = g_utf8_make_valid (text, -1);

    return json_object_new_string (valid);
}

static json_object *
group_to_json (gconstpointer group, const Field *fields)
{
    json_object *object = json_object_new_object ();

    for (const Field *field = fields; field->key; field++) {
        if (field->most && NUMBER (group, field) != field->usual)
            json_object_object_add (object, field->key,
                                    json_object_new_int64 (NUMBER (group, field)));
        else if (!field->most && *TEXT (group, field))
            json_object_object_add (object, field->key, text_to_json (TEXT (group, field)));
    }
    return object;
}

static void
write_programs (const ExportSettings *settings, json_object *root)
{
    g_autoptr (json_object) list = json_object_new_array ();

    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++)
        if (*settings->programs[i].file)
            json_object_array_add (list, group_to_json (&settings->programs[i], program_fields));
    if (json_object_array_length (list) > 0)
        json_object_object_add (root, "program",
                                json_object_get (json_object_array_length (list) > 1
                                                     ? list
                                                     : json_object_array_get_idx (list, 0)));
}

void
export_settings_write_json (const ExportSettings *settings, json_object *root)
{
    if (*settings->last.file)
        json_object_object_add (root, "export", group_to_json (&settings->last, recipe_fields));
    if (settings->named->len > 0) {
        json_object *list = json_object_new_array ();

        for (guint i = 0; i < settings->named->len; i++)
            json_object_array_add (list, group_to_json (named_export (settings, i), recipe_fields));
        json_object_object_add (root, "exports", list);
    }
    write_programs (settings, root);
}
