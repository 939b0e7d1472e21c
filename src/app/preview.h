/* The emulated machine's screen, with its switch, play buttons and memory bars. */
#pragma once

#include "app/pane.h"

G_DECLARE_FINAL_TYPE (Preview, preview, TILESPOOL, PREVIEW, Pane)
