/* How much of one machine's memory the whole game takes. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (MemoryBar, memory_bar, TILESPOOL, MEMORY_BAR, Pane)

GtkWidget *memory_bar_new (TargetId target);
