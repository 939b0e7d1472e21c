/* Switches between a stock and an expanded machine. Hidden for a machine that has no add-ons. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (AddOnsButton, add_ons_button, TILESPOOL, ADD_ONS_BUTTON, Pane)
