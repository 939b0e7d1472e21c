/* Runs a ZX81 game on machines with and without add-ons. */
#pragma once

#include "link/link.h"
#include "support/zx81-player.h"

/* Long enough for a tape to set itself up and show its title. */
#define SETUP_FRAMES 80

GBytes *link_with_extras (const Project *project, Extras extras);

/* Runs for SETUP_FRAMES. If the game asks about character RAM, the answer is the true one. */
Emulator *switch_on_with (GBytes *image, AddOns add_ons, int hz);

/* Holds keys, such as "Q+STICK-UP", and then lets go for as long. */
void press_keys (Emulator *zx81, const char *keys, guint n_frames);
MachineKeys find_keys (const char *keys);

/* A copy of @zx81, which has stopped at @address, that shows the picture of that moment. */
Emulator *freeze_at (const Emulator *zx81, guint16 address);

/* A pixel of the text area: a Chroma's colour, or 1 for black on a machine with none. */
guint8 pixel_at (const Emulator *zx81, guint x, guint y);

/* The route that wins @level of a sample. A dungeon has one. */
GByteArray *win_sample (const Project *sample, guint level);
