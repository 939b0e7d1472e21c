#include "games/solving/search.h"

#define TICKS_BETWEEN_LOOKS 4096

gboolean
search_goes_on (Search *search)
{
    if (search->effort < search->next_look)
        return TRUE;
    if (search->effort >= search->limits->most_effort ||
        g_get_monotonic_time () >= search->limits->deadline ||
        g_cancellable_is_cancelled (search->limits->cancellable))
        return FALSE;
    search->next_look = search->effort + TICKS_BETWEEN_LOOKS;
    return TRUE;
}

gboolean
search_is_furthest (const Search *search, guint done)
{
    return !search->won && (!search->route || done > search->done);
}

void
search_keep (Search *search, Route *route, guint done)
{
    g_clear_pointer (&search->route, g_byte_array_unref);
    search->route = route;
    search->done = done;
}

void
search_win (Search *search, Route *route)
{
    search_keep (search, route, search->goal);
    search->won = TRUE;
}

Legs *
legs_new (void)
{
    return g_array_new (FALSE, FALSE, sizeof (Leg));
}

guint32
legs_add (Legs *legs, guint32 previous, guint8 input, guint n_ticks)
{
    return g_array_append_vals (legs, &(Leg){ previous, n_ticks, input }, 1)->len - 1;
}

Route *
legs_dup_route (const Legs *legs, guint32 last)
{
    const Leg *all = (const Leg *) legs->data;
    Route *route = g_byte_array_new ();
    guint end = 0;

    for (guint32 leg = last; leg != NO_LEG; leg = all[leg].previous)
        end += all[leg].n_ticks;
    g_byte_array_set_size (route, end);
    for (guint32 leg = last; leg != NO_LEG; leg = all[leg].previous)
        for (guint tick = 0; tick < all[leg].n_ticks; tick++)
            route->data[--end] = all[leg].input;
    return route;
}
