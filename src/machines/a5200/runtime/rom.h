/* Makes a cartridge of a program that was linked with the runtime. */
#pragma once

#include <glib.h>

/* All but the tail that the BIOS reads. */
#define A5200_ROM_CAPACITY 0x7FE7

/* The bare 32 KB ROM, which skips the BIOS's logo. The caller unrefs it. */
GBytes *a5200_rom_new (GBytes *program, const char *title);
