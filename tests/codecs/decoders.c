#include "decoders.h"

#include "base/bytes.h"
#include "base/files.h"
#include "codecs/cc65-layout.h"
#include "host-decoders.h"
#include "machines/a5200/cpu6502.h"
#include "machines/zx81/z80.h"

#define STEP_LIMIT 100000000
#define UNTOUCHED 0xEE
#define SCRATCH_SIZE 704

/* Only the scratch is at the start of a page, since the decoders must work anywhere. */
#define CODE 0x41F3
#define STREAMS 0x70FE
#define GRID 0x30FD
#define SCRATCH 0x2100
#define STACK 0x01FD
#define RETURN 0x0300

#define ZERO_PAGE_STREAM 0x20
#define ZERO_PAGE_GRID 0x22
#define ZERO_PAGE_CELLS 0x24
#define ZERO_PAGE_END 0x40

static guint8 memory[0x10000];

static struct {
    Decoder decoder;
    const Codec *codec;
    guint grid_size;
} loaded;

const char *
decoder_name (Decoder decoder)
{
    static const char *const names[N_DECODERS] = { "Z80", "6502", "C", "cc65" };

    return names[decoder];
}

static void
load (guint address, const guint8 *data, gsize size)
{
    g_assert_cmpuint (address + size, <, sizeof memory);
    if (size > 0)
        memcpy (memory + address, data, size);
}

static void
load_cc65_program (const Codec *codec)
{
    g_autofree char *name = g_strconcat (codec->decoder, "-cc65.bin", NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) program =
        file_read (g_test_get_filename (G_TEST_BUILT, "codecs", name, NULL), &error);

    g_assert_no_error (error);
    load (CC65_START, g_bytes_get_data (program, NULL), g_bytes_get_size (program));
}

void
decoder_load (Decoder decoder, const Codec *codec, const PackedSet *set)
{
    g_autoptr (GByteArray) code = g_byte_array_new ();

    loaded.decoder = decoder;
    loaded.codec = codec;
    memset (memory, UNTOUCHED, sizeof memory);
    load (STREAMS, set->streams->data, set->streams->len);
    if (decoder == DECODER_CC65)
        load_cc65_program (codec);
    if (decoder == DECODER_HOST_C || decoder == DECODER_CC65) {
        load (C_LEVELS + PACKED_SET_TABLES_OFFSET, set->tables->data, set->tables->len);
        return;
    }
    codec_append_decoder (codec, decoder == DECODER_Z80 ? CPU_Z80 : CPU_6502, CODE, SCRATCH, code);
    g_byte_array_append (code, set->tables->data, set->tables->len);
    load (CODE, code->data, code->len);
}

static gboolean
is_workspace (guint address)
{
    if (loaded.decoder == DECODER_CC65)
        return address < CC65_END;
    return address - SCRATCH < SCRATCH_SIZE || (address >= STACK - 16 && address < STACK) ||
           (address >= ZERO_PAGE_STREAM && address < ZERO_PAGE_END);
}

static void
checked_write (guint address, guint8 value)
{
    g_assert_true (address - GRID < loaded.grid_size || is_workspace (address));
    memory[address] = value;
}

static guint8
z80_read (void *unused, guint16 address)
{
    return memory[address];
}

static void
z80_write (void *unused, guint16 address, guint8 value)
{
    checked_write (address, value);
}

static Unpacked
call_z80 (guint offset, guint n_cells)
{
    /* The display may interrupt at any instruction, so restoring one of these is not enough. */
    static const Z80Pair display_pairs[] = { Z80_IX, Z80_IY, Z80_OTHER_AF };
    const guint display_value = 0x81, basic_value = 0x1981;
    const Z80Bus bus = { z80_read, z80_read, z80_write };
    Z80 cpu = { .pc = CODE, .sp = STACK, .i = display_value };

    write_word (memory + STACK, RETURN);
    z80_set_pair (&cpu, Z80_HL, STREAMS + offset);
    z80_set_pair (&cpu, Z80_DE, GRID);
    z80_set_pair (&cpu, Z80_BC, n_cells);
    z80_set_pair (&cpu, Z80_OTHER_HL, basic_value);
    for (gsize i = 0; i < G_N_ELEMENTS (display_pairs); i++)
        z80_set_pair (&cpu, display_pairs[i], display_value);
    while (cpu.pc != RETURN) {
        g_assert_cmpint (cpu.clock, <, STEP_LIMIT);
        z80_step (&cpu, &bus);
        g_assert_cmphex (cpu.i, ==, display_value);
        for (gsize i = 0; i < G_N_ELEMENTS (display_pairs); i++)
            g_assert_cmphex (z80_pair (&cpu, display_pairs[i]), ==, display_value);
    }
    g_assert_cmphex (z80_pair (&cpu, Z80_OTHER_HL), ==, basic_value);
    return (Unpacked){ memory + GRID, z80_pair (&cpu, Z80_HL) - STREAMS, cpu.clock };
}

static guint8
m6502_read (void *clocks, guint16 address)
{
    ++*(guint *) clocks;
    return memory[address];
}

static void
m6502_write (void *clocks, guint16 address, guint8 value)
{
    ++*(guint *) clocks;
    checked_write (address, value);
}

static Unpacked
call_6502 (guint16 address, guint offset, guint n_cells)
{
    guint clocks = 0;
    const Cpu6502Bus bus = { m6502_read, m6502_write, &clocks };
    Cpu6502 cpu = { .pc = address, .s = (STACK - 1) & 0xFF };

    write_word (memory + STACK, RETURN - 1);
    write_word (memory + ZERO_PAGE_STREAM, STREAMS + offset);
    write_word (memory + ZERO_PAGE_GRID, GRID);
    write_word (memory + ZERO_PAGE_CELLS, n_cells);
    while (cpu.pc != RETURN) {
        g_assert_cmpuint (clocks, <, STEP_LIMIT);
        cpu6502_step (&cpu, &bus);
    }
    return (Unpacked){ memory + GRID, read_word (memory + ZERO_PAGE_STREAM) - STREAMS, clocks };
}

static Unpacked
call_host (guint offset, guint n_cells)
{
    guint8 *grid = memory + GRID;
    const guint8 *next;

    grid[loaded.grid_size] = UNTOUCHED;
    next =
        call_exported_c (loaded.codec, memory + C_LEVELS, memory + STREAMS + offset, grid, n_cells);
    g_assert_cmphex (grid[-1], ==, UNTOUCHED);
    g_assert_cmphex (grid[loaded.grid_size], ==, UNTOUCHED);
    return (Unpacked){ grid, next ? next - (memory + STREAMS) : 0 };
}

Unpacked
decoder_call (guint offset, guint n_cells, guint grid_size)
{
    loaded.grid_size = grid_size;
    memset (memory + GRID, UNTOUCHED, grid_size);
    switch (loaded.decoder) {
    case DECODER_Z80:
        return call_z80 (offset, n_cells);
    case DECODER_6502:
        return call_6502 (CODE, offset, n_cells);
    case DECODER_CC65:
        return call_6502 (CC65_START, offset, n_cells);
    default:
        return call_host (offset, n_cells);
    }
}
