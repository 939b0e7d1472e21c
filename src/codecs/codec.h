/* Ways to pack a grid of tiles. Each level packs and unpacks alone (docs/formats.md). */
#pragma once

#include <glib.h>

typedef struct {
    const char *key;

    /* Appends the stream for a grid in rows from the top. */
    void (*pack) (const guint8 *tiles, guint width, guint height, GByteArray *stream);

    /* Reads one grid from the start of @stream and returns how many bytes it took; 0 on error. */
    gsize (*unpack) (const guint8 *stream, gsize size, guint8 *tiles, guint width, guint height,
                     GError **error);

    /* Resources: machine code that runs at any address. The calling conventions are at the top
     * of rle-z80.asm and rle-6502.s. */
    const char *z80_decoder;
    const char *m6502_decoder;
} Codec;

extern const Codec raw_codec;
extern const Codec rle_codec;
