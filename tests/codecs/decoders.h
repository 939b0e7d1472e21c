/* Runs the decoders that leave the editor, and holds each to its calling convention. */
#pragma once

#include "codecs/packed-set.h"

typedef enum {
    DECODER_Z80,
    DECODER_6502,
    DECODER_HOST_C,
    DECODER_CC65, /* the same C, where an int has 16 bits */
    N_DECODERS
} Decoder;

typedef struct {
    const guint8 *grid; /* until the next call */
    guint next;         /* the offset that it gave back; nonsense from a trained codec */
    guint clocks;       /* 0 on the host */
} Unpacked;

const char *decoder_name (Decoder decoder);

/* Replaces whatever was loaded before. */
void decoder_load (Decoder decoder, const Codec *codec, const PackedSet *set);

/* Calls the loaded decoder at @offset in the set's streams. It may write @grid_size bytes. */
Unpacked decoder_call (guint offset, guint n_cells, guint grid_size);
