/* The game's title, author, lives and speed. Applying them is one undo step. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (SettingsDialog, settings_dialog, TILESPOOL, SETTINGS_DIALOG, AdwWindow)

/* Modal. @editor must last as long as @parent. */
void settings_dialog_show (GtkWindow *parent, Editor *editor);
