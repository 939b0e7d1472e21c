/* The window in which terrains are made, by marking the corners or sides of tiles. */
#pragma once

#include "app/window/companion-window.h"

G_DECLARE_FINAL_TYPE (TerrainWindow, terrain_window, TILESPOOL, TERRAIN_WINDOW, CompanionWindow)

/* Shows the terrain that is being painted, if there is one. */
void terrain_window_present (MainWindow *parent);
