/* The whole of a tall level, with the canvas's view and the frame marked. */
#pragma once

#include "app/canvas/strip.h"

G_DECLARE_FINAL_TYPE (Minimap, minimap, TILESPOOL, MINIMAP, Strip)
