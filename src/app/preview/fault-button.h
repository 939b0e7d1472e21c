/* A button that appears when the designer's own program makes a mistake or crashes, and opens the
 * report. */
#pragma once

#include "app/parts/widgets.h"
#include "link/symbols.h"
#include "play/emulator.h"

G_DECLARE_FINAL_TYPE (FaultButton, fault_button, TILESPOOL, FAULT_BUTTON, AdwBin)

/* Starts afresh, for a program that has these @symbols, which it takes. They may be NULL. */
void fault_button_reset (FaultButton *self, Symbols *symbols);

/* Cheap enough to call for every frame. */
void fault_button_follow (FaultButton *self, const Emulator *emulator);
