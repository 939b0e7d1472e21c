/* Lets the designer choose the items and flags that a test play begins with. It is hidden for a
 * game that has none. Emits "chosen" with a GArray of the Belongings that the designer has set. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (BelongingsButton, belongings_button, TILESPOOL, BELONGINGS_BUTTON, Pane)
