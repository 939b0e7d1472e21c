/* One collection: the list of its members, and the chosen one's form. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (CollectionPage, collection_page, TILESPOOL, COLLECTION_PAGE, Pane)

GtkWidget *collection_page_new (Editor *editor, const RecordKind *kind);

/* Chooses a member, and focuses its name. */
void collection_page_show (CollectionPage *self, Id id);

/* Takes in any half-typed number. */
void collection_page_flush (CollectionPage *self);
