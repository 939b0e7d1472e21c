/* Folds a window's panes away, and remembers which are folded. Each pane has a boolean action, such
 * as "show-list". The action "canvas-only" folds them all for a while. */
#pragma once

#include "app/editor/editor.h"

#include <adwaita.h>

typedef enum {
    FOLD_LIST,
    FOLD_SIDE, /* the palette, or the form that stands in its place */
    FOLD_PREVIEW,
    FOLD_PROBLEMS,
    N_FOLDS
} Fold;

/* @panes has a widget for each Fold. */
void folds_install (GtkApplicationWindow *window, Editor *editor, GtkWidget *const *panes);
