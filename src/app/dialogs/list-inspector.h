/* The current level's display list, as the running game has built it in RAM. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (ListInspector, list_inspector, TILESPOOL, LIST_INSPECTOR, Pane)

/* In a window of its own, which follows the edits. */
void list_inspector_show (GtkWindow *parent, Editor *editor);
