/* The names of the ZX81's add-ons. */
#pragma once

#include "machines/machine.h"

/* Reads a list such as "chroma, AY", in which "all" and "none" are names too. A wrong name fails
 * with TILESPOOL_ERROR_USAGE. */
gboolean add_ons_parse (const char *list, AddOns *add_ons, GError **error);
