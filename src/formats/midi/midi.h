/* Standard MIDI Files, each of which becomes a tune. */
#pragma once

#include "formats/format.h"

extern const Format midi_format;
