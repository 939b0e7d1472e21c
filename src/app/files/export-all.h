/* Export All: writes the project's named exports, after asking about any file that is at risk. */
#pragma once

#include "app/window/main-window.h"

void export_all (MainWindow *window);
