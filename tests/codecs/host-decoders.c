#include "host-decoders.h"

typedef const unsigned char *Unpack (const unsigned char *stream, unsigned char *grid,
                                     unsigned cells);

static const unsigned char *ts_levels;

Unpack unpack_raw, unpack_rle, unpack_scroller_rle, unpack_wide_rle, unpack_zx0;
void unpack_model (const unsigned char *stream, unsigned char *grid, unsigned cells);

#define ts_unpack unpack_raw
#include "codecs/raw-c.inc"
#undef ts_unpack

#define ts_unpack unpack_rle
#include "codecs/rle-c.inc"
#undef ts_unpack

#define ts_unpack unpack_scroller_rle
#include "codecs/scroller-rle-c.inc"
#undef ts_unpack

#define ts_unpack unpack_wide_rle
#include "codecs/wide-rle-c.inc"
#undef ts_unpack

#define ts_unpack unpack_zx0
#include "codecs/zx0-c.inc"
#undef ts_unpack

#define ts_unpack unpack_model
#include "codecs/model-c.inc"
#undef ts_unpack

const guint8 *
call_exported_c (const Codec *codec, const guint8 *levels, const guint8 *stream, guint8 *grid,
                 guint n_cells)
{
    if (codec == &raw_codec)
        return unpack_raw (stream, grid, n_cells);
    if (codec == &rle_codec)
        return unpack_rle (stream, grid, n_cells);
    if (codec == &scroller_rle_codec)
        return unpack_scroller_rle (stream, grid, n_cells);
    if (codec == &wide_rle_codec)
        return unpack_wide_rle (stream, grid, n_cells);
    if (codec == &wide_model_codec)
        return call_exported_wide_model (levels, stream, grid);
    if (codec == &zx0_codec)
        return unpack_zx0 (stream, grid, n_cells);
    g_assert_true (codec == &model_codec);
    ts_levels = levels;
    unpack_model (stream, grid, n_cells);
    return NULL;
}
