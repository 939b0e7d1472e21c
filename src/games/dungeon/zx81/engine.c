/* Not written yet. */
#include "games/dungeon/zx81/art.h"
#include "machines/zx81/program.h"

static GByteArray *
prepare (const Project *project, const EngineOptions *options)
{
    return g_byte_array_new_take (g_malloc0 (16), 16);
}

static GBytes *
finish (const Project *project, GBytes *program)
{
    return g_bytes_new_take (g_malloc0 (0x8000), 0x8000);
}

const Engine dungeon_zx81_engine = { .prepare = prepare,
                                     .capacity = 0x2000,
                                     .levels.world_pointer = ZX81_CODE_ADDRESS,
                                     .max_levels = DUNGEON_MAX_ROOMS,
                                     .finish = finish,
                                     .cell_width = CELL_DOTS,
                                     .cell_height = CELL_DOTS,
                                     .pixel_aspect = 1,
                                     .draw_tile = dungeon_zx81_draw_tile };
