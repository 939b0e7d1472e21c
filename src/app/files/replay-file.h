/* Opens a play-tester's replay, to show their trail on the canvas. */
#pragma once

#include "app/window/main-window.h"

gboolean replay_file_is_one (const char *path);

/* Says so if the window has no project for it. */
void replay_file_open (MainWindow *window, const char *path);

/* The window must have a project. */
void replay_file_choose (MainWindow *window);
