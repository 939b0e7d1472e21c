/* Notices when a program wants something that is not there: see need.h. Private to this folder. */
#pragma once

#include "machines/zx81/ula.h"

/* The CPU is about to run the instruction at @address, in the ROM or its echo. */
void zx81_needs_enter_rom (Zx81 *zx, guint16 address);

/* A character is drawn while I is not the font's page. @is_bitmap is as in expansion.h. */
void zx81_needs_draw (Zx81 *zx, guint8 register_i, gboolean is_bitmap);

/* The keyboard port is read with NMI off. @next is the address after the instruction. */
void zx81_needs_read_port (Zx81 *zx, guint16 next);
