/* The window for drawing a game's tiles, figures, colours, lettering and title. */
#pragma once

#include "app/main-window.h"

G_DECLARE_FINAL_TYPE (ArtWindow, art_window, TILESPOOL, ART_WINDOW, AdwWindow)

/* Each main window has at most one, which closes with its document. */
void art_window_present (MainWindow *parent);
