#include "formats/layered-text.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static GStrv
split_layers (const char *line)
{
    return g_regex_split_simple ("[\\s,;|]+", line, 0, 0);
}

GStrv
layered_text_split_lines (const char *text)
{
    GStrv lines = g_regex_split_simple ("\\R", text, 0, 0);

    for (guint i = 0; lines[i]; i++)
        g_strstrip (lines[i]);
    return lines;
}

guint
layered_text_row_width (const Schema *schema, const char *line, guint width)
{
    g_auto (GStrv) words = split_layers (line);
    guint length = 0, n_symbols = 0, n_lower_case = 0;

    for (const char *at = words[0]; at && *at; at = g_utf8_next_char (at), length++) {
        n_symbols += layer_kind_find_tile (&schema->layers[0], g_utf8_get_char (at)) >= 0;
        n_lower_case += g_ascii_islower (*at);
    }
    if (length + 1 < width || n_symbols + 1 < length)
        return 0;
    if (g_ascii_isupper (*line) && n_lower_case > 0)
        return 0;
    return words[1] == NULL || g_utf8_strlen (words[1], -1) + 1 >= width ? length : 0;
}

gboolean
layered_text_parse_row (Level *level, guint y, const char *line, GError **error)
{
    g_auto (GStrv) words = split_layers (line);

    for (guint layer = 0; words[layer] && *words[layer]; layer++) {
        if (layer == level->schema->n_layers || g_utf8_strlen (words[layer], -1) != level->width)
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("A row must be up to %u groups of %u symbols"), level->schema->n_layers,
                         level->width);
        if (!level_parse_row (level, layer, y, words[layer], error))
            return FALSE;
    }
    return TRUE;
}

/* @lines[@first] is a row. Returns the line after the level, or 0. */
static guint
read_level (Project *project, char **lines, guint first, const char *name, GError **error)
{
    guint end = first, blamed = first;
    g_autoptr (Level) level = NULL;

    while (lines[end] && *lines[end])
        end++;
    level = level_new_with_height (project->schema, end - first, error);
    while (level && blamed < end &&
           layered_text_parse_row (level, blamed - first, lines[blamed], error))
        blamed++;
    if (blamed < end) {
        g_prefix_error (error, _ ("Line %u: "), blamed + 1);
        return 0;
    }
    level_set_name (level, name);
    return project_insert_level (project, project_n_levels (project), level, error) ? end : 0;
}

gboolean
layered_text_read (Project *project, const char *text, GError **error)
{
    g_auto (GStrv) lines = layered_text_split_lines (text);
    const char *name = "";

    for (guint i = 0; lines[i];) {
        if (layered_text_row_width (project->schema, lines[i], project->schema->width)) {
            if (!(i = read_level (project, lines, i, name, error)))
                return FALSE;
            name = "";
        } else {
            name = *lines[i] ? lines[i] : name;
            i++;
        }
    }
    return TRUE;
}
