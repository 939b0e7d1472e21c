/* The base of the windows that edit a main window's document beside it. A main window has at most
 * one of each type, which closes with the document and shares its undo, save and machine keys. */
#pragma once

#include "app/window/main-window.h"

G_DECLARE_DERIVABLE_TYPE (CompanionWindow, companion_window, TILESPOOL, COMPANION_WINDOW, AdwWindow)

struct _CompanionWindowClass {
    AdwWindowClass parent_class;
    void (*start) (CompanionWindow *window, Editor *editor);

    /* Whether the window has an unfinished undo step, and how to end that step. */
    gboolean (*is_mid_step) (CompanionWindow *window);
    void (*end_step) (CompanionWindow *window);
};

/* Returns the window, which is made if need be. */
gpointer companion_window_present (MainWindow *parent, GType type);

MainWindow *companion_window_main (gpointer window);
