/* Says where in the game a Composer's tune plays, and opens a list of places to tick. */
#pragma once

#include "app/parts/widgets.h"
#include "project/composer.h"

G_DECLARE_FINAL_TYPE (PlaceButton, place_button, TILESPOOL, PLACE_BUTTON, AdwBin)

void place_button_start (PlaceButton *self, Composer *composer);

/* As in "Title, Ending". NULL if it plays nowhere. */
char *dup_tune_places (const Project *project, const GArray *places, Id tune);
