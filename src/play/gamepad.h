/* The first game controller that is plugged in, now or later, through SDL. */
#pragma once

#include "machines/machine.h"

typedef struct Gamepad Gamepad;

Gamepad *gamepad_new (void);
void gamepad_free (Gamepad *gamepad);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Gamepad, gamepad_free)

/* Returns 0 if no controller is plugged in. */
Controls gamepad_read (Gamepad *gamepad);
