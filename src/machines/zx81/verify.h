/* Loads a recording as its owner would, through an emulated ZX81's EAR socket. */
#pragma once

#include <glib.h>

/* Told now and then how much of the tape has played, from 0 to 1. Returns FALSE to stop. */
typedef gboolean (*VerifyProgressFunc) (gpointer data, double fraction);

/* Types LOAD "" on @firmware (NULL for ours), plays @wav, and fails unless that leaves exactly
 * @program in memory, once any fast loader on the tape has run. It takes a second for every few
 * minutes of tape. @progress may be NULL. */
gboolean zx81_verify_tape (GBytes *wav, GBytes *program, GBytes *firmware,
                           VerifyProgressFunc progress, gpointer data, GError **error);
