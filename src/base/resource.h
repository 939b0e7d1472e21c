/* Firmware, engines and samples are built with the editor and embedded in it. */
#pragma once

#include <glib.h>

/* The resource at /app/tilespool/@name, which must exist. The caller unrefs it.
 * A zero byte follows the data, so text can be used as a string. */
GBytes *resource_bytes (const char *name);
