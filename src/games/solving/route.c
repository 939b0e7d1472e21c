#include "games/solving/route.h"

#include "base/bytes.h"
#include "base/error.h"

#include <glib/gi18n-lib.h>

#define NO_KEYS '.'
#define LINE_LENGTH 72
#define MOST_QUOTED_CHARACTERS 20

Route *
route_copy (const Route *route)
{
    return g_byte_array_append (g_byte_array_new (), route->data, route->len);
}

gboolean
route_equal (const Route *a, const Route *b)
{
    return a->len == b->len && (a->len == 0 || memcmp (a->data, b->data, a->len) == 0);
}

void
route_hold (Route *route, guint8 input, guint n_ticks)
{
    while (n_ticks--)
        append_byte (route, input);
}

static gboolean
refuse_move (const char *move, const char *keys, GError **error)
{
    g_autofree char *quoted =
        g_utf8_substring (move, 0, MIN (g_utf8_strlen (move, -1), MOST_QUOTED_CHARACTERS));

    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("“%s” is not a move. Write a number of ticks and then some of the keys %s, or "
                    "a full stop for none, as in “12R”"),
                 quoted, keys);
}

static gboolean
append_move (Route *route, const char *move, const char *keys, GError **error)
{
    char *letters;
    guint64 n_ticks = g_ascii_strtoull (move, &letters, 10);
    guint8 input = 0;

    if (!g_ascii_isdigit (*move) || n_ticks == 0 || !*letters)
        return refuse_move (move, keys, error);
    for (; *letters; letters++) {
        const char *key = strchr (keys, g_ascii_toupper (*letters));

        if (key)
            input |= 1 << (key - keys);
        else if (*letters != NO_KEYS)
            return refuse_move (move, keys, error);
    }
    if (n_ticks > ROUTE_MAX_TICKS - route->len)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A replay can last %d ticks at most"),
                     ROUTE_MAX_TICKS);
    route_hold (route, input, n_ticks);
    return TRUE;
}

gboolean
route_append_text (Route *route, const char *text, const char *keys, GError **error)
{
    g_auto (GStrv) moves = g_strsplit_set (text, " \t\r\n,", 0);

    for (char **move = moves; *move; move++)
        if (**move && !append_move (route, *move, keys, error))
            return FALSE;
    return TRUE;
}

char *
route_to_text (const Route *route, const char *keys)
{
    GString *text = g_string_new (NULL);
    gsize line_start = 0;

    for (guint tick = 0, end = 0; tick < route->len; tick = end) {
        gsize letters;

        while (end < route->len && route->data[end] == route->data[tick])
            end++;
        g_string_append_printf (text, "%u", end - tick);
        letters = text->len;
        for (guint bit = 0; keys[bit]; bit++)
            if (route->data[tick] & 1 << bit)
                g_string_append_c (text, keys[bit]);
        if (text->len == letters)
            g_string_append_c (text, NO_KEYS);
        if (end == route->len || text->len - line_start >= LINE_LENGTH)
            line_start = g_string_append_c (text, '\n')->len;
        else
            g_string_append_c (text, ' ');
    }
    return g_string_free (text, FALSE);
}
