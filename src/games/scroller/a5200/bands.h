/* Colour bands as the cartridge's lists of colours (docs/scroller.md). */
#pragma once

#include "games/scroller/scroller.h"

extern const BandTables scroller_a5200_band_tables;
