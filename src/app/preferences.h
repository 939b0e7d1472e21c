/* What is remembered between runs, in one key file. Load it afresh for each change, since other
 * runs of the editor share it. A missing or damaged file is an empty one. */
#pragma once

#include <glib.h>

GKeyFile *preferences_load (void);
void preferences_save (GKeyFile *preferences);
