#include "base/text.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"
#define START_SIZE 16384

static char *
dup_tidied (const char *data, gsize size)
{
    char *text = g_malloc0 (size + 1), *to = text;
    gsize i = 0;

    if (size >= strlen (BYTE_ORDER_MARK) &&
        !memcmp (data, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)))
        i = strlen (BYTE_ORDER_MARK);
    for (; i < size; i++) {
        if (data[i] != '\r')
            *to++ = data[i];
        else if (i + 1 == size || data[i + 1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
    return text;
}

/* Replaces no-break spaces, which text from web pages often has, in place. Returns @text. */
static char *
plain_spaces (char *text)
{
    char *to = text;

    for (const char *from = text; *from; from++) {
        gboolean is_space = from[0] == NO_BREAK_SPACE[0] && from[1] == NO_BREAK_SPACE[1];

        *to++ = is_space ? ' ' : *from;
        from += is_space;
    }
    *to = '\0';
    return text;
}

/* Git's markers are followed by a space and a name, unlike a decorative row of < or >. */
static const char *
find_merge_marker (const char *text)
{
    const char *marker;

    if (g_str_has_prefix (text, "<<<<<<< "))
        return text;
    marker = strstr (text, "\n<<<<<<< ");
    marker = marker ? marker : strstr (text, "\n>>>>>>> ");
    return marker ? marker + 1 : NULL;
}

char *
text_from_bytes (GBytes *bytes, GError **error)
{
    gsize size;
    const char *data = g_bytes_get_data (bytes, &size), *end, *marker;
    g_autofree char *text = NULL;

    if (size > 0 && !g_utf8_validate_len (data, size, &end)) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("Line %u is not UTF-8 text. Save the file as UTF-8"),
              text_line_at (data, end));
        return NULL;
    }
    text = dup_tidied (data, size);
    if (!(marker = find_merge_marker (text)))
        return g_steal_pointer (&text);
    fail (error, TILESPOOL_ERROR_INPUT, _ ("Line %u is a merge marker. Finish the merge first"),
          text_line_at (text, marker));
    return NULL;
}

char *
text_from_level_file (GBytes *bytes, GError **error)
{
    g_autofree char *text = NULL;

    if (g_bytes_get_size (bytes) > LEVEL_TEXT_LIMIT_MIB << 20) {
        fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("Levels as text are limited to %d MiB"),
              LEVEL_TEXT_LIMIT_MIB);
        return NULL;
    }
    text = text_from_bytes (bytes, error);
    if (text && text_line_at (text, strchr (text, '\0')) > LEVEL_TEXT_MOST_LINES) {
        fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("Levels as text are limited to %d lines"),
              LEVEL_TEXT_MOST_LINES);
        return NULL;
    }
    return text ? plain_spaces (g_steal_pointer (&text)) : NULL;
}

char *
text_from_start (GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data (bytes, &size), *end = data;

    if (size == 0)
        return g_strdup ("");
    g_utf8_validate_len (data, MIN (size, START_SIZE), &end);
    return plain_spaces (dup_tidied (data, end - data));
}

guint
text_line_at (const char *text, const char *position)
{
    guint line = 1;

    for (; text < position; text++)
        line += *text == '\n';
    return line;
}

gboolean
text_blame_line (guint line, GError **error)
{
    g_prefix_error (error, _ ("Line %u: "), line);
    return FALSE;
}

void
text_copy_start (char *buffer, gsize size, const char *text)
{
    const char *end;

    g_utf8_validate_len (text, strnlen (text, size - 1), &end);
    memset (buffer, 0, size);
    memcpy (buffer, text, end - text);
}

gboolean
text_equal_ignoring_case (const char *a, const char *b)
{
    g_autofree char *first = g_utf8_casefold (a, -1);
    g_autofree char *second = g_utf8_casefold (b, -1);

    return g_str_equal (first, second);
}

/* Takes @text. */
static Lines *
split (char *text)
{
    Lines *lines = g_new0 (Lines, 1);

    lines->text = text;
    lines->at = g_new0 (char *, text_line_at (text, strchr (text, '\0')) + 1);
    while (*text) {
        lines->at[lines->count++] = text;
        text += strcspn (text, "\n");
        if (*text)
            *text++ = '\0';
    }
    return lines;
}

Lines *
lines_from_bytes (GBytes *bytes, GError **error)
{
    char *text = text_from_level_file (bytes, error);

    return text ? split (text) : NULL;
}

Lines *
lines_from_start (GBytes *bytes)
{
    return split (text_from_start (bytes));
}

void
lines_free (Lines *lines)
{
    g_free (lines->text);
    g_free (lines->at);
    g_free (lines);
}
