/* Ports a linked 5200 engine to the Atari computers: see docs/internals/atari-computers.md. */
#pragma once

#include "machines/relocation.h"

#define N_CHIP_SECTIONS 3

/* Fills in where a 5200 engine's chips and vectors are, on a computer or on the console. */
void computer_place_chips (Section *sections, gboolean is_computer);

/* The .xex file of a @program that was linked from this @assembly. */
GBytes *computer_file_new (GBytes *assembly, const GByteArray *program);
