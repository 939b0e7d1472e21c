/* Offers the work that a crash left in recovery drafts. */
#pragma once

#include "app/window/main-window.h"

/* Asks about each abandoned draft in turn, if there are any. */
void recovery_offer (MainWindow *window);
