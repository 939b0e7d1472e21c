/* A count for each item and a tick for each flag. Emits "changed" after the designer sets one. */
#pragma once

#include "app/parts/widgets.h"
#include "games/engines/resuming.h"

G_DECLARE_FINAL_TYPE (BelongingsForm, belongings_form, TILESPOOL, BELONGINGS_FORM, AdwBin)

/* Borrows both arrays of Belonging, and keeps in @chosen those that are set to other than @usual.
 */
void belongings_form_show (BelongingsForm *self, const Project *project, const GArray *usual,
                           GArray *chosen);

/* The index of the Belonging with @id, or -1. */
int belongings_find (const GArray *belongings, Id id);
