/* Chooses a format and levels, says whether they fit, and writes the file. */
#pragma once

#include "app/editor.h"
#include "app/widgets.h"

G_DECLARE_FINAL_TYPE (ExportDialog, export_dialog, TILESPOOL, EXPORT_DIALOG, AdwWindow)

/* Modal. @editor must last as long as @parent. */
void export_dialog_show (GtkWindow *parent, Editor *editor);
