/* Ways to pack grids of tiles. Each grid unpacks alone, in any order (docs/codecs.md). */
#pragma once

#include "machines/cpu.h"

#include <glib.h>

/* A decoder may look at this many bytes after its stream, which must be those of the next. */
#define CODEC_LOOKAHEAD 4

/* Grids of one size, back to back. */
typedef struct {
    const guint8 *tiles;
    guint width;
    guint height;
    guint count;
} Grids;

typedef struct PackedSet PackedSet;

typedef struct {
    const char *key;
    const char *summary; /* marked for translation */

    /* Appends the stream for a grid: its layers one after another, each in rows from the top. */
    void (*pack) (const guint8 *tiles, guint width, guint height, GByteArray *stream);

    /* The height of the grid at the start of @stream. NULL if the stream does not say. */
    guint (*count_rows) (const guint8 *stream, gsize size, guint width);

    /* Reads one grid from the start of @stream and returns how many bytes it took; 0 on error. */
    gsize (*unpack) (const guint8 *stream, gsize size, guint8 *tiles, guint width, guint height,
                     GError **error);

    /* A codec with tables trained on the set has these in place of the three above. The first
     * fills an empty @set. The second reads packed_set_to_data()'s bytes and appends the grids. */
    void (*pack_set) (const Grids *grids, PackedSet *set);
    gboolean (*unpack_set) (const guint8 *data, gsize size, guint width, guint height,
                            GByteArray *tiles, GError **error);

    /* And this: the size of the tables in such bytes, or 0 if they are not for such grids. */
    gsize (*measure_tables) (const guint8 *data, gsize size, guint width, guint height);

    /* And this: about how many bytes one grid would take with a set's @tables. */
    gsize (*weigh) (const guint8 *tables, const Grids *grid);

    gboolean slow_to_pack;   /* too slow for the main thread, or for a preview */
    gboolean slow_to_unpack; /* long enough for a player to notice */

    /* The name of its decoders, which all have the calling convention in decoder-z80.inc and
     * decoder-6502.inc. With `count_rows`, they unpack a row at a time. */
    const char *decoder;
} Codec;

extern const Codec raw_codec;
extern const Codec rle_codec; /* for up to 16 tiles */
extern const Codec zx0_codec;
extern const Codec model_codec;    /* for grids of up to 32 by 32 */
extern const Codec wide_rle_codec; /* this and the next are for any grid */
extern const Codec wide_model_codec;
extern const Codec scroller_rle_codec;

/* Appends machine code for @cpu that will run at @address. The set's tables must come
 * straight after it. @scratch is as in the calling convention. */
void codec_append_decoder (const Codec *codec, Cpu cpu, guint16 address, guint16 scratch,
                           GByteArray *program);
