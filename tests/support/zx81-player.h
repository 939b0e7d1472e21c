/* Plays an exported game on the emulated ZX81: presses its keys and reads its screen. */
#pragma once

#include "play/emulator.h"

guint8 *ram_at (Emulator *zx81, guint16 address);

/* The address of the display file that is being shown, and one of its rows. */
guint16 shown_page (Emulator *zx81);
const guint8 *screen_row (Emulator *zx81, guint row);

/* In either ink. */
gboolean shows (Emulator *zx81, const char *text);
gboolean shows_status (Emulator *zx81, guint score, guint lives, guint level);

void hold (Emulator *zx81, Controls controls, guint n_frames);

/* Then lets go for two frames. Ends the program if @text does not appear. */
void hold_until (Emulator *zx81, Controls controls, const char *text);
