/* Ways to pack a grid of tiles. Each level packs and unpacks alone (docs/formats.md). */
#pragma once

#include <glib.h>

typedef struct {
    const char *key;

    /* Appends the stream for a grid: its layers one after another, each in rows from the top. */
    void (*pack) (const guint8 *tiles, guint width, guint height, GByteArray *stream);

    /* The height of the grid at the start of @stream. NULL if the stream does not say. */
    guint (*count_rows) (const guint8 *stream, gsize size, guint width);

    /* Reads one grid from the start of @stream and returns how many bytes it took; 0 on error. */
    gsize (*unpack) (const guint8 *stream, gsize size, guint8 *tiles, guint width, guint height,
                     GError **error);

    /* Resources: machine code that runs at any address. The calling conventions are at the top
     * of rle-z80.asm and rle-6502.s. NULL where the game's rulebook reads the stream itself. */
    const char *z80_decoder;
    const char *m6502_decoder;
} Codec;

extern const Codec raw_codec;
extern const Codec rle_codec;
extern const Codec scroller_rle_codec;
