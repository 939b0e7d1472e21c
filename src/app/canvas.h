/* The current level, to paint on. */
#pragma once

#include "app/pane.h"

G_DECLARE_FINAL_TYPE (Canvas, canvas, TILESPOOL, CANVAS, Pane)
