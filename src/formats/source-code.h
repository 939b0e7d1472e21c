/* A project's tables and their decoder as source code, for people's own engines. */
#pragma once

#include "formats/format.h"

extern const Format asm_z80_format;
extern const Format asm_6502_format;
extern const Format c_format;
