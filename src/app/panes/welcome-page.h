/* What a window offers before it has a document. */
#pragma once

#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (WelcomePage, welcome_page, TILESPOOL, WELCOME_PAGE, AdwBin)
