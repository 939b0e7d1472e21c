/* The choice of ROM for each machine. A change takes effect at once. */
#pragma once

#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (PreferencesDialog, preferences_dialog, TILESPOOL, PREFERENCES_DIALOG,
                      AdwWindow)

void preferences_dialog_show (GtkWindow *parent);
