/* Playing a tape or cartridge file, ours or anyone's, in a window's preview pane. */
#pragma once

#include "app/window/main-window.h"

/* The window's activity must be idle. A window with no project is given an empty one. */
void play_file_open (MainWindow *window, const char *path);

/* Asks the user for a file, and plays it. */
void play_file_choose (MainWindow *window);
