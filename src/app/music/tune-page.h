/* Everything for editing and hearing one tune. */
#pragma once

#include "app/music/speaker.h"
#include "app/parts/widgets.h"
#include "project/composer.h"

G_DECLARE_FINAL_TYPE (TunePage, tune_page, TILESPOOL, TUNE_PAGE, GtkBox)

void tune_page_start (TunePage *self, Composer *composer, Speaker *speaker);

/* Gives the keyboard to the piano roll. */
void tune_page_focus (TunePage *self);
