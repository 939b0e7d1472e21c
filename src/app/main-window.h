/* The main window: it lays the panes out around one Editor, and leaves the rest to them. */
#pragma once

#include "app/editor.h"
#include "app/widgets.h"

G_DECLARE_FINAL_TYPE (MainWindow, main_window, TILESPOOL, MAIN_WINDOW, AdwApplicationWindow)

/* Shows the welcome page until its editor has a document. */
MainWindow *main_window_new (GtkApplication *application);
Editor *main_window_editor (MainWindow *self);
