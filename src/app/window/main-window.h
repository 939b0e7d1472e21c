/* The main window: it lays the panes out around one Editor, and leaves the rest to them. */
#pragma once

#include "app/parts/activity.h"
#include "app/parts/picture-view.h"
#include "app/window/draft-keeper.h"

G_DECLARE_FINAL_TYPE (MainWindow, main_window, TILESPOOL, MAIN_WINDOW, AdwApplicationWindow)

/* Shows the welcome page until its editor has a document. */
MainWindow *main_window_new (GtkApplication *application);
MainWindow *main_window_present_another (MainWindow *self);

/* Closes it without asking, and gives up anything unsaved. */
void main_window_destroy (MainWindow *self);

Editor *main_window_editor (MainWindow *self);
Activity *main_window_activity (MainWindow *self);
PictureView *main_window_picture (MainWindow *self); /* the preview's */
DraftKeeper *main_window_draft_keeper (MainWindow *self);

/* These focus the canvas or the dungeon view, and the selected thing's first field. */
void main_window_focus_view (MainWindow *self);
void main_window_focus_form (MainWindow *self);

/* NULL on the welcome page. */
Document *main_window_document (MainWindow *self);

/* The open project's game or, without a project, the first in the list. */
const Game *main_window_usual_game (MainWindow *self);

gboolean main_window_has_file (MainWindow *self, const char *path);

/* The window whose project is the file at @path, preferring @self. NULL if there is none. */
MainWindow *main_window_find (MainWindow *self, const char *path);
