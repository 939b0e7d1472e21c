/* A finished ZX81 game, in each of the forms that emulators and real machines load. */
#pragma once

#include "formats/format.h"

extern const Format p_format;
extern const Format p81_format;
extern const Format tzx_format;
extern const Format wav_format;
