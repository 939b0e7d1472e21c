#include "link/fitting.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static gboolean
first_levels_fit (const Playlist *levels, guint count, FitFunc fit, gconstpointer data)
{
    g_autoptr (Playlist) first = playlist_or_all (levels, 0);

    return fit (g_array_set_size (first, count), data);
}

guint
count_fitting_levels (const Playlist *levels, guint guess, FitFunc fit, gconstpointer data)
{
    guint count = guess;

    while (count + 1 < levels->len && first_levels_fit (levels, count + 1, fit, data))
        count++;
    if (count == guess)
        while (count > 0 && !first_levels_fit (levels, count, fit, data))
            count--;
    return count;
}

void
refuse_levels (const char *cause, const Playlist *levels, guint n_fitting, GError **error)
{
    g_autofree char *fitting = playlist_to_string (levels, n_fitting);
    g_autofree char *cure =
        n_fitting == 0
            ? g_strdup (_ ("Not even the first would fit"))
            : g_strdup_printf (ngettext ("Level %s would fit", "Levels %s would fit", n_fitting),
                               fitting);

    fail (error, TILESPOOL_ERROR_TOO_BIG, "%s %s", cause, cure);
}
