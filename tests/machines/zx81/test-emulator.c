/* The emulator, the firmware and the runtime together, mostly by way of probe.asm. */
#include "base/error.h"
#include "machines/zx81/program.h"
#include "machines/zx81/zx81.h"
#include "support/reference.h"

#include <gio/gio.h>
#include <math.h>
#include <string.h>

#define PROBE_CONTROLS (ZX81_CODE_ADDRESS + 2)
#define PROBE_START_KEY (ZX81_CODE_ADDRESS + 3)
#define PROBE_SPINS (ZX81_CODE_ADDRESS + 4)
#define PROBE_TICKS (ZX81_CODE_ADDRESS + 6)
#define PROBE_TICK (ZX81_CODE_ADDRESS + 7)
#define PROBE_SPIN_CLOCKS 29
#define PROBE_OTHER_CLOCKS 1290

#define RAMTOP 0x4004
#define D_FILE 0x400C
#define MARGIN 0x4028
#define NXTLIN 0x4029
#define FRAMES 0x4034
#define PRBUFF 0x403C

/* Enough for BASIC to reach the probe, and for the probe to draw, at 60 Hz. */
#define SETTLE_FRAMES 24

typedef struct {
    const char *rom; /* NULL for our firmware */
    int hz;
} Model;

static const Machine *const zx81 = &zx81_machine;

static GBytes *
probe_program (void)
{
    g_autoptr (GFile) file =
        g_file_new_for_path (g_test_get_filename (G_TEST_BUILT, "machines/zx81/probe.bin", NULL));
    g_autoptr (GBytes) code = g_file_load_bytes (file, NULL, NULL, NULL);

    g_assert_nonnull (code);
    return zx81_program_build (code);
}

static void *
boot (MachineSetup setup)
{
    g_autoptr (GError) error = NULL;
    void *state = g_malloc (zx81->state_size);

    zx81->boot (state, &setup, &error);
    g_assert_no_error (error);
    return state;
}

static void *
boot_code (const guint8 *code, gsize size)
{
    g_autoptr (GBytes) bytes = g_bytes_new (code, size);
    g_autoptr (GBytes) program = zx81_program_build (bytes);

    return boot ((MachineSetup){ .image = program });
}

static void
run_frames (void *state, MachineKeys keys, int frames)
{
    for (int i = 0; i < frames; i++)
        machine_run_frame (zx81, state, keys);
}

static void *
start_probe (GBytes *firmware, int hz)
{
    g_autoptr (GBytes) program = probe_program ();
    void *state = boot ((MachineSetup){ program, firmware, hz, 1 });

    run_frames (state, 0, SETTLE_FRAMES);
    return state;
}

static guint8 *
at (void *state, int address)
{
    gsize size;

    return zx81->ram (state, &size) + (address - zx81->ram_address);
}

static int
word_at (void *state, int address)
{
    return *at (state, address) | *at (state, address + 1) << 8;
}

static long
clocks_of_next_frame (void *state)
{
    double start = zx81->seconds (state);

    machine_run_frame (zx81, state, 0);
    return lround ((zx81->seconds (state) - start) * ZX81_CLOCK_HZ);
}

static int
count_black (const void *state)
{
    Picture picture = zx81->picture (state);
    int count = 0;

    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            count += picture.palette[picture.pixels[y * picture.stride + x]] == 0;
    return count;
}

/* Every character in turn, centred in a white border. */
static void
assert_probe_picture (const void *state, GBytes *firmware)
{
    const guint8 *font = (const guint8 *) g_bytes_get_data (firmware, NULL) + 0x1E00;
    Picture picture = zx81->picture (state);

    g_assert_cmpint (picture.width, ==, 288);
    g_assert_cmpint (picture.height, ==, 216);
    for (int y = -12; y < 192 + 12; y++) {
        for (int x = -16; x < 256 + 16; x++) {
            int cell = y / 8 * 32 + x / 8;
            gboolean inside = x >= 0 && x < 256 && y >= 0 && y < 192;
            gboolean black =
                inside && (font[cell % 64 * 8 + y % 8] >> (7 - x % 8) & 1) != cell / 64 % 2;

            g_assert_cmphex (picture.palette[picture.pixels[(y + 12) * picture.stride + x + 16]],
                             ==, black ? 0 : 0xFFFFFF);
        }
    }
}

static void
test_display (const void *data)
{
    const Model *model = data;
    g_autoptr (GBytes) firmware = model->rom ? reference_rom (model->rom) : zx81_firmware ();

    if (!firmware)
        return;

    g_autofree void *state = start_probe (firmware, model->hz);
    gboolean pal = model->hz == 50;
    int frame_clocks = pal ? 64170 : 54234;

    for (int i = 0; i < 10; i++) {
        int frames = word_at (state, FRAMES);

        g_assert_cmpint (clocks_of_next_frame (state), ==, frame_clocks);
        g_assert_cmpint (word_at (state, FRAMES), ==, frames - 1);
        assert_probe_picture (state, firmware);
    }
    g_assert_cmpint (*at (state, MARGIN), ==, pal ? 55 : 31);
    g_assert_cmpfloat_with_epsilon (zx81->frames_per_second (state), pal ? 50.65 : 59.93, 0.01);
    g_assert_cmpfloat_with_epsilon (zx81->picture (state).pixel_aspect, pal ? 1.13 : 0.94, 0.01);

    /* Each line of a margin leaves the program about 150 T, once NMI and WAIT have had theirs. */
    int free_clocks = word_at (state, PROBE_SPINS) * PROBE_SPIN_CLOCKS + PROBE_OTHER_CLOCKS;

    g_assert_cmpfloat_with_epsilon (free_clocks, pal ? 16300 : 9100, 200);
}

/* Under BASIC the ROM's own driver makes the frame, which checks our timing against Sinclair's. */
static void
test_sinclair_driver (void)
{
    static const guint8 loop[] = { 0x18, 0xFE }; /* jr $ */
    g_autoptr (GBytes) firmware = reference_rom ("zx81/zx81a.rom");
    g_autoptr (GBytes) code = g_bytes_new_static (loop, sizeof loop);
    g_autoptr (GBytes) program = zx81_program_build (code);

    for (int hz = 50; firmware && hz <= 60; hz += 10) {
        g_autofree void *state = boot ((MachineSetup){ program, firmware, hz });

        run_frames (state, 0, SETTLE_FRAMES);
        g_assert_cmpint (clocks_of_next_frame (state), ==, hz == 50 ? 64170 : 54234);
    }
}

/* The count of a loop that has the machine to itself, as measured on the CLK emulator. */
static void
test_free_time_under_sinclair_driver (void)
{
    enum {
        LOOP_CLOCKS = 34,
        CLK_FREE_CLOCKS = 15900,
        N_FRAMES = 20
    };
    /* loop: inc hl : ld (403Ch),hl : jr loop */
    static const guint8 loop[] = { 0x23, 0x22, 0x3C, 0x40, 0x18, 0xFA };
    g_autoptr (GBytes) firmware = reference_rom ("zx81/zx81a.rom");
    g_autoptr (GBytes) code = g_bytes_new_static (loop, sizeof loop);
    g_autoptr (GBytes) program = zx81_program_build (code);

    if (!firmware)
        return;

    g_autofree void *state = boot ((MachineSetup){ program, firmware });

    run_frames (state, 0, SETTLE_FRAMES);

    int before = word_at (state, PRBUFF);

    run_frames (state, 0, N_FRAMES);

    int free_clocks = (guint16) (word_at (state, PRBUFF) - before) * LOOP_CLOCKS / N_FRAMES;

    g_test_message ("%d T are free in each frame", free_clocks);
    g_assert_cmpfloat_with_epsilon (free_clocks, CLK_FREE_CLOCKS, 0.03 * CLK_FREE_CLOCKS);
}

/* How many cells of the text area are no character of the ROM's, plain or inverse. */
static int
count_strange_cells (const void *state, GBytes *firmware)
{
    const guint8 *font = (const guint8 *) g_bytes_get_data (firmware, NULL) + 0x1E00;
    Picture picture = zx81->picture (state);
    int count = 0;

    for (int cell = 0; cell < 32 * 24; cell++) {
        const guint8 *corner =
            picture.pixels + (12 + cell / 32 * 8) * picture.stride + 16 + cell % 32 * 8;
        gboolean known = FALSE;

        for (int code = 0; code < 128 && !known; code++) {
            known = TRUE;
            for (int i = 0; i < 64 && known; i++)
                known = corner[i / 8 * picture.stride + i % 8] ==
                        ((font[code % 64 * 8 + i / 8] >> (7 - i % 8) & 1) != code / 64);
        }
        count += !known;
    }
    return count;
}

/* Other people's games give a steady picture: of text, or for "hr" of pseudo high resolution. */
static void
test_other_game (const void *name)
{
    g_autofree char *path = g_strconcat ("zx81/programs/", name, NULL);
    g_autoptr (GBytes) firmware = reference_rom ("zx81/zx81a.rom");
    g_autoptr (GBytes) program = firmware ? reference_rom (path) : NULL;

    if (!program)
        return;

    g_autofree void *state = boot ((MachineSetup){ program, firmware });

    run_frames (state, 0, 300);
    g_assert_cmpfloat_with_epsilon (clocks_of_next_frame (state), 64170, 10 * 207);
    g_assert_cmpint (count_black (state), >, 1000);
    if (g_str_has_suffix (name, "hr.p"))
        g_assert_cmpint (count_strange_cells (state, firmware), >, 100);
    else
        g_assert_cmpint (count_strange_cells (state, firmware), ==, 0);
}

static void
test_every_key (void)
{
    static const struct {
        const char *keys;
        Controls control;
    } bindings[] = {
        { "5O", CONTROL_LEFT }, { "8P", CONTROL_RIGHT },       { "7Q", CONTROL_UP },
        { "6A", CONTROL_DOWN }, { "ZN", CONTROL_ACTION_LEFT }, { "XM", CONTROL_ACTION_RIGHT },
        { "H", CONTROL_PAUSE }, { "R", CONTROL_GIVE_UP },      { "0", CONTROL_START },
    };
    g_autofree void *state = start_probe (NULL, 50);

    g_assert_cmpint (g_strv_length ((char **) zx81->key_names), ==, ZX81_N_KEYBOARD_KEYS + 5);
    for (int key = 0; zx81->key_names[key]; key++) {
        const char *name = zx81->key_names[key];
        Controls expected = 0;

        for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
            if (strlen (name) == 1 && strchr (bindings[i].keys, name[0]))
                expected = bindings[i].control;
        machine_run_frame (zx81, state, (MachineKeys) 1 << key);
        g_assert_cmphex (word_at (state, PROBE_CONTROLS), ==, expected);
    }
}

static void
test_every_chord (void)
{
    g_autofree void *state = start_probe (NULL, 60);

    for (int controls = 0; controls < CONTROL_FIRE; controls++) {
        machine_run_frame (zx81, state, zx81->keys_for_controls (controls));
        g_assert_cmphex (*at (state, PROBE_CONTROLS), ==, controls & 0xFF);
        g_assert_cmpint (*at (state, PROBE_START_KEY), ==, controls >= CONTROL_START);
    }
    g_assert_cmpstr (zx81->key_names[g_bit_nth_lsf (zx81->keys_for_controls (CONTROL_FIRE), -1)],
                     ==, "SPACE");
}

static void
test_boot_reaches_code_at_once (void)
{
    g_autoptr (GBytes) program = probe_program ();
    g_autofree void *state = boot ((MachineSetup){ .image = program });
    gsize n_samples;

    g_assert_cmpmem (at (state, ZX81_PROGRAM_ADDRESS), g_bytes_get_size (program),
                     g_bytes_get_data (program, NULL), g_bytes_get_size (program));
    g_assert_cmpfloat (zx81->seconds (state), ==, 0);
    g_assert_true (machine_run_to (zx81, state, 0, ZX81_CODE_ADDRESS));
    g_assert_cmpfloat_with_epsilon (zx81->frames_per_second (state), 50.65, 0.01);
    zx81->sound (state, &n_samples);
    g_assert_cmpuint (n_samples, ==, 0);
}

static void
test_noise_follows_seed (void)
{
    g_autoptr (GBytes) program = probe_program ();
    g_autofree void *first = boot ((MachineSetup){ .image = program, .ram_seed = 1 });
    g_autofree void *same = boot ((MachineSetup){ .image = program, .ram_seed = 1 });
    g_autofree void *other = boot ((MachineSetup){ .image = program, .ram_seed = 2 });

    g_assert_cmpmem (first, zx81->state_size, same, zx81->state_size);
    g_assert_cmpint (memcmp (at (first, 0x7000), at (other, 0x7000), 16), !=, 0);
}

static void
test_run_to_stops_once_a_call (void)
{
    g_autofree void *state = start_probe (NULL, 50);

    for (int i = 0; i < 300; i++) {
        guint8 ticks = *at (state, PROBE_TICKS);

        g_assert_true (machine_run_to (zx81, state, 0, PROBE_TICK));
        g_assert_cmpint (*at (state, PROBE_TICKS), ==, ticks);
        g_assert_false (machine_run_to (zx81, state, 0, PROBE_TICK));
        g_assert_cmpint (*at (state, PROBE_TICKS), ==, (guint8) (ticks + 1));
    }
}

/* Stops at one address after another, the interrupt handlers among them, and moves the state to
 * a new place at each stop. It must end as a run that was left alone does. */
static void *
compare_with_snapshots (void *original)
{
    g_autofree void *steady = g_memdup2 (original, zx81->state_size);
    g_autofree void *moved = g_memdup2 (original, zx81->state_size);
    int stops = 0;

    for (int address = 0x38; address < 0x80; address++) {
        MachineKeys keys = zx81->keys_for_controls (address);

        machine_run_frame (zx81, steady, keys);
        for (; machine_run_to (zx81, moved, keys, address); stops++) {
            void *copy = g_memdup2 (moved, zx81->state_size);

            memset (moved, 0xAA, zx81->state_size);
            g_free (moved);
            moved = copy;
        }
        g_assert_cmpmem (steady, zx81->state_size, moved, zx81->state_size);
    }
    g_assert_cmpint (stops, >, 1000);
    return NULL;
}

static void
test_snapshots_on_threads (void)
{
    g_autofree void *state = start_probe (NULL, 50);
    GThread *thread = g_thread_new ("snapshots", compare_with_snapshots, state);

    compare_with_snapshots (state);
    g_thread_join (thread);
}

static void
test_mirrors (void)
{
    static const guint8 code[] = {
        0x3A, 0x40, 0x3E, 0x32, 0x3C, 0x40, /* ld a,(3E40h) : ld (403Ch),a */
        0x32, 0x00, 0x1E,                   /* ld (1E00h),a */
        0x3A, 0x00, 0x9E, 0x32, 0x3D, 0x40, /* ld a,(9E00h) : ld (403Dh),a */
        0x3A, 0x82, 0xC0, 0x32, 0x3E, 0xC0, /* ld a,(0C082h) : ld (0C03Eh),a */
        0xC9,                               /* ret */
    };
    static const guint8 expected[] = { 0xAA /* grey */, 0x00 /* space */, 0x3A };
    g_autofree void *state = boot_code (code, sizeof code);

    machine_run_frame (zx81, state, 0);
    g_assert_cmpmem (at (state, PRBUFF), sizeof expected, expected, sizeof expected);
}

/* The second 16K takes the place of the ROM's echo, and not of the display's. */
static void
test_ram_sizes (void)
{
    static const guint8 code[] = {
        0x21, 0x40, 0x9E, 0x36, 0x55, /* ld hl,9E40h : ld (hl),55h */
        0x7E, 0x32, 0x3C, 0xC0, 0xC9, /* ld a,(hl) : ld (0C03Ch),a : ret */
    };
    g_autoptr (GBytes) bytes = g_bytes_new_static (code, sizeof code);
    g_autoptr (GBytes) program = zx81_program_build (bytes);

    for (int ram_kb = 16; ram_kb <= 32; ram_kb += 16) {
        g_autofree void *state = boot ((MachineSetup){ program, .ram_kb = ram_kb });

        run_frames (state, 0, 3);
        g_assert_cmphex (*at (state, PRBUFF), ==, ram_kb == 32 ? 0x55 : 0xAA /* grey */);
        g_assert_cmphex (word_at (state, RAMTOP), ==, ZX81_RAM_ADDRESS + ram_kb * 1024);
        g_assert_cmpint (clocks_of_next_frame (state), ==, 64170);
    }
}

/* In FAST mode the program has every clock, and the television runs free with a blank screen. */
static void
test_fast_mode (void)
{
    static const guint8 code[] = {
        0xD3, 0xFD,                         /* out (0FDh),a */
        0x23, 0x22, 0x3C, 0x40, 0x18, 0xFA, /* loop: inc hl : ld (403Ch),hl : jr loop */
    };
    g_autofree void *state = boot_code (code, sizeof code);

    run_frames (state, 0, 2);

    int before = word_at (state, PRBUFF);
    long clocks = clocks_of_next_frame (state);

    g_assert_cmpfloat_with_epsilon (clocks, 330 * 207, 16);
    g_assert_cmpfloat_with_epsilon ((guint16) (word_at (state, PRBUFF) - before), clocks / 34.0, 2);
    g_assert_cmpint (count_black (state), ==, 0);
}

static void
test_endless_sync_is_black (void)
{
    static const guint8 code[] = { 0xD3, 0xFD, 0xDB, 0xFE, 0x76 }; /* out : in : halt */
    g_autofree void *state = boot_code (code, sizeof code);

    run_frames (state, 0, 2);
    g_assert_cmpint (count_black (state), ==, 288 * 216);
}

static void
test_display_file_is_executed (void)
{
    g_autofree void *state = start_probe (NULL, 50);
    int first_row = word_at (state, D_FILE) + 1;

    /* A byte with bit 6 set is an instruction: this one, LD B,B, leaves its cell white. */
    int before = count_black (state);

    *at (state, first_row + 2 * 33) = 0x40;
    machine_run_frame (zx81, state, 0);
    g_assert_cmpint (count_black (state), ==, before - 64);
}

static void
test_crashes_still_end_frames (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (81);

    for (int trial = 0; trial < 100; trial++) {
        guint8 code[4096];

        for (guint i = 0; i < sizeof code; i++)
            code[i] = trial == 0 ? 0xDD : g_rand_int (random);

        g_autofree void *state = boot_code (code, sizeof code);

        for (int frame = 0; frame < 5; frame++) {
            long clocks = clocks_of_next_frame (state);

            g_assert_cmpint (clocks, >, 30000);
            g_assert_cmpint (clocks, <, 70000);
        }
    }
}

/* Random code that writes the sound chip, Chroma, I and added RAM far more often than by chance. */
static void
test_crashes_with_add_ons (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (81);
    int n_loud = 0;

    for (int trial = 0; trial < 100; trial++) {
        g_autoptr (GByteArray) code = g_byte_array_new ();

        for (int i = 0; i < 40; i++) {
            const guint8 writes[] = {
                0x3E,
                g_rand_int (random) % 16,
                0xD3,
                0xCF, /* ld a,n : out (0CFh),a */
                0x3E,
                g_rand_int (random),
                0xD3,
                0x0F, /* ld a,n : out (0Fh),a */
                0x01,
                0xEF,
                0x7F,
                0xED,
                0x79, /* ld bc,7FEFh : out (c),a */
                0xED,
                0x47,
                i < 20 ? 0 : g_rand_int (random), /* ld i,a : anything */
            };

            g_byte_array_append (code, writes, sizeof writes);
        }

        g_autoptr (GBytes) bytes = g_bytes_new (code->data, code->len);
        g_autoptr (GBytes) program = zx81_program_build (bytes);
        g_autofree void *state =
            boot ((MachineSetup){ program, .strict = TRUE, .add_ons = ADD_ONS_ALL });

        for (int frame = 0; frame < 5; frame++) {
            long clocks = clocks_of_next_frame (state);
            gsize n_samples;
            const gint16 *samples = zx81->sound (state, &n_samples);

            g_assert_cmpfloat_with_epsilon (
                n_samples, (double) clocks * MACHINE_SAMPLE_RATE / ZX81_CLOCK_HZ, 2);
            n_loud += samples[n_samples - 1] != 0;
        }
    }
    g_assert_cmpint (n_loud, >, 100);
}

static void
test_snapshots_with_add_ons (void)
{
    static const guint8 code[] = {
        0x01, 0xEF, 0x7F, 0x3E, 0x31,       /* ld bc,7FEFh : ld a,31h */
        0xED, 0x79, 0xED, 0x47,             /* out (c),a : ld i,a */
        0x7D, 0xE6, 0x0F, 0xD3, 0xCF,       /* loop: ld a,l : and 15 : out (0CFh),a */
        0x7E, 0xD3, 0x0F, 0x23, 0x18, 0xF5, /* ld a,(hl) : out (0Fh),a : inc hl : jr loop */
    };
    g_autoptr (GBytes) bytes = g_bytes_new_static (code, sizeof code);
    g_autoptr (GBytes) program = zx81_program_build (bytes);
    g_autofree void *state = boot ((MachineSetup){ program, .add_ons = ADD_ONS_ALL });

    run_frames (state, 0, SETTLE_FRAMES);
    compare_with_snapshots (state);
}

static gboolean
starts_with_line (const guint8 *line, gsize size)
{
    g_autoptr (GBytes) program = probe_program ();
    g_autofree void *state = boot ((MachineSetup){ .image = program });

    memcpy (at (state, 0x7000), line, size);
    *at (state, NXTLIN) = 0x00;
    *at (state, NXTLIN + 1) = 0x70;

    gboolean started = machine_run_to (zx81, state, 0, ZX81_CODE_ADDRESS);

    run_frames (state, 0, 2);
    g_assert_cmpint (clocks_of_next_frame (state), ==, 64170);
    return started;
}

static void
test_autostart (void)
{
    /* 212 LET A=USR 16514, with the number's hidden form; 212 is also USR's token. */
    static const guint8 plain[] = { 0,    0xD4, 16,   0,    0xF1, 0x26, 0x14, 0xD4, 0x1D, 0x22,
                                    0x21, 0x1D, 0x20, 0x7E, 0x8F, 0x01, 0x04, 0,    0,    0x76 };
    /* 2 CLS, and the next line's USR is not its own. */
    static const guint8 no_usr[] = { 0, 2,    2,    0,    0xFB, 0x76, 0,    3,   8,
                                     0, 0xF9, 0xD4, 0x1D, 0x22, 0x21, 0x1D, 0x20 };
    static const guint8 no_line[] = { 0x76, 0, 0, 0, 0xD4, 0x1D, 0x22, 0x21, 0x1D, 0x20, 0x76 };

    g_assert_true (starts_with_line (plain, sizeof plain));
    g_assert_false (starts_with_line (no_usr, sizeof no_usr));
    g_assert_false (starts_with_line (no_line, sizeof no_line));
}

static void
assert_boot_fails (MachineSetup setup, TilespoolError code, const char *message)
{
    g_autoptr (GError) error = NULL;
    g_autofree void *state = g_malloc (zx81->state_size);

    g_assert_false (zx81->boot (state, &setup, &error));
    g_assert_error (error, TILESPOOL_ERROR, (int) code);
    g_assert_nonnull (strstr (error->message, message));
}

static void
test_bad_setups (void)
{
    g_autoptr (GBytes) program = probe_program ();
    g_autoptr (GBytes) empty = g_bytes_new (NULL, 0);
    g_autoptr (GBytes) halts = g_bytes_new_take (g_strnfill (ZX81_ROM_SIZE, 0x76), ZX81_ROM_SIZE);

    assert_boot_fails ((MachineSetup){ empty }, TILESPOOL_ERROR_INPUT, "too short");
    assert_boot_fails ((MachineSetup){ program, empty }, TILESPOOL_ERROR_INPUT, "8192");
    assert_boot_fails ((MachineSetup){ program, halts }, TILESPOOL_ERROR_INPUT, "does not start");
    assert_boot_fails ((MachineSetup){ program, NULL, 55 }, TILESPOOL_ERROR_USAGE, "not 55");
}

int
main (int argc, char **argv)
{
    static const Model models[] = {
        { NULL, 50 },
        { NULL, 60 },
        { "zx81/zx81.rom", 50 },
        { "zx81/zx81.rom", 60 },
        { "zx81/zx81a.rom", 50 },
        { "zx81/zx81a.rom", 60 },
        { "zx81/zx81b.rom", 50 },
        { "zx81/zx81b.rom", 60 },
    };

    g_test_init (&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS (models); i++) {
        g_autofree char *path = g_strdup_printf ("/zx81/display/%d-hz/%s", models[i].hz,
                                                 models[i].rom ? models[i].rom : "firmware");

        g_test_add_data_func (path, &models[i], test_display);
    }
    g_test_add_func ("/zx81/sinclair-driver", test_sinclair_driver);
    g_test_add_func ("/zx81/free-time", test_free_time_under_sinclair_driver);
    g_test_add_data_func ("/zx81/other-game/basic", "mine81.p", test_other_game);
    g_test_add_data_func ("/zx81/other-game/machine-code", "tetris.p", test_other_game);
    g_test_add_data_func ("/zx81/other-game/pseudo-hi-res", "tetrishr.p", test_other_game);
    g_test_add_func ("/zx81/ram-sizes", test_ram_sizes);
    g_test_add_func ("/zx81/every-key", test_every_key);
    g_test_add_func ("/zx81/every-chord", test_every_chord);
    g_test_add_func ("/zx81/boot-reaches-code-at-once", test_boot_reaches_code_at_once);
    g_test_add_func ("/zx81/noise-follows-seed", test_noise_follows_seed);
    g_test_add_func ("/zx81/run-to-stops-once-a-call", test_run_to_stops_once_a_call);
    g_test_add_func ("/zx81/snapshots-on-threads", test_snapshots_on_threads);
    g_test_add_func ("/zx81/mirrors", test_mirrors);
    g_test_add_func ("/zx81/fast-mode", test_fast_mode);
    g_test_add_func ("/zx81/endless-sync-is-black", test_endless_sync_is_black);
    g_test_add_func ("/zx81/display-file-is-executed", test_display_file_is_executed);
    g_test_add_func ("/zx81/crashes-still-end-frames", test_crashes_still_end_frames);
    g_test_add_func ("/zx81/crashes-with-add-ons", test_crashes_with_add_ons);
    g_test_add_func ("/zx81/snapshots-with-add-ons", test_snapshots_with_add_ons);
    g_test_add_func ("/zx81/autostart", test_autostart);
    g_test_add_func ("/zx81/bad-setups", test_bad_setups);
    return g_test_run ();
}
