/* The computer's keys and joystick, and how they are wired to the chips. */
#pragma once

#include "machines/a5200/board.h"

extern const char *const a800_key_names[];

MachineKeys a800_keys_for_controls (Controls controls);

/* Holds down just these keys. */
void a800_press_keys (Board *board, MachineKeys keys);
