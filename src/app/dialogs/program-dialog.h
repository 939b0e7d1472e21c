/* Names the designer's own tape or cartridge, and the place in it for the levels. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (ProgramDialog, program_dialog, TILESPOOL, PROGRAM_DIALOG, AdwWindow)

void program_dialog_show (GtkWindow *parent, Editor *editor);
