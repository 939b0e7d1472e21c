/* Shows how much room there is to dodge in each row, and whether each checkpoint is proved. */
#pragma once

#include "app/canvas/strip.h"

G_DECLARE_FINAL_TYPE (DodgeStrip, dodge_strip, TILESPOOL, DODGE_STRIP, Strip)
