/* Chooses a format and levels, says whether they fit, and writes the file. */
#pragma once

#include "app/parts/widgets.h"
#include "app/window/main-window.h"

G_DECLARE_FINAL_TYPE (ExportDialog, export_dialog, TILESPOOL, EXPORT_DIALOG, AdwWindow)

/* Modal. @editor must last as long as @parent. */
void export_dialog_show (GtkWindow *parent, Editor *editor);

/* Makes the project's last export again or, if that needs a question, shows the dialog. */
void export_dialog_repeat (MainWindow *window);
