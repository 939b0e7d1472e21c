/* The level codes of the web game TotalRecall: alone, in its links, and in its backups. */
#pragma once

#include "formats/format.h"

extern const Format share_format;
extern const Format lrwg_format;
