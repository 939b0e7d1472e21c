/* The commands that change a Composer's tune and its order of patterns. */
#pragma once

#include "app/parts/widgets.h"
#include "project/composer.h"

/* Gives @page the actions "compose.NAME". Their keys work within @keyed, which has no entries. */
void tune_actions_install (GtkWidget *page, GtkWidget *keyed, Composer *composer);
