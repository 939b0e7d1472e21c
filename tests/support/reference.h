/* Other people's levels, test vectors and ROMs, which are never part of this repository.
 * docs/testing.md says where they are looked for. */
#pragma once

#include <glib.h>

/* The file @name under $TILESPOOL_DATA. If it is absent, skips the running test, saying so, and
 * returns NULL. */
GBytes *reference_data (const char *name);

/* The same for @name under $TILESPOOL_ROMS. */
GBytes *reference_rom (const char *name);
