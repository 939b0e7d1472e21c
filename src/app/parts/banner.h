/* A message across the top of the window that stays until it is hidden or dismissed. */
#pragma once

#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (Banner, banner, TILESPOOL, BANNER, AdwBin)

/* Its button activates @action, as in "win.save". */
void banner_show (Banner *self, const char *text, const char *button_label, const char *action);
void banner_hide (Banner *self);
