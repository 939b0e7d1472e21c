/* Runs the designer's own program until it shows a level, knowing nothing of how it works. */
#pragma once

#include "play/emulator.h"

#define OWN_PREVIEW_LIMIT_SECONDS 40

/* The program has @level first, and is in strict mode. @setup gives the firmware and add-ons.
 * Sets @is_shown to FALSE if the time ran out, or the program crashed, before the level showed. */
Emulator *own_preview_new (const Project *project, TargetId target, guint level, MachineSetup setup,
                           gboolean *is_shown, GError **error);
