/* An emulator's picture: the current level while painting, or the game being played. */
#pragma once

#include "app/pane.h"

G_DECLARE_FINAL_TYPE (Screen, screen, TILESPOOL, SCREEN, Pane)
