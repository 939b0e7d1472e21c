/* The levels' packed streams back to back, for people's own engines. */
#pragma once

#include "formats/format.h"

extern const Format data_format;
