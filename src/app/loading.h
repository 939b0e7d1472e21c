/* Reading files into a window, off the main thread. The window's activity must be idle, and
 * whatever is unsaved there knowingly given up. A failure is shown, and changes nothing. */
#pragma once

#include "app/main-window.h"
#include "project/draft.h"

/* Whether the name is that of a file of levels, as opposed to a project. */
gboolean loading_is_levels (const char *path);

/* A project or, as a new project, a file of levels. A project that another window has is shown
 * there. A tape or cartridge is played. */
void loading_open (MainWindow *window, const char *path);
void loading_import_as_new (MainWindow *window, const char *path);

/* These need nothing given up. The second uses a new window if @window is doing something else. */
void loading_import (MainWindow *window, const char *path);
void loading_recover (MainWindow *window, Draft *draft);
