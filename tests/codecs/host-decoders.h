/* The exported C decoders, as the host's compiler builds them. */
#pragma once

#include "codecs/codec.h"

/* Calls @codec's ts_unpack, with @levels as ts_levels. NULL from one that returns nothing. */
const guint8 *call_exported_c (const Codec *codec, const guint8 *levels, const guint8 *stream,
                               guint8 *grid, guint n_cells);

/* In a file of its own, as it has the same names as the other model. */
const guint8 *call_exported_wide_model (const guint8 *levels, const guint8 *stream, guint8 *grid);
