/* The window for drawing a game's tiles, sprites, colours, lettering and title. */
#pragma once

#include "app/window/companion-window.h"

G_DECLARE_FINAL_TYPE (ArtWindow, art_window, TILESPOOL, ART_WINDOW, CompanionWindow)

/* Opens at the tile that is chosen for painting, if that tile has a definition. */
void art_window_present (MainWindow *parent);

/* Chooses that sheet's machine too, with or without add-ons. */
void art_window_present_sheet (MainWindow *parent, SheetId id);
