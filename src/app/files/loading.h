/* Reading files into a window, off the main thread. The window's activity must be idle, and the
 * user must have agreed to discard anything unsaved. A failure is shown, and changes nothing. */
#pragma once

#include "app/window/main-window.h"
#include "project/draft.h"

/* Whether the name is that of a file of levels, as opposed to a project. */
gboolean loading_is_levels (const char *path);

/* Opens a project, or a file of levels as a new project. If another window has the project open,
 * that window is shown. A tape or cartridge is played. Levels that would lose something, or that
 * need a choice, go to the import dialog. */
void loading_open (MainWindow *window, const char *path);

/* Discards nothing: it uses a new window if @window is busy, or has edits or another project. */
void loading_recover (MainWindow *window, Draft *draft);
