/* The two parts of a fast tape, as bytes: the loader (loader.asm), and the block that it reads. */
#pragma once

#include <glib.h>

typedef struct {
    GBytes *loader; /* a .p file */
    GBytes *block;
} FastParts;

/* Fails with TILESPOOL_ERROR_TOO_BIG if @program leaves no room in its RAM pack for the loader. */
gboolean zx81_fast_check (GBytes *program, GError **error);

/* @program has passed zx81_fast_check(). */
FastParts zx81_fast_parts (GBytes *program);
void zx81_fast_parts_clear (FastParts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FastParts, zx81_fast_parts_clear)

/* The samples from one pulse to the next, for the @index'th pair of @byte's bits, from the top. */
int zx81_fast_period (guint8 byte, int index);

#define ZX81_FAST_PULSES_PER_BYTE 4

/* Whether the @size bytes of a .p file at @program are a fast tape's loader. */
gboolean zx81_is_fast_loader (const guint8 *program, gsize size);
