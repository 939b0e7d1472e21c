/* The game's own phrases, each with a field for what to say in its place. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (WordingPage, wording_page, TILESPOOL, WORDING_PAGE, Pane)

GtkWidget *wording_page_new (Editor *editor);

/* Focuses the field of the English @phrase. */
void wording_page_show (WordingPage *self, const char *phrase);
