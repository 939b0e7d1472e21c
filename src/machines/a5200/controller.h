/* The controller in the first socket, and how it is wired to POKEY. */
#pragma once

#include "machines/a5200/a5200.h"
#include "machines/a5200/pokey-scan.h"

typedef struct {
    MachineKeys keys;
    A5200Axis horizontal, vertical;
} Controller;

void controller_reset (Controller *controller);

/* What POKEY senses, given GTIA's CONSOL register, which powers the stick and picks a keypad. */
PokeyInputs controller_inputs (const Controller *controller, guint8 consol);
