/* Not written yet: the cartridge holds only the levels. */
#include "games/runner/runner.h"

const ArtKind runner_a5200_art = { "5200", NULL, 0, "runner/empty.json" };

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

static void
draw_tile (const Art *art, guint8 tile, guint32 *pixels)
{
    for (guint i = 0; i < 5 * 11; i++)
        pixels[i] = tile * 0x1A2B3C & 0xFFFFFF;
}

const Engine runner_a5200_engine = { prepare, 0x7000, 255, finish, 0, 5, 11, 1.71, draw_tile };
