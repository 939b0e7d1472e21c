/* Every codec through its C, Z80 and 6502 decoders. */
#include "base/resource.h"
#include "codecs/codec.h"
#include "link/link.h"
#include "machines/a5200/cpu6502.h"
#include "support/reference.h"
#include "support/runner-levels.h"

#include <z80ex/z80ex.h>

#define AREA (RUNNER_WIDTH * RUNNER_HEIGHT)
#define STEP_LIMIT 100000

/* None of these is at the start of a page, since the decoders must work anywhere. */
#define CODE 0x41F3
#define STREAM 0x50FE
#define GRID 0x60FD
#define STACK 0x01FD
#define RETURN 0x0300

#define ZERO_PAGE_STREAM 0x20
#define ZERO_PAGE_GRID 0x22
#define ZERO_PAGE_CELLS 0x24

static guint8 memory[0x10000];

static void
poke_word (guint address, guint value)
{
    memory[address] = value & 0xFF;
    memory[address + 1] = value >> 8;
}

static void
load_memory (const char *decoder, const GByteArray *stream)
{
    g_autoptr (GBytes) code = resource_bytes (decoder);

    memset (memory, 0xEE, sizeof memory);
    memcpy (memory + CODE, g_bytes_get_data (code, NULL), g_bytes_get_size (code));
    memcpy (memory + STREAM, stream->data, stream->len);
}

static Z80EX_BYTE
z80_read (Z80EX_CONTEXT *cpu, Z80EX_WORD address, int m1, void *unused)
{
    return memory[address];
}

static void
z80_write (Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *unused)
{
    memory[address] = value;
}

/* Returns the bytes read. */
static gsize
unpack_on_z80 (const Codec *codec, const GByteArray *stream)
{
    Z80EX_CONTEXT *cpu =
        z80ex_create (z80_read, NULL, z80_write, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
    gsize used;

    load_memory (codec->z80_decoder, stream);
    poke_word (STACK, RETURN);
    z80ex_set_reg (cpu, regPC, CODE);
    z80ex_set_reg (cpu, regSP, STACK);
    z80ex_set_reg (cpu, regHL, STREAM);
    z80ex_set_reg (cpu, regDE, GRID);
    z80ex_set_reg (cpu, regBC, AREA);
    for (guint steps = 0; z80ex_get_reg (cpu, regPC) != RETURN; steps++) {
        g_assert_cmpuint (steps, <, STEP_LIMIT);
        z80ex_step (cpu);
    }
    used = z80ex_get_reg (cpu, regHL) - STREAM;
    z80ex_destroy (cpu);
    return used;
}

static guint8
m6502_read (void *unused, guint16 address)
{
    return memory[address];
}

static void
m6502_write (void *unused, guint16 address, guint8 value)
{
    memory[address] = value;
}

static gsize
unpack_on_6502 (const Codec *codec, const GByteArray *stream)
{
    const Cpu6502Bus bus = { m6502_read, m6502_write };
    Cpu6502 cpu = { .pc = CODE, .s = (STACK - 1) & 0xFF };

    load_memory (codec->m6502_decoder, stream);
    poke_word (STACK, RETURN - 1);
    poke_word (ZERO_PAGE_STREAM, STREAM);
    poke_word (ZERO_PAGE_GRID, GRID);
    poke_word (ZERO_PAGE_CELLS, AREA);
    for (guint steps = 0; cpu.pc != RETURN; steps++) {
        g_assert_cmpuint (steps, <, STEP_LIMIT);
        cpu6502_step (&cpu, &bus);
    }
    return memory[ZERO_PAGE_STREAM] + 256 * memory[ZERO_PAGE_STREAM + 1] - STREAM;
}

static gsize
unpack_on_host (const Codec *codec, const GByteArray *stream)
{
    memset (memory, 0xEE, sizeof memory);
    return codec->unpack (stream->data, stream->len, memory + GRID, RUNNER_WIDTH, RUNNER_HEIGHT,
                          NULL);
}

static void
test_round_trip (gconstpointer data)
{
    gsize (*const decoders[]) (const Codec *, const GByteArray *) = { unpack_on_host, unpack_on_z80,
                                                                      unpack_on_6502 };
    const Codec *codec = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (28);

    /* From a level of one tile to pure noise. */
    for (int change_percent = 0; change_percent <= 100; change_percent++) {
        g_autoptr (GByteArray) stream = g_byte_array_new ();
        guint8 tiles[AREA], tile = 0;

        for (guint i = 0; i < AREA; i++) {
            if (g_rand_int_range (random, 0, 100) < change_percent)
                tile = g_rand_int_range (random, 0, N_RUNNER_TILES);
            tiles[i] = tile;
        }
        codec->pack (tiles, RUNNER_WIDTH, RUNNER_HEIGHT, stream);
        for (guint i = 0; i < G_N_ELEMENTS (decoders); i++) {
            g_assert_cmpuint (decoders[i](codec, stream), ==, stream->len);
            g_assert_cmpmem (memory + GRID, AREA, tiles, AREA);
            g_assert_cmphex (memory[GRID + AREA], ==, 0xEE);
        }
        stream->len--;
        g_assert_cmpuint (unpack_on_host (codec, stream), ==, 0);
    }
}

static void
test_rle_bytes (void)
{
    const guint8 expected[] = { 35, 0x0F, 0x07, 0x0F, 0x0A, 0x50 };
    guint8 tiles[2 * RUNNER_WIDTH] = { TILE_BRICK, TILE_BRICK, TILE_BRICK, TILE_BRICK };
    g_autoptr (GByteArray) stream = g_byte_array_new ();

    tiles[sizeof tiles - 1] = TILE_LADDER;
    rle_codec.pack (tiles, RUNNER_WIDTH, 2, stream);
    g_assert_cmpmem (stream->data, stream->len, expected, sizeof expected);
}

static void
test_rle_run_past_row (void)
{
    g_autoptr (GError) error = NULL;
    guint8 tiles[AREA];

    g_assert_cmpuint (rle_codec.unpack ((const guint8[]){ 0x0F, 0x0F }, 2, tiles, RUNNER_WIDTH,
                                        RUNNER_HEIGHT, &error),
                      ==, 0);
    g_assert_cmpstr (error->message, ==, "A run goes past the end of row 1");
}

static void
test_published_level (void)
{
    g_autoptr (Project) classic = runner_project_from_reference ("runner/classic.txt");
    g_autoptr (GBytes) published = classic ? reference_data ("runner/classic-level1.rle") : NULL;
    g_autoptr (GBytes) packed = published ? link_level_data (classic, NULL, &rle_codec) : NULL;

    if (!packed)
        return;
    g_assert_cmpuint (g_bytes_get_size (packed), ==, 28380);
    g_assert_cmpmem (g_bytes_get_data (packed, NULL),
                     link_level_size (project_level (classic, 0), &rle_codec),
                     g_bytes_get_data (published, NULL), g_bytes_get_size (published));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/codecs/raw/round-trip", &raw_codec, test_round_trip);
    g_test_add_data_func ("/codecs/rle/round-trip", &rle_codec, test_round_trip);
    g_test_add_func ("/codecs/rle/bytes", test_rle_bytes);
    g_test_add_func ("/codecs/rle/run-past-row", test_rle_run_past_row);
    g_test_add_func ("/codecs/rle/published-level", test_published_level);
    return g_test_run ();
}
