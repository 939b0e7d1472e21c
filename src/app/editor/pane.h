/* The base of every widget that shows part of an Editor. A template gives it one through the
 * "editor" property; a pane inside another binds that property to its parent's. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/widgets.h"

G_DECLARE_DERIVABLE_TYPE (Pane, pane, TILESPOOL, PANE, AdwBin)

struct _PaneClass {
    AdwBinClass parent_class;

    /* Called, only while there is a document, for the changes that are among `watches`. */
    EditorChange watches;
    void (*update) (Pane *pane, EditorChange change);

    /* Set for a pane that only reports on the project. During a stroke it is updated only when the
     * pointer pauses, so that it does not slow the canvas and the preview. */
    gboolean unhurried;
};

Editor *pane_editor (gpointer pane);
