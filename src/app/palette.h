/* The tiles to paint with, by name. */
#pragma once

#include "app/pane.h"

G_DECLARE_FINAL_TYPE (Palette, palette, TILESPOOL, PALETTE, Pane)
