/* Reads a fast tape's block by running the tape's own loader in an emulated ZX81. */
#pragma once

#include "machines/zx81/signal.h"

/* The program that @loader, a .p file, loads from @signal's level number @position on. */
GBytes *zx81_fast_read (GBytes *loader, const Zx81Signal *signal, guint position, GError **error);

/* Sets @error to say that the loader refused its block. Returns FALSE. */
gboolean zx81_fast_fail (GError **error);
