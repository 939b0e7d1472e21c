#include "games/solving/opening.h"

#include <glib/gi18n-lib.h>

OpeningOrder *
opening_new (guint n_levels)
{
    const OpeningOrder opening = { g_new0 (guint, n_levels),
                                   g_ptr_array_new_with_free_func (g_free) };

    return g_memdup2 (&opening, sizeof opening);
}

void
opening_free (OpeningOrder *opening)
{
    g_free (opening->stages);
    g_ptr_array_unref (opening->means);
    g_free (opening);
}

Playlist *
opening_list_levels (const OpeningOrder *opening, guint n_levels, guint stage)
{
    Playlist *levels = playlist_new_range (0, 0);

    for (guint level = 0; level < n_levels; level++)
        if (opening->stages[level] == stage)
            g_array_append_val (levels, level);
    return levels;
}

const char *
opening_describe (const OpeningOrder *opening, guint stage)
{
    const char *means;

    if (stage == NEVER_OPENS)
        return _ ("Never opens");
    if (stage == 1)
        return _ ("From the start");
    means = opening->means->pdata[stage - 1];
    /* Translators: said of rooms that open after a switch or a fight, for example. */
    return *means ? means : _ ("No item needed");
}

char *
opening_dup_title (const OpeningOrder *opening, guint stage)
{
    const char *description = opening_describe (opening, stage);

    return stage == NEVER_OPENS ? g_strdup (description)
                                : g_strdup_printf ("%u · %s", stage, description);
}
