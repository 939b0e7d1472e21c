/* Replaces one tile with another in every level, as one undo step. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (ReplaceDialog, replace_dialog, TILESPOOL, REPLACE_DIALOG, AdwWindow)

void replace_dialog_show (GtkWindow *parent, Editor *editor);
