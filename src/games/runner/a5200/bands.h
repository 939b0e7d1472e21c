/* Colour bands as the cartridge's screen and marker tables (docs/internals/engines.md). */
#pragma once

#include "games/runner/runner.h"

extern const BandTables runner_a5200_band_tables;
extern const BandTables runner_a5200_sized_band_tables;
