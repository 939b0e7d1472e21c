/* PNG pictures: tile sheets and sprites in, and levels out. */
#pragma once

#include "formats/format.h"

extern const Format png_format;
