/* Fast tapes: their length, their readers, and the loader on each ROM. */
#include "base/bytes.h"
#include "base/error.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/fast/dub.h"
#include "machines/zx81/fast/fast-tape.h"
#include "machines/zx81/fast/symbols.h"
#include "machines/zx81/program.h"
#include "machines/zx81/tape-checks.h"
#include "machines/zx81/tape.h"
#include "machines/zx81/ula.h"
#include "machines/zx81/verify.h"
#include "support/reference.h"

#include <string.h>

#define MODE 0x4006
#define D_FILE 0x400C
#define E_LINE 0x4014
#define LEAST_SIZE 51
#define LARGEST_32K_SIZE (ZX81_MAX_PROGRAM_SIZE + ZX81_RAM_SIZE)

#define LONGEST_NAME "ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ" /* Z has the most ones */
#define FAILURE_TEXT "LOAD FAILED. PRESS A KEY"

static const Dub clean = { 1, 1, 16000, 0 };

/* The figures in docs/real-machines.md. */
static const Dub rough[] = {
    { 0.95, 1, 5000, 0.04 },
    { 1.05, -1, 5000, 0.04 },
    { 0.95, -1, 5000, 0.04 },
    { 1.05, 1, 5000, 0.04 },
};

typedef struct {
    const char *name;
    const char *rom; /* NULL for our firmware */
} Rig;

static const Rig rigs[] = {
    { "firmware" },
    { "zx81", "zx81/zx81.rom" },
    { "zx81a", "zx81/zx81a.rom" },
    { "zx81b", "zx81/zx81b.rom" },
};

/* Every byte but E_LINE is @filling, or random if that is negative. */
static GBytes *
new_program (gsize size, int filling, guint32 seed)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    guint8 *data = g_malloc (size);

    for (gsize i = 0; i < size; i++)
        data[i] = filling < 0 ? g_rand_int (random) : (guint) filling;
    write_word (data + (E_LINE - ZX81_PROGRAM_ADDRESS), ZX81_PROGRAM_ADDRESS + size);
    return g_bytes_new_take (data, size);
}

static GBytes *
random_program (gsize size, guint32 seed)
{
    return new_program (size, -1, seed);
}

static void
hold (Zx81 *zx, const char *key, const char *other_key, int n_frames)
{
    MachineKeys keys =
        machine_find_key (&zx81_machine, key) | machine_find_key (&zx81_machine, other_key);

    while (n_frames--)
        ula_run (zx, keys, NO_STOP, NO_STOP);
}

/* A 16K machine at which LOAD "" has been typed. */
static Zx81 *
new_listener (GBytes *firmware, int hz)
{
    static const char *const typed[][2] = {
        { "J", "" }, { "SHIFT", "P" }, { "SHIFT", "P" }, { "ENTER", "" }
    };
    Zx81 *zx = g_new (Zx81, 1);

    g_assert_true (zx81_start_firmware (zx, firmware, 16, hz, NULL));
    hold (zx, "", "", 200);
    for (gsize i = 0; firmware && i < G_N_ELEMENTS (typed); i++) {
        hold (zx, "", "", 40);
        hold (zx, typed[i][0], typed[i][1], 8);
    }
    hold (zx, "", "", 100);
    return zx;
}

/* Plays @signal until the ROM has been asked to set the mode @n_times. Returns whether the last of
 * those was the end of a LOAD. */
static gboolean
play (Zx81 *zx, const Zx81Signal *signal, int n_times)
{
    gint64 limit = zx->cpu.clock + (gint64) 60 * ZX81_CLOCK_HZ;

    zx->ear = (Zx81Ear){ signal, zx->cpu.clock };
    while (n_times > 0) {
        n_times -= ula_run (zx, 0, ROM_SET_MODE, NO_STOP) != NO_STOP;
        g_assert_cmpint (zx->cpu.clock, <, limit);
    }
    zx->ear.signal = NULL;
    return ula_peek_word (zx, zx->cpu.sp) == ROM_AFTER_LOAD;
}

static gboolean
play_fast (Zx81 *zx, GBytes *samples, const Dub *dub, guint32 seed)
{
    g_autoptr (Zx81Signal) signal = dub_to_ear (samples, dub, seed);

    return play (zx, signal, 2);
}

static void
assert_holds (const Zx81 *zx, GBytes *program)
{
    gsize size = g_bytes_get_size (program);

    g_assert_cmpmem (zx->memory + ZX81_PROGRAM_ADDRESS, size, g_bytes_get_data (program, NULL),
                     size);
}

static void
test_length (void)
{
    /* Random bytes take longest, since no key helps them. AA would be far longer without one. */
    static const int fillings[] = { -1, 0x00, 0x55, 0xAA, 0xFF, 0xBE, 0x1B };

    for (gsize i = 0; i < G_N_ELEMENTS (fillings); i++) {
        g_autoptr (GBytes) program = new_program (ZX81_MAX_PROGRAM_SIZE, fillings[i], 1);
        double seconds = zx81_fast_tape_seconds (program, LONGEST_NAME);

        g_test_message ("Filled with %d: %.2f s", fillings[i], seconds);
        /* The margin is for the loader's patched bytes, and for a block that no key helps at all.
         */
        g_assert_cmpfloat (seconds, <, 34.8);
    }
}

static void
test_round_trips (void)
{
    static const gsize head = ZX81_FAST_BLOCK - ZX81_PROGRAM_ADDRESS;
    const gsize edges[] = { LEAST_SIZE, head - 1, head, head + 1, LARGEST_32K_SIZE };
    g_autoptr (GRand) random = g_rand_new_with_seed (17);

    for (guint trial = 0; trial < (g_test_thorough () ? 500 : 12); trial++) {
        gsize size = trial < G_N_ELEMENTS (edges) ? edges[trial]
                                                  : (gsize) g_rand_int_range (random, 200, 2000);
        int filling = trial % 3 == 2 ? g_rand_int_range (random, 0, 256) : -1;
        g_autoptr (GBytes) program = new_program (size, filling, trial);
        g_autoptr (GBytes) tzx = zx81_fast_tape_tzx (program, "A NAME");
        g_autoptr (GBytes) wav = zx81_fast_tape_wav (program, "");

        g_assert_true (zx81_fast_check (program, NULL));
        assert_reads (zx81_program_from_tzx, tzx, program);
        assert_reads (zx81_program_from_wav, wav, program);
    }
}

static void
test_recordings (void)
{
    static const int rates[] = { 44100, 48000, 96000, 22050 };
    g_autoptr (GBytes) program = random_program (1500, 1);
    g_autoptr (GBytes) samples = zx81_fast_tape_samples (program, "DUB");

    for (gsize i = 0; i < G_N_ELEMENTS (rates); i++) {
        g_autoptr (GBytes) wav = dub_to_wav (samples, &rough[i], rates[i], i);

        assert_reads (zx81_program_from_wav, wav, program);
        assert_verifies (wav, program, NULL, NULL);
    }
}

/* The largest program that is accepted loads, and the next is refused. */
static void
test_largest (void)
{
    for (gsize size = ZX81_MAX_PROGRAM_SIZE;; size++) {
        g_autoptr (GBytes) program = random_program (size, 1);
        g_autoptr (GBytes) larger = random_program (size + 1, 1);
        g_autoptr (GBytes) wav = NULL;
        g_autoptr (GError) error = NULL;

        if (zx81_fast_check (larger, &error))
            continue;
        g_assert_error (error, TILESPOOL_ERROR, TILESPOOL_ERROR_TOO_BIG);
        g_assert_cmpint (zx81_program_ram_kb (program), ==, 16);
        wav = zx81_fast_tape_wav (program, "");
        assert_verifies (wav, program, NULL, NULL);
        break;
    }
}

/* Each ROM has its own dub. When thorough, each loads a whole 16K through every dub many times. */
static void
test_rough (const void *data)
{
    const Rig *rig = data;
    g_autoptr (GBytes) firmware = rig->rom ? reference_rom (rig->rom) : NULL;

    for (guint trial = 0; (firmware || !rig->rom) && trial < (g_test_thorough () ? 20 : 1);
         trial++) {
        guint seed = 100 * (rig - rigs) + trial;
        gsize size = g_test_thorough () || !rig->rom ? ZX81_MAX_PROGRAM_SIZE : 1000;
        g_autoptr (GBytes) program = random_program (size, seed);
        g_autoptr (GBytes) samples = zx81_fast_tape_samples (program, "ROUGH");
        g_autofree Zx81 *zx = new_listener (firmware, 50);

        g_assert_true (
            play_fast (zx, samples, &rough[(rig - rigs + trial) % G_N_ELEMENTS (rough)], seed));
        assert_holds (zx, program);
    }
}

static void
test_every_dub (void)
{
    g_autoptr (GBytes) program = random_program (1500, 1);
    g_autoptr (GBytes) samples = zx81_fast_tape_samples (program, "ROUGH");

    for (gsize i = 0; i < G_N_ELEMENTS (rough); i++) {
        g_autofree Zx81 *zx = new_listener (NULL, 50);

        g_assert_true (play_fast (zx, samples, &rough[i], i));
        assert_holds (zx, program);
    }
}

/* The machine is as an ordinary tape leaves it, and goes on to start the program. */
static void
test_ending (const void *data)
{
    static const guint8 counter[] = { 0x21, 0x21, 0x40, 0x34, 0x18, 0xFE }; /* adds 1 to 4021h */
    const Rig *rig = data;
    g_autoptr (GBytes) firmware = rig->rom ? reference_rom (rig->rom) : NULL;
    g_autoptr (GBytes) code = g_bytes_new_static (counter, sizeof counter);
    g_autoptr (GBytes) program = zx81_program_build (code);
    g_autoptr (GBytes) samples = zx81_fast_tape_samples (program, "A");
    g_autoptr (GBytes) wav = zx81_tape_wav (program, "A");
    g_autoptr (Zx81Signal) signal = zx81_signal_from_wav (wav, NULL);

    for (int hz = 50; (firmware || !rig->rom) && hz <= 60; hz += 10) {
        g_autofree Zx81 *ordinary = new_listener (firmware, hz);
        g_autofree Zx81 *fast = g_memdup2 (ordinary, sizeof *ordinary);

        g_assert_true (play (ordinary, signal, 1));
        g_assert_true (play_fast (fast, samples, &clean, 0));
        assert_holds (fast, program);
        g_assert_cmpuint (fast->cpu.sp, ==, ordinary->cpu.sp);
        g_assert_cmpuint (fast->cpu.i, ==, ordinary->cpu.i);
        g_assert_cmpuint (fast->cpu.mode, ==, ordinary->cpu.mode);
        g_assert_cmpuint (fast->cpu.iff1, ==, ordinary->cpu.iff1);
        g_assert_cmpuint (z80_pair (&fast->cpu, Z80_IY), ==, z80_pair (&ordinary->cpu, Z80_IY));
        hold (ordinary, "", "", 50);
        hold (fast, "", "", 50);
        g_assert_cmpuint (ula_peek (fast, 0x4021), ==, 1);
        g_assert_cmpmem (fast->memory + ZX81_RAM_ADDRESS, MODE + 1 - ZX81_RAM_ADDRESS,
                         ordinary->memory + ZX81_RAM_ADDRESS, MODE + 1 - ZX81_RAM_ADDRESS);
        g_assert_cmpint (fast->tv.last_frame_clocks, ==, ordinary->tv.last_frame_clocks);
    }
}

/* The television shows the message, in the ROM's own font, and nothing else. */
static void
assert_says_failed (Zx81 *zx)
{
    g_autoptr (GByteArray) text = zx81_codes_from_text (FAILURE_TEXT);
    int n_wanted = 0, n_black = 0;

    hold (zx, "", "", 50);
    g_assert_cmpmem (zx->memory + ula_peek_word (zx, D_FILE) + 1, text->len, text->data, text->len);
    for (guint i = 0; i < text->len; i++)
        for (int row = 0; row < ZX81_GLYPH_SIZE; row++)
            n_wanted += __builtin_popcount (
                ula_peek (zx, (ZX81_FONT_PAGE << 8) + ZX81_GLYPH_SIZE * text->data[i] + row));
    for (int y = 0; y < TV_HEIGHT; y++)
        for (int x = 0; x < TV_WIDTH; x++)
            n_black += zx->tv.shown[y][x];
    g_assert_cmpint (n_black, ==, n_wanted);
}

static void
assert_restarts (Zx81 *zx)
{
    int stop = NO_STOP;

    for (int frame = 0; frame < 5 && stop == NO_STOP; frame++)
        stop = ula_run (zx, machine_find_key (&zx81_machine, "A"), 0, NO_STOP);
    g_assert_cmpint (stop, ==, 0);
}

typedef enum {
    FAULT_NO_BLOCK,
    FAULT_CUT,
    FAULT_DROPOUT,
    FAULT_SWAP, /* two periods change places, which only the checksum can tell */
    N_FAULTS,
} Fault;

static gsize
next_pulse (const guint8 *samples, gsize position)
{
    do
        position++;
    while (!samples[position] || samples[position - 1]);
    return position;
}

static void
swap_periods (guint8 *samples, gsize near)
{
    gsize first, second = next_pulse (samples, near), third = next_pulse (samples, second);

    do {
        first = second;
        second = third;
        third = next_pulse (samples, second);
    } while (second - first == third - second);
    memset (samples + second, 0, ZX81_FAST_PULSE_SAMPLES);
    memset (samples + first + (third - second), G_MAXUINT8, ZX81_FAST_PULSE_SAMPLES);
}

static GBytes *
damaged_samples (GBytes *program, Fault fault)
{
    g_auto (FastParts) parts = zx81_fast_parts (program);
    GByteArray *samples = g_bytes_unref_to_array (zx81_fast_tape_samples (program, "A"));
    guint in_block = samples->len - ZX81_TAPE_SAMPLE_RATE;

    if (fault == FAULT_NO_BLOCK) {
        g_byte_array_unref (samples);
        return zx81_tape_samples (parts.loader, "A");
    }
    if (fault == FAULT_CUT)
        g_byte_array_set_size (samples, in_block);
    else if (fault == FAULT_DROPOUT)
        memset (samples->data + in_block, 0, 30);
    else
        swap_periods (samples->data, in_block);
    return g_byte_array_free_to_bytes (samples);
}

static void
test_failure (const void *data)
{
    const Rig *rig = data;
    g_autoptr (GBytes) firmware = rig->rom ? reference_rom (rig->rom) : NULL;
    g_autoptr (GBytes) program = random_program (1000, 1);

    for (Fault fault = 0; (firmware || !rig->rom) && fault < N_FAULTS; fault++) {
        g_autoptr (GBytes) samples = damaged_samples (program, fault);
        g_autofree Zx81 *zx = new_listener (firmware, fault % 2 ? 60 : 50);

        g_assert_false (play_fast (zx, samples, &clean, 0));
        assert_says_failed (zx);
        assert_restarts (zx);
    }
}

static void
test_damaged_files (void)
{
    g_autoptr (GBytes) program = random_program (1000, 1);

    for (Fault fault = 0; fault < N_FAULTS; fault++) {
        g_autoptr (GBytes) samples = damaged_samples (program, fault);
        g_autoptr (GBytes) wav = zx81_wav_from_samples (samples);
        g_autoptr (GError) error = NULL;

        g_assert_null (zx81_program_from_wav (wav, &error));
        g_assert_error (error, TILESPOOL_ERROR, TILESPOOL_ERROR_INPUT);
        g_assert_nonnull (strstr (error->message, "fast part"));
        assert_verifies (wav, program, NULL, "fast part");
    }
}

static void
test_32k (const void *data)
{
    const Rig *rig = data;
    g_autoptr (GBytes) firmware = rig->rom ? reference_rom (rig->rom) : NULL;
    g_autoptr (GBytes) program = random_program (ZX81_RAM_SIZE + 100, 1);
    g_autoptr (GBytes) other = random_program (ZX81_RAM_SIZE + 100, 2);
    g_autoptr (GBytes) wav = zx81_fast_tape_wav (program, "BIG");
    g_autoptr (Zx81Signal) signal = zx81_signal_from_wav (wav, NULL);
    g_autofree Zx81 *small = NULL;

    if (rig->rom && !firmware)
        return;
    assert_verifies (wav, rig->rom ? program : other, firmware, rig->rom ? NULL : "bytes differ");
    small = new_listener (firmware, 50);
    g_assert_false (play (small, signal, 2));
    assert_says_failed (small);
}

static void
add_for_rigs (const char *name, GTestDataFunc test)
{
    for (const Rig *rig = rigs; rig < rigs + G_N_ELEMENTS (rigs); rig++) {
        g_autofree char *path = g_strconcat ("/fast-tapes/", name, "/", rig->name, NULL);

        g_test_add_data_func (path, rig, test);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/fast-tapes/length", test_length);
    g_test_add_func ("/fast-tapes/round-trips", test_round_trips);
    g_test_add_func ("/fast-tapes/largest", test_largest);
    g_test_add_func ("/fast-tapes/every-dub", test_every_dub);
    g_test_add_func ("/fast-tapes/damaged-files", test_damaged_files);
    add_for_rigs ("rough", test_rough);
    add_for_rigs ("ending", test_ending);
    add_for_rigs ("failure", test_failure);
    add_for_rigs ("32k", test_32k);
    g_test_add_func ("/fast-tapes/recordings", test_recordings);
    return g_test_run ();
}
