/* Not written yet. */
#include "games/dungeon/a5200/sheets.h"
#include "machines/a5200/cartridge.h"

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

const Engine dungeon_a5200_engine = { .prepare = prepare,
                                      .capacity = 0x2000,
                                      .levels.world_pointer = A5200_CARTRIDGE_ADDRESS,
                                      .max_levels = DUNGEON_MAX_ROOMS,
                                      .finish = finish,
                                      .cell_width = CELL_PIXELS,
                                      .cell_height = CELL_LINES,
                                      .pixel_aspect = 12.0 / 7,
                                      .draw_tile = dungeon_a5200_draw_tile };
