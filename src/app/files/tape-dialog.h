/* Plays a game to a real ZX81 out of the sound card, or verifies its tape on an emulated one. */
#pragma once

#include "app/files/export-job.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (TapeDialog, tape_dialog, TILESPOOL, TAPE_DIALOG, AdwWindow)

/* Takes @export, which has a format for the ZX81. */
void tape_dialog_show (GtkWindow *parent, ExportJob *export);

/* With the choices of the project's last export if that was for the ZX81, or else every level. */
void tape_dialog_show_for_project (GtkWindow *parent, const Project *project);
