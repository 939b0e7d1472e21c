/* Looks into a scroller that is running on the ZX81, in either build. */
#pragma once

#include "games/scroller/zx81/art.h"
#include "support/zx81-player.h"

#define FIELD_COLUMNS (SCROLLER_COLUMNS * TILE_COLUMNS)
#define FIELD_ROWS ((FIELD_BOTTOM - FIELD_TOP) / CHARACTER_SIZE)

ScrollerState scroller_state_in (Emulator *zx81);

/* Keeps the ship alive, while letting it blink. */
void renew_shield (Emulator *zx81);

/* And that nothing has strayed out of the field since @before, a copy of the emulator. */
void assert_pages_well_formed (const Project *project, Emulator *zx81, Emulator *before);
