/* Levels as plain text: a line a row, and a blank line between levels. */
#pragma once

#include "formats/format.h"

extern const Format txt_format;
