#include "formats/layered-text.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define SEPARATORS " \t,;|"
#define FEWEST_TITLE_LETTERS 3 /* different ones */

/* Splits @line into a word for each layer, and at most one extra so that excess can be seen. */
static GStrv
split_layers (const Schema *schema, const char *line)
{
    GStrv words = g_new0 (char *, schema->n_layers + 2);

    for (guint i = 0; *line && i <= schema->n_layers; i++) {
        gsize length = strcspn (line, SEPARATORS);

        words[i] = g_strndup (line, length);
        line += length + strspn (line + length, SEPARATORS);
    }
    return words;
}

guint
layered_text_row_width (const Schema *schema, const char *line, guint width)
{
    const char *end = line + strcspn (line, SEPARATORS), *second = end + strspn (end, SEPARATORS);
    guint length = 0, n_symbols = 0, n_lower_case = 0;

    for (const char *at = line; at < end && n_symbols + 1 >= length;
         at = g_utf8_next_char (at), length++) {
        n_symbols += layer_kind_find_tile (&schema->layers[0], g_utf8_get_char (at)) >= 0;
        n_lower_case += g_ascii_islower (*at);
    }
    if (length + 1 < width || n_symbols + 1 < length)
        return 0;
    if (g_ascii_isupper (*line) && n_lower_case > 0)
        return 0;
    return !*second || g_utf8_strlen (second, (gssize) strcspn (second, SEPARATORS)) + 1 >= width
               ? length
               : 0;
}

gboolean
layered_text_parse_row (Level *level, guint y, const char *line, GError **error)
{
    g_auto (GStrv) words = split_layers (level->schema, line);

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

void
layered_text_note_title (Import *import, const char *line)
{
    import_note (import, _ ("“%s” is neither a row nor a level’s title, and is dropped"), line);
}

/* A stage's tiles are digits and letters, so a word such as CAVERNS would pass for a row. It is a
 * title if it stands alone, lacks the layers of the row below it, or is mostly letters that the
 * rows below never use. */
static gboolean
is_title_word (char **lines)
{
    gboolean is_in_rows[G_MAXUINT8 + 1] = { 0 }, is_in_word[G_MAXUINT8 + 1] = { 0 };
    guint n_letters = 0, n_unused = 0;

    if (!g_ascii_isalpha (**lines) || strpbrk (*lines, SEPARATORS))
        return FALSE;
    for (char **row = lines + 1; *row && **row; row++)
        for (const char *at = *row; *at && !strchr (SEPARATORS, *at); at++)
            is_in_rows[(guchar) *at] = TRUE;
    for (const guchar *at = (const guchar *) *lines; *at; at++) {
        n_letters += g_ascii_isalpha (*at) && !is_in_word[*at];
        n_unused += g_ascii_isalpha (*at) && !is_in_word[*at] && !is_in_rows[*at];
        is_in_word[*at] = TRUE;
    }
    return n_letters >= FEWEST_TITLE_LETTERS &&
           (2 * n_unused > n_letters || (lines[1] && strpbrk (lines[1], SEPARATORS)));
}

/* @lines[@first] is a row. Returns the line after the level, or 0. */
static guint
read_level (Import *import, char **lines, guint first, const char *name, GError **error)
{
    guint end = first, blamed = first;
    g_autoptr (Level) level = NULL;

    while (lines[end] && *lines[end])
        end++;
    level = level_new_with_height (import->project->schema, end - first, error);
    while (level && blamed < end &&
           layered_text_parse_row (level, blamed - first, lines[blamed], error))
        blamed++;
    if (blamed < end) {
        text_blame_line (blamed + 1, error);
        return 0;
    }
    level_set_name (level, name);
    return import_add_level (import, level, error) ? end : 0;
}

gboolean
layered_text_read (Import *import, char **lines, GError **error)
{
    const Schema *schema = import->project->schema;
    const char *name = "";

    for (guint i = 0; lines[i];) {
        /* Only the first line of a run is looked at, which keeps the time linear. */
        if (layered_text_row_width (schema, lines[i], schema->width) &&
            ((i > 0 && *lines[i - 1]) || !is_title_word (lines + i))) {
            if (!(i = read_level (import, lines, i, name, error)))
                return FALSE;
            name = "";
        } else {
            if (*lines[i] && *name)
                layered_text_note_title (import, name);
            name = *lines[i] ? lines[i] : name;
            i++;
        }
    }
    if (*name)
        layered_text_note_title (import, name);
    return TRUE;
}
