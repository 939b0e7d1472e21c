/* Not written yet. */
#include "games/scroller/a5200/glyphs.h"
#include "games/scroller/a5200/sheets.h"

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

const Engine scroller_a5200_engine = { .prepare = prepare,
                                       .capacity = 0x2800,
                                       .max_levels = 99,
                                       .count_glyphs = scroller_a5200_count_glyphs,
                                       .max_glyphs = FONT_GLYPHS,
                                       .finish = finish,
                                       .cell_width = TILE_PIXELS,
                                       .cell_height = TILE_LINES,
                                       .pixel_aspect = 12.0 / 7,
                                       .draw_tile = scroller_a5200_draw_tile };
