/* Reading files into a window, off the main thread. The window's activity must be idle, and
 * whatever is unsaved there knowingly given up. A failure is shown, and changes nothing. */
#pragma once

#include "app/window/main-window.h"
#include "project/draft.h"

/* Whether the name is that of a file of levels, as opposed to a project. */
gboolean loading_is_levels (const char *path);

/* A project or, as a new project, a file of levels. A project that another window has is shown
 * there. A tape or cartridge is played. Levels that would lose something, or that need a choice,
 * go to the import dialog. */
void loading_open (MainWindow *window, const char *path);

/* This needs nothing given up. It uses a new window if @window is doing something else. */
void loading_recover (MainWindow *window, Draft *draft);
