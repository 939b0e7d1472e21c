/* Where each machine's memory goes, with every codec side by side. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (MemoryView, memory_view, TILESPOOL, MEMORY_VIEW, Pane)

/* In a window of its own, which follows the editor. */
void memory_view_show (GtkWindow *parent, Editor *editor);
