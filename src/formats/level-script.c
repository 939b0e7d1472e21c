#include "formats/level-script.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/classic.h"

#include <glib/gi18n-lib.h>

#define QUOTES "\"'`"
#define MOST_ROWS 1024

typedef struct {
    Import *import;
    const char *at;
    guint line;
    GPtrArray *rows; /* of the level so far */
    guint first_line;
} Script;

static void
advance_to (Script *script, const char *position)
{
    script->line += text_line_at (script->at, position) - 1;
    script->at = position;
}

static void
note_level_in_comment (Script *script, const char *end)
{
    guint n_quotes = 0;

    for (const char *at = script->at; at < end; at++)
        n_quotes += *at == '"';
    if (n_quotes >= 2 * CLASSIC_HEIGHT)
        import_note (script->import, _ ("The levels in the comment at line %u are dropped"),
                     script->line);
}

static void
skip_space_and_comments (Script *script)
{
    for (;;) {
        const char *end;

        advance_to (script, script->at + strspn (script->at, " \t\n"));
        if (script->at[0] != '/')
            return;
        if (script->at[1] == '/') {
            script->at += strcspn (script->at, "\n");
        } else if (script->at[1] == '*') {
            end = strstr (script->at + 2, "*/");
            end = end ? end + 2 : strchr (script->at, '\0');
            note_level_in_comment (script, end);
            advance_to (script, end);
        } else {
            return;
        }
    }
}

/* Where the string at @start closes, or else its line's end. */
static const char *
end_of_string (const char *start)
{
    return start + 1 + strcspn (start + 1, (const char[]){ *start, '\n', '\0' });
}

static gboolean
read_row (Script *script, GError **error)
{
    const char *end = end_of_string (script->at);

    if (*end != *script->at)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("A string is not closed"));
    if (script->rows->len == MOST_ROWS)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A level is limited to %d strings"),
                     MOST_ROWS);
    if (script->rows->len == 0)
        script->first_line = script->line;
    g_ptr_array_add (script->rows, g_strndup (script->at + 1, end - script->at - 1));
    script->at = end + 1;
    return TRUE;
}

/* The game joins the strings, so they need not be rows as long as they make a whole level. */
static gboolean
end_level (Script *script, GError **error)
{
    g_autofree char *joined = NULL;

    if (script->rows->len == 0)
        return TRUE;
    joined = g_strjoinv ("", (char **) script->rows->pdata);
    if (strlen (joined) == CLASSIC_CELLS && g_str_is_ascii (joined)) {
        g_ptr_array_set_size (script->rows, 0);
        for (gsize y = 0; y < CLASSIC_HEIGHT; y++)
            g_ptr_array_add (script->rows, g_strndup (joined + y * CLASSIC_WIDTH, CLASSIC_WIDTH));
    }
    for (guint y = 1; y < script->rows->len; y++) {
        glong first = g_utf8_strlen (script->rows->pdata[0], -1);
        glong width = g_utf8_strlen (script->rows->pdata[y], -1);

        if (width != first) {
            script->line = script->first_line;
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("Row %u of this level is %ld cells wide, but its first is %ld"), y + 1,
                         width, first);
        }
    }
    if (!import_add_rows (script->import, "", (char **) script->rows->pdata, error)) {
        script->line = script->first_line;
        return FALSE;
    }
    g_ptr_array_set_size (script->rows, 0);
    return TRUE;
}

/* From its first string to its closing bracket. */
static gboolean
read_array (Script *script, GError **error)
{
    for (;; skip_space_and_comments (script)) {
        char next = *script->at;

        if (!next)
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("The file ends inside the list of levels. Restore it from a copy"));
        if (strchr (QUOTES, next)) {
            if (!read_row (script, error))
                return FALSE;
            continue;
        }
        if (!strchr ("+,]", next))
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("A list of levels can hold only strings, since scripts are not run"));
        script->at++;
        if (next != '+' && !end_level (script, error))
            return FALSE;
        if (next == ']')
            return TRUE;
    }
}

/* Goes to the first string of the next array that is assigned to something. */
static gboolean
find_array (Script *script)
{
    char last = '=', before_last = '=';

    for (skip_space_and_comments (script); *script->at; skip_space_and_comments (script)) {
        gboolean is_string = strchr (QUOTES, *script->at) != NULL;

        if (is_string && last == '[' && before_last == '=')
            return TRUE;
        before_last = last;
        last = *script->at;
        if (is_string)
            script->at = end_of_string (script->at);
        if (*script->at)
            advance_to (script, script->at + 1);
    }
    return FALSE;
}

static gboolean
read_js (Import *import, GBytes *bytes, GError **error)
{
    g_autofree char *text = text_from_level_file (bytes, error);
    g_autoptr (GPtrArray) rows = g_ptr_array_new_null_terminated (0, g_free, TRUE);
    Script script = { import, text, 1, rows };

    while (text && find_array (&script))
        if (!read_array (&script, error))
            return text_blame_line (script.line, error);
    return text != NULL;
}

static gboolean
recognises_js (GBytes *bytes)
{
    g_autofree char *start = text_from_start (bytes);

    return g_regex_match_simple ("^(var|let|const) +\\w+ *= *\\[", start, G_REGEX_MULTILINE, 0) &&
           strchr (start, '+');
}

const Format js_format = {
    .key = "js",
    .name = N_ ("TotalRecall level set"),
    .extensions = (const char *const[]){ "js", NULL },
    .suits = classic_suits,
    .recognises = recognises_js,
    .read = read_js,
};
