/* Works a cartridge on our 5200 through its controller, and watches and listens. */
#pragma once

#include "support/player.h"

#define SECOND 60

/* The export of @project, half a second after power-on. @codec may be NULL. */
Emulator *boot_to_title (const Project *project, const Codec *codec, guint32 seed);

void press (Emulator *emulator, Controls controls);
gboolean is_heard (Emulator *emulator, Controls controls, guint n_frames);

/* In the bitmap's pixels, from where its top left corner would be. */
guint8 pixel (Emulator *emulator, int x, int y);
guint hash_lines (Emulator *emulator, int top, int bottom);

/* The number on the screen, in the ten glyphs of @digits. Fails if there is none. */
guint read_digits (Emulator *emulator, const guint8 *digits, int column, int y, int n_digits);
