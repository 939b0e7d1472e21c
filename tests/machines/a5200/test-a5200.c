/* The whole console, through the Machine interface. */
#include "machines/a5200/a5200.h"
#include "support/reference.h"

#include <string.h>

/* The BIOS's variables, and what probe.s notes */
enum {
    CLOCK_HIGH = 0x01,
    ATTRACT_TIMER = 0x04,
    PADDLES = 0x11,
    KEY = 0x80,
    TOP_BUTTON,
    FIRE,
    DEFERRED_VBIS,
    DLIS,
    BREAKS,
    TIMER_IRQS,
    GO_FURTHER,
    VVBLKI = 0x202,
    VVBLKD = 0x204,
    VDSLST = 0x206,
};

#define CART_START 0x4000
#define CART_SIZE 0x8000
#define CYCLES_PER_SECOND 1789772.7
#define ACID_TESTS_PASSED 47

static const Machine *const machine = &a5200_machine;

static GBytes *
probe (void)
{
    char *contents;
    gsize size;

    g_assert_true (
        g_file_get_contents (g_test_get_filename (G_TEST_BUILT, "machines/a5200/probe.a52", NULL),
                             &contents, &size, NULL));
    return g_bytes_new_take (contents, size);
}

/* Takes @image. */
static void *
boot (GBytes *image, GBytes *firmware, guint32 ram_seed)
{
    void *state = memset (g_malloc (machine->state_size), 0xa5, machine->state_size);
    MachineSetup setup = { image, firmware, .ram_seed = ram_seed };

    g_assert_true (machine->boot (state, &setup, NULL));
    g_bytes_unref (image);
    return state;
}

static guint8 *
ram (void *state)
{
    gsize size;

    return machine->ram (state, &size);
}

static guint16
vector (void *state, int address)
{
    return ram (state)[address] | ram (state)[address + 1] << 8;
}

static void
run (void *state, int n_frames, MachineKeys keys)
{
    while (n_frames--)
        machine_run_frame (machine, state, keys);
}

/* Boots the probe, and goes on until it has set itself up. */
static void *
start_probe (GBytes *firmware)
{
    void *state = boot (probe (), firmware, 1);

    while (!machine_run_to (machine, state, 0, CART_START))
        g_assert_cmpfloat (machine->seconds (state), <, firmware ? 5 : 0.1);
    run (state, 4, 0);
    return state;
}

static MachineKeys
key_named (const char *name)
{
    for (int i = 0; machine->key_names[i]; i++)
        if (g_str_equal (machine->key_names[i], name))
            return (MachineKeys) 1 << i;
    g_assert_not_reached ();
}

static guint8
pixel (void *state, int x, int y)
{
    Picture picture = machine->picture (state);

    return picture.pixels[y * picture.stride + x];
}

static void
check_controller (void *state)
{
    g_auto (GStrv) by_value =
        g_strsplit ("0 1 2 3 4 5 6 7 8 9 STAR HASH START PAUSE RESET", " ", 0);

    for (int value = 0; by_value[value]; value++) {
        run (state, 1, key_named (by_value[value]));
        g_assert_cmpint (ram (state)[KEY], ==, value + 1);
    }
    g_assert_cmpint (ram (state)[FIRE], ==, 1);
    a5200_set_stick (state, (A5200Axis){ 50, 130, 210 }, (A5200Axis){ 20, 100, 180 });
    run (state, 2, machine->keys_for_controls (CONTROL_UP | CONTROL_FIRE | CONTROL_ACTION_RIGHT));
    g_assert_cmpint (ram (state)[PADDLES], ==, 130);
    g_assert_cmpint (ram (state)[PADDLES + 1], ==, 20);
    g_assert_cmpint (ram (state)[FIRE], ==, 0);
    g_assert_cmpint (ram (state)[TOP_BUTTON], ==, 1);
}

/* The same checks on our firmware and on another show that we read the contract rightly. */
static void
test_bios_contract (gconstpointer rom_name)
{
    g_autoptr (GBytes) firmware = rom_name ? reference_rom (rom_name) : NULL;

    if (rom_name && !firmware)
        return;

    g_autofree void *state = start_probe (firmware);

    memset (ram (state) + DEFERRED_VBIS, 0, 2);
    run (state, 6, 0);
    g_assert_cmpint (ram (state)[DEFERRED_VBIS], ==, 6);
    g_assert_cmpint (ram (state)[DLIS], ==, 6);

    /* The playfield's corner, the interrupt's new background, and the player. */
    g_assert_cmphex (pixel (state, 7, 16), ==, 0x02);
    g_assert_cmphex (pixel (state, 8, 15), ==, 0x02);
    g_assert_cmphex (pixel (state, 8, 16), ==, 0x84);
    g_assert_cmphex (pixel (state, 0, 63), ==, 0x02);
    g_assert_cmphex (pixel (state, 0, 64), ==, 0xc4);
    g_assert_cmphex (pixel (state, 2 * (114 - 44), 120 - 16) & 0x3a, ==, 0x3a);

    check_controller (state);

    ram (state)[ATTRACT_TIMER] = 0x80;
    ram (state)[CLOCK_HIGH] = 0x50;
    run (state, 2, 0);
    g_assert_cmphex (pixel (state, 0, 0), !=, 0x02);
}

/* Ours alone: the reference copy of Altirra's BIOS sends these two to the serial port's vector. */
static void
test_break_and_timer (void)
{
    g_autofree void *state = start_probe (NULL);

    ram (state)[GO_FURTHER] = 1;
    run (state, 6, 0);
    g_assert_cmpint (ram (state)[BREAKS], ==, 1);
    g_assert_cmpint (ram (state)[TIMER_IRQS], ==, 6 * 114 * 262 / (256 * 28));
}

static void
test_nmi_timing (void)
{
    g_autofree void *state = start_probe (NULL);

    /* Any handler of the cartridge's will do for the vertical blank, which comes next. */
    memcpy (ram (state) + VVBLKI, ram (state) + VDSLST, 2);
    g_assert_true (machine_run_to (machine, state, 0, vector (state, VDSLST)));

    int cycle = (guint64) (machine->seconds (state) * CYCLES_PER_SECOND + 0.5) % 114;

    /* Cycle 10, up to 3 to end an instruction, 7 to enter, 16 in the firmware and 3 for refresh. */
    g_assert_cmpint (cycle, >=, 36);
    g_assert_cmpint (cycle, <=, 39);
}

/* A cartridge of @byte alone, which asks to be started at once. */
static guint8 *
quick_rom (guint8 byte)
{
    guint8 *rom = memset (g_malloc (CART_SIZE), byte, CART_SIZE);

    memcpy (rom + CART_SIZE - 3, (const guint8[]){ 0xff, 0, CART_START >> 8 }, 3);
    return rom;
}

static void
test_quick_start_and_jam (void)
{
    g_autofree void *state = boot (g_bytes_new_take (quick_rom (0x02), CART_SIZE), NULL, 1);
    g_autofree void *other = boot (probe (), NULL, 2);
    g_autofree guint8 *before = g_memdup2 (ram (state), 0x4000);
    gsize n_samples, total = 0;

    g_assert_true (memcmp (before, ram (other), 0x4000) != 0);
    g_assert_true (machine_run_to (machine, state, 0, CART_START));
    g_assert_cmpfloat (machine->seconds (state) * CYCLES_PER_SECOND, <, 40);
    for (int frame = 0; frame < 60; frame++) {
        g_assert_false (machine_run_to (machine, state, 0, CART_START + 1));
        machine->sound (state, &n_samples);
        total += n_samples;
    }
    g_assert_cmpmem (ram (state), 0x4000, before, 0x4000);
    g_assert_cmpfloat_with_epsilon (machine->frames_per_second (state), 59.92, 0.01);
    g_assert_cmpfloat_with_epsilon (machine->seconds (state), 60 / 59.9227, 1e-5);
    g_assert_cmpfloat_with_epsilon (total, machine->seconds (state) * MACHINE_SAMPLE_RATE, 2);
}

/* A copy that is stopped in every frame ends up the same as the original that is not. */
static void
test_snapshot_and_run_to (void)
{
    g_autofree void *state = start_probe (NULL);
    g_autofree void *copy = g_memdup2 (state, machine->state_size);
    int n_stops = 0;

    run (state, 10, key_named ("RIGHT"));
    for (int frame = 0; frame < 10; frame++)
        while (machine_run_to (machine, copy, key_named ("RIGHT"), vector (copy, VVBLKD)))
            n_stops++;
    g_assert_cmpint (n_stops, ==, 10);
    g_assert_cmpmem (copy, machine->state_size, state, machine->state_size);
}

/* Programs of random writes to the chips must not upset the host or the length of a frame. */
static void
test_random_programs (void)
{
    static const guint8 chip_pages[] = { 0xc0, 0xd4, 0xd4, 0xe8 };
    g_autoptr (GRand) random = g_rand_new_with_seed (5200);

    for (int program = 0; program < 40; program++) {
        guint8 *rom = quick_rom (0x40); /* RTI */
        guint8 *next = rom;

        for (int i = g_rand_int_range (random, 1, 2000); i > 0; i--, next += 5) {
            guint32 bits = g_rand_int (random);
            guint8 reg = (bits & 15) == 14 ? 0 : bits; /* leave the interrupts off */

            memcpy (next, (const guint8[]){ 0xa9, bits >> 8, 0x8d, reg, chip_pages[bits >> 30] },
                    5);
        }
        memcpy (next, (const guint8[]){ 0x4c, 0, CART_START >> 8 }, 3);

        g_autofree void *state = boot (g_bytes_new_take (rom, CART_SIZE), NULL, program);

        run (state, 20, g_rand_int (random));
        g_assert_cmpfloat_with_epsilon (machine->seconds (state), 20 / 59.9227, 2e-4);
    }
}

static void
test_bad_setups (void)
{
    g_autofree void *state = g_malloc (machine->state_size);
    g_autoptr (GBytes) image = probe ();
    g_autoptr (GBytes) empty = g_bytes_new (NULL, 0);
    const struct {
        MachineSetup setup;
        const char *cause;
    } cases[] = {
        { { empty }, "cartridge" },
        { { image, image }, "BIOS" },
        { { image, .hz = 55 }, "not 55" },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (GError) error = NULL;

        g_assert_false (machine->boot (state, &cases[i].setup, &error));
        g_assert_nonnull (strstr (error->message, cases[i].cause));
    }
}

/* The cartridge runs its tests unasked and leaves the totals on the screen. */
static void
test_acid5200 (void)
{
    GBytes *image = reference_rom ("a5200/acid5200.rom");

    if (!image)
        return;

    g_autofree void *state = boot (image, NULL, 1);
    char text[0x4000 + 1] = "";

    run (state, 3000, 0);
    for (int i = 0; i < 0x4000; i++) {
        guint8 code = ram (state)[i];

        text[i] = code < 0x40 ? code + ' ' : code;
    }

    const char *totals = strstr (text, "Passed: ");

    g_assert_nonnull (totals);
    g_assert_cmpint (g_ascii_strtoll (totals + strlen ("Passed: "), NULL, 10), >=,
                     ACID_TESTS_PASSED);
}

/* Scorch copies part of the BIOS, and has music on its menu. */
static void
test_other_cartridge (gconstpointer rom_name)
{
    g_autoptr (GBytes) firmware = rom_name ? reference_rom (rom_name) : NULL;
    GBytes *image = rom_name && !firmware ? NULL : reference_rom ("a5200/scorch.bin");

    if (!image)
        return;

    g_autofree void *state = boot (image, firmware, 1);
    g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);
    int loudest = 0;

    run (state, 400, 0);
    for (int frame = 0; frame < 100; frame++) {
        gsize n_samples;
        const gint16 *samples;

        run (state, 1, 0);
        samples = machine->sound (state, &n_samples);
        for (gsize i = 0; i < n_samples; i++)
            loudest = MAX (loudest, samples[i]);
    }
    for (int y = 0; y < machine->picture (state).height; y++)
        for (int x = 0; x < machine->picture (state).width; x++)
            g_hash_table_add (colours, GINT_TO_POINTER (pixel (state, x, y)));
    g_assert_cmpuint (g_hash_table_size (colours), >, 8);
    g_assert_cmpint (loudest, >, 2000);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/a5200/bios-contract/ours", NULL, test_bios_contract);
    g_test_add_data_func ("/a5200/bios-contract/altirra", "a5200/altirra.rom", test_bios_contract);
    g_test_add_func ("/a5200/break-and-timer", test_break_and_timer);
    g_test_add_func ("/a5200/nmi-timing", test_nmi_timing);
    g_test_add_func ("/a5200/quick-start-and-jam", test_quick_start_and_jam);
    g_test_add_func ("/a5200/snapshot-and-run-to", test_snapshot_and_run_to);
    g_test_add_func ("/a5200/random-programs", test_random_programs);
    g_test_add_func ("/a5200/bad-setups", test_bad_setups);
    g_test_add_func ("/a5200/acid5200", test_acid5200);
    g_test_add_data_func ("/a5200/other-cartridge/ours", NULL, test_other_cartridge);
    g_test_add_data_func ("/a5200/other-cartridge/altirra", "a5200/altirra.rom",
                          test_other_cartridge);
    return g_test_run ();
}
