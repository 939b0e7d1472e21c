/* The order in which a world opens up. A stage is the levels that the player can first get to with
 * all that he could find in the stages before. */
#pragma once

#include "project/playlist.h"

#define NEVER_OPENS 0

typedef struct {
    guint *stages;    /* for each level, counting from 1 */
    GPtrArray *means; /* for each stage, the translated names of what opens it; may be empty */
} OpeningOrder;

OpeningOrder *opening_new (guint n_levels);
void opening_free (OpeningOrder *opening);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OpeningOrder, opening_free)

/* Which of the @n_levels are in @stage, which may be NEVER_OPENS. */
Playlist *opening_list_levels (const OpeningOrder *opening, guint n_levels, guint stage);

/* Translated: "Boots", and "2 · Boots". */
const char *opening_describe (const OpeningOrder *opening, guint stage);
char *opening_dup_title (const OpeningOrder *opening, guint stage);
