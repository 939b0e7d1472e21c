/* A project's tables and their decoder as source code, for people's own engines. */
#pragma once

#include "formats/format.h"

extern const Format asm_z80_format, z80asm_format;
extern const Format asm_6502_format, dasm_format, tass_format;
extern const Format c_format, h_format;

#define USUAL_PREFIX "ts_"
