/* Saving a window's document off the main thread, and asking before its changes are lost.
 * The window's activity must be idle. */
#pragma once

#include "app/window/main-window.h"

typedef void (*Sequel) (MainWindow *window, const char *target);

void saving_save (MainWindow *window);
void saving_save_as (MainWindow *window);

/* Calls @sequel, with a copy of @target, once any changes are saved or knowingly given up.
 * It is not called if the user cancels or the save fails. */
void saving_when_safe (MainWindow *window, Sequel sequel, const char *target);
