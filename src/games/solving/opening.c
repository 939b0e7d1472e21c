#include "games/solving/opening.h"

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
