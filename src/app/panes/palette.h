/* The tiles to paint with, by name. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (Palette, palette, TILESPOOL, PALETTE, Pane)

/* Whether it goes beside the canvas, with the choice of layers, and not above it. */
gboolean palette_stands_beside (Editor *editor);
