#include "cli/command.h"

#include "base/error.h"
#include "base/files.h"
#include "project/project-json.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

gboolean
command_parse (const Command *command, const GOptionEntry *options, GStrv *arguments,
               guint most_operands, GError **error)
{
    g_autofree char *usage = g_strjoin (" ", command->name, _ (command->arguments), NULL);
    g_autoptr (GOptionContext) context = g_option_context_new (usage);
    g_autoptr (GError) cause = NULL;

    g_option_context_set_summary (context, _ (command->summary));
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv (context, arguments, &cause))
        return fail (error, TILESPOOL_ERROR_USAGE, "%s", cause->message);
    if (g_strv_length (*arguments) < 2 || g_strv_length (*arguments) - 1 > most_operands)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("Usage: %s %s"), g_get_prgname (), usage);
    return TRUE;
}

gboolean
command_check_output (const char *output, char **inputs, GError **error)
{
    if (!output)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("Name the file to write with -o"));
    for (; *inputs; inputs++) {
        if (file_is_same (output, *inputs)) {
            fail (error, TILESPOOL_ERROR_USAGE, _ ("This is an input too. Write to another file"));
            return file_blame (output, error);
        }
    }
    return TRUE;
}

gboolean
command_check_export (const char *output, char **inputs, GError **error)
{
    return command_check_output (output, inputs, error) && project_protect (output, error);
}

gboolean
command_check_replacing (const char *output, gboolean force, GError **error)
{
    if (force || file_is_stream (output) || !file_has_contents (output))
        return TRUE;
    fail (error, TILESPOOL_ERROR_INPUT,
          _ ("This file already exists. Choose another name, or add --force to replace it"));
    return file_blame (output, error);
}

/* Not g_print, which would recode it: JSON is UTF-8 in every locale. */
void
command_print_json (json_object *report)
{
    g_autoptr (GBytes) text = json_to_bytes (report);

    fwrite (g_bytes_get_data (text, NULL), 1, g_bytes_get_size (text), stdout);
}

gboolean
command_parse_size (const char *option, const char *text, guint *width, guint *height,
                    GError **error)
{
    g_auto (GStrv) parts = g_regex_split_simple ("\\s*[xX×]\\s*", text, 0, 0);
    guint64 across, down;

    if (g_strv_length (parts) != 2 ||
        !g_ascii_string_to_unsigned (parts[0], 10, 1, G_MAXINT, &across, NULL) ||
        !g_ascii_string_to_unsigned (parts[1], 10, 1, G_MAXINT, &down, NULL))
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("%s takes a width and a height, such as 40x24, not “%s”"), option, text);
    *width = across;
    *height = down;
    return TRUE;
}
