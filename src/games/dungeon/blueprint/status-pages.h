/* The first pages of an adventure's text, which the engines show by themselves. */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"

/* Adds each page up to the name of the last item that can be chosen, cut to fit with @art. */
void status_pages_add (const Blueprint *blueprint, ArtSet art, gboolean has_password,
                       GPtrArray *pages);

/* The variable whose value is shown beside the name of a chosen @item, or 0. */
guint8 item_count_variable (const Blueprint *blueprint, const Item *item);
