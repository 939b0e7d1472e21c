/* Lode Runner's data disks, which have a level in each sector and no file system. */
#pragma once

#include "formats/format.h"

extern const Format dsk_format;
extern const Format d64_format;
