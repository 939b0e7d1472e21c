/* Not written yet. */
#include "games/scroller/zx81/art.h"

static GByteArray *
prepare (const Project *project, const EngineOptions *options)
{
    return g_byte_array_new ();
}

static GBytes *
finish (const Project *project, GBytes *program)
{
    return g_bytes_new_take (g_malloc0 (0x8000), 0x8000);
}

const Engine scroller_zx81_engine = { .prepare = prepare,
                                      .capacity = 0x2800,
                                      .max_levels = 99,
                                      .finish = finish,
                                      .cell_width = 32,
                                      .cell_height = 24,
                                      .pixel_aspect = 1,
                                      .draw_tile = scroller_zx81_draw_tile };
