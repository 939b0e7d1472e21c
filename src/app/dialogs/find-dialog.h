/* Lists the uses of a tile, a type of thing or a record, and lets the user choose one. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/widgets.h"
#include "games/uses.h"

G_DECLARE_FINAL_TYPE (FindDialog, find_dialog, TILESPOOL, FIND_DIALOG, AdwWindow)

typedef void (*UseFunc) (GtkWindow *parent, const Sought *sought, const Use *use);

/* Modal. It starts with whatever is being painted or placed. @editor must last as long as @parent.
 */
void find_dialog_show (GtkWindow *parent, Editor *editor, UseFunc chosen);
