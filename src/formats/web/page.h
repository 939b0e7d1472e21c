/* A game as one web page, which holds its tape or cartridge and the emulator (docs/sharing.md). */
#pragma once

#include "formats/format.h"

extern const Format html_a5200_format;
extern const Format html_zx81_format;
