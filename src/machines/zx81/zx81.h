/* A ZX81 with a 16K or 32K RAM pack, and any add-ons. Its usual rate is 50 Hz. */
#pragma once

#include "machines/machine.h"

#define ZX81_CLOCK_HZ 3250000
#define ZX81_ROM_SIZE 0x2000
#define ZX81_RAM_ADDRESS 0x4000
#define ZX81_RAM_SIZE 0x4000
#define ZX81_LARGE_RAM_SIZE 0x8000
#define ZX81_N_KEYBOARD_KEYS 40 /* the joystick's follow them */

extern const Machine zx81_machine;

/* Our own firmware, ZX81_ROM_SIZE bytes. The caller unrefs it. */
GBytes *zx81_firmware (void);
