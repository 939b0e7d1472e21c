#include "project/export-settings.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define AT(member) offsetof (ExportSettings, member)
#define TEXT(settings, field) G_STRUCT_MEMBER (char *, settings, (field)->offset)
#define NUMBER(settings, field) G_STRUCT_MEMBER (guint, settings, (field)->offset)

typedef struct {
    const char *key;
    gsize offset;
    guint most; /* 0 for a string */
    guint usual;
} Field;

enum {
    GROUP_LAST,
    GROUP_PROGRAM
};

/* Each starts with its file. */
static const struct {
    const char *key;
    Field fields[8];
} groups[] = {
    { "export",
      { { "file", AT (last.file) },
        { "format", AT (last.format) },
        { "levels", AT (last.levels) },
        { "codec", AT (last.codec) },
        { "table", AT (last.table) },
        { "ram", AT (last.ram_kilobytes), EXPANDED_RAM_KILOBYTES, STOCK_RAM_KILOBYTES },
        { "speed", AT (last.speed) } } },
    { "program",
      { { "file", AT (program.file) },
        { "address", AT (program.address), G_MAXUINT16 },
        { "room", AT (program.room), G_MAXUINT16 },
        { "codec", AT (program.codec) } } },
};

/* Declares `field`. */
#define FOR_EACH_FIELD                                                                             \
    for (guint group = 0; group < G_N_ELEMENTS (groups); group++)                                  \
        for (const Field *field = groups[group].fields; field->key; field++)

void
export_settings_init (ExportSettings *settings)
{
    FOR_EACH_FIELD
    {
        if (field->most)
            NUMBER (settings, field) = field->usual;
        else
            TEXT (settings, field) = g_strdup ("");
    }
}

void
export_settings_clear (ExportSettings *settings)
{
    FOR_EACH_FIELD
    {
        if (!field->most)
            g_free (TEXT (settings, field));
    }
}

void
export_settings_unshare (ExportSettings *settings)
{
    FOR_EACH_FIELD
    {
        if (!field->most)
            TEXT (settings, field) = g_strdup (TEXT (settings, field));
    }
}

gboolean
own_program_equal (const ExportSettings *a, const ExportSettings *b)
{
    for (const Field *field = groups[GROUP_PROGRAM].fields; field->key; field++)
        if (field->most ? NUMBER (a, field) != NUMBER (b, field)
                        : !g_str_equal (TEXT (a, field), TEXT (b, field)))
            return FALSE;
    return TRUE;
}

void
last_export_copy (ExportSettings *to, const ExportSettings *from)
{
    for (const Field *field = groups[GROUP_LAST].fields; field->key; field++) {
        if (field->most)
            NUMBER (to, field) = NUMBER (from, field);
        else
            export_setting_set (&TEXT (to, field), TEXT (from, field));
    }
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

static void
rename_files (ExportSettings *settings, const char *path,
              char *(*dup_name) (const char *file, const char *folder))
{
    g_autofree char *whole_path = g_canonicalize_filename (path, NULL);
    g_autofree char *folder = g_path_get_dirname (whole_path);

    for (guint group = 0; group < G_N_ELEMENTS (groups); group++) {
        char **file = &TEXT (settings, groups[group].fields);
        g_autofree char *name = **file ? dup_name (*file, folder) : NULL;

        export_setting_set (file, name);
    }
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
read_group (ExportSettings *settings, guint group, json_object *root, GError **error)
{
    g_autoptr (json_object) object = json_take (root, groups[group].key, json_type_object, error);

    for (const Field *field = groups[group].fields; object && field->key; field++)
        if (!(field->most ? json_take_uint (object, field->key, field->usual, field->most,
                                            &NUMBER (settings, field), error)
                          : json_take_string (object, field->key, &TEXT (settings, field), error)))
            return FALSE;
    if (!object || !json_expect_all_taken (object, error))
        return FALSE;
    return *TEXT (settings, groups[group].fields) ||
           fail (error, TILESPOOL_ERROR_INPUT, _ ("It needs a “file”"));
}

gboolean
export_settings_read_json (ExportSettings *settings, json_object *root, GError **error)
{
    for (guint group = 0; group < G_N_ELEMENTS (groups); group++) {
        if (json_object_object_get_ex (root, groups[group].key, NULL) &&
            !read_group (settings, group, root, error)) {
            g_prefix_error (error, _ ("In “%s”: "), groups[group].key);
            return FALSE;
        }
    }
    return TRUE;
}

/* JSON is UTF-8, which a file's name need not be. */
static json_object *
text_to_json (const char *text)
{
    g_autofree char *valid = g_utf8_make_valid (text, -1);

    return json_object_new_string (valid);
}

void
export_settings_write_json (const ExportSettings *settings, json_object *root)
{
    for (guint group = 0; group < G_N_ELEMENTS (groups); group++) {
        json_object *object;

        if (!*TEXT (settings, groups[group].fields))
            continue;
        object = json_object_new_object ();
        for (const Field *field = groups[group].fields; field->key; field++) {
            if (field->most && NUMBER (settings, field) != field->usual)
                json_object_object_add (object, field->key,
                                        json_object_new_int64 (NUMBER (settings, field)));
            else if (!field->most && *TEXT (settings, field))
                json_object_object_add (object, field->key, text_to_json (TEXT (settings, field)));
        }
        json_object_object_add (root, groups[group].key, object);
    }
}
