/* The window for a game's collections, such as its items, story screens and words: a page each. */
#pragma once

#include "app/window/companion-window.h"

G_DECLARE_FINAL_TYPE (CollectionWindow, collection_window, TILESPOOL, COLLECTION_WINDOW,
                      CompanionWindow)

/* Opens at @member or, if that is NULL, where it was. */
void collection_window_present (MainWindow *parent, const Record *member);
