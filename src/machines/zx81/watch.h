/* Monitors the Z80, for strict mode and the load meter. Private to this folder. */
#pragma once

#include "machines/zx81/ula.h"

static inline gboolean
zx81_is_watched (const Zx81 *zx)
{
    return zx->watch.strict.on || zx->watch.load.on;
}

/* Turns strict mode on, for a program that is about to start with @n_loaded bytes at the bottom of
 * RAM and its stack at the top. */
void zx81_watch_strictly (Zx81 *zx, gsize n_loaded);

/* Around each instruction, and then after any interrupt that follows it has been entered. */
void zx81_watch_before (Zx81 *zx);
void zx81_watch_after (Zx81 *zx);
void zx81_watch_interrupt (Zx81 *zx, gboolean is_nmi);

/* Before the access. */
void zx81_watch_read (Zx81 *zx, guint16 address, gboolean is_opcode);
void zx81_watch_write (Zx81 *zx, guint16 address, guint8 value);

void zx81_watch_frame (Zx81 *zx);
