/* Shows how difficulty rises and falls across the game, and offers to sort the levels by it. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (DifficultyDialog, difficulty_dialog, TILESPOOL, DIFFICULTY_DIALOG, AdwWindow)

/* Modal. @editor must last as long as @parent. */
void difficulty_dialog_show (GtkWindow *parent, Editor *editor);
