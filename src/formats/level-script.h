/* TotalRecall's level sets: JavaScript arrays of strings, which are read as data and never run. */
#pragma once

#include "formats/format.h"

extern const Format js_format;
