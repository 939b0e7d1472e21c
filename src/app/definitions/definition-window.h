/* The window for the names, properties and paths of a game's tiles and enemies. */
#pragma once

#include "app/window/companion-window.h"

G_DECLARE_FINAL_TYPE (DefinitionWindow, definition_window, TILESPOOL, DEFINITION_WINDOW,
                      CompanionWindow)

/* Opens at the tile that is chosen for painting. The game must have definitions. */
void definition_window_present (MainWindow *parent);
