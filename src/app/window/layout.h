/* How the last window to close was arranged, for the next one to open, and the choice of style. */
#pragma once

#include "app/editor/editor.h"

#include <adwaita.h>

void layout_restore (GtkWindow *window, GtkPaned *paned, Editor *editor);
void layout_remember (GtkWindow *window, GtkPaned *paned, Editor *editor);

/* Applies the remembered style, and adds the action "app.style": "system", "light" or "dark". */
void layout_install_style (GtkApplication *application);
