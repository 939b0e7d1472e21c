#include "project/playlist.h"

#include "base/error.h"
#include "project/project.h"

#include <glib/gi18n-lib.h>

static void
append_range (Playlist *list, guint first, guint count)
{
    for (guint index = first; index < first + count; index++)
        g_array_append_val (list, index);
}

Playlist *
playlist_new_range (guint first, guint count)
{
    Playlist *list = g_array_sized_new (FALSE, FALSE, sizeof (guint), count);

    append_range (list, first, count);
    return list;
}

Playlist *
playlist_or_all (const Playlist *list, guint n_levels)
{
    return list ? g_array_copy ((Playlist *) list) : playlist_new_range (0, n_levels);
}

static gboolean
parse_range (Playlist *list, const char *text, guint n_levels, GError **error)
{
    g_auto (GStrv) ends = g_regex_split_simple ("-|–", text, 0, 0);
    guint n_ends = g_strv_length (ends);
    guint64 first, last;

    if (n_ends < 1 || n_ends > 2 ||
        !g_ascii_string_to_unsigned (g_strstrip (ends[0]), 10, 1, G_MAXINT, &first, NULL) ||
        !g_ascii_string_to_unsigned (g_strstrip (ends[n_ends - 1]), 10, first, G_MAXINT, &last,
                                     NULL))
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("“%s” is not a level or a rising range. Write levels like 1-20,31"), text);
    if (last > n_levels)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("There is no level %u: the last one is %u"),
                     (guint) last, n_levels);
    append_range (list, first - 1, last - first + 1);
    return list->len <= PROJECT_MAX_LEVELS ||
           fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("At most %d levels can be chosen"),
                 PROJECT_MAX_LEVELS);
}

Playlist *
playlist_parse (const char *text, guint n_levels, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid (text, -1);
    g_auto (GStrv) ranges = g_strsplit_set (valid, ",;", -1);
    g_autoptr (Playlist) list = playlist_new_range (0, 0);

    for (guint i = 0; i < MAX (g_strv_length (ranges), 1); i++)
        if (!parse_range (list, ranges[i] ? ranges[i] : "", n_levels, error))
            return NULL;
    return g_steal_pointer (&list);
}

guint
playlist_get (const Playlist *list, guint position)
{
    g_assert (position < list->len);
    return g_array_index (list, guint, position);
}

char *
playlist_to_string (const Playlist *list, guint count)
{
    GString *text = g_string_new (NULL);

    for (guint first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && playlist_get (list, last + 1) == playlist_get (list, last) + 1)
            last++;
        g_string_append_printf (text, "%s%u", first ? "," : "", playlist_get (list, first) + 1);
        if (last > first)
            g_string_append_printf (text, "-%u", playlist_get (list, last) + 1);
    }
    return g_string_free (text, FALSE);
}
