#include "host-decoders.h"

static const unsigned char *ts_levels;

void ts_unpack (const unsigned char *stream, unsigned char *grid, unsigned cells);

#include "codecs/wide-model-c.inc"

const guint8 *
call_exported_wide_model (const guint8 *levels, const guint8 *stream, guint8 *grid)
{
    ts_levels = levels;
    ts_unpack (stream, grid, 0);
    return NULL;
}
