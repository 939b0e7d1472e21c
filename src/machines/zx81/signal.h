/* What the EAR socket makes of a tape: how long the level is low, then high, then low, and so on.
 * Each is a guint32 of ticks. Callers unref the results. */
#pragma once

#include <glib.h>

#define SIGNAL_TICKS_PER_SECOND 3500000 /* as in TZX */

typedef GArray Zx81Signal;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Zx81Signal, g_array_unref)

Zx81Signal *zx81_signal_new (void);

/* It has room for several of the largest programs, and ignores whatever comes after. */
void zx81_signal_append (Zx81Signal *signal, gboolean high, guint32 ticks);

/* Any recording that libsndfile reads, at any volume and either way up. */
Zx81Signal *zx81_signal_from_wav (GBytes *file, GError **error);
Zx81Signal *zx81_signal_from_tzx (GBytes *file, GError **error);

/* The first whole program on the tape, as zx81_program_from_p() gives it. Of a fast tape, that is
 * the program after the loader. */
GBytes *zx81_program_from_wav (GBytes *file, GError **error);
GBytes *zx81_program_from_tzx (GBytes *file, GError **error);
