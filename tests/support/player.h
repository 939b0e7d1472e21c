/* What playing a game has in common on either machine. */
#pragma once

#include "play/emulator.h"

guint8 *ram_at (Emulator *emulator, guint16 address);
void hold (Emulator *emulator, Controls controls, guint n_frames);
