#include "machines/zx81/zx81.h"

#include "base/error.h"
#include "base/resource.h"
#include "machines/zx81/program.h"
#include "machines/zx81/ula.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Every ROM comes to ROM_SET_MODE once it has set the machine up, and again at the end of LOAD,
 * which then returns to ROM_AFTER_LOAD. */
#define ROM_SET_MODE 0x0207
#define ROM_AFTER_LOAD 0x0676

/* Sinclair's ROM needs about 20, for its RAM test. */
#define MAX_START_UP_FRAMES 250

/* In the order of the keyboard's matrix: eight half-rows, each with its port's high byte. */
static const char *const key_names[] = {
    "SHIFT", "Z",      "X", "C", "V", /* FE */
    "A",     "S",      "D", "F", "G", /* FD */
    "Q",     "W",      "E", "R", "T", /* FB */
    "1",     "2",      "3", "4", "5", /* F7 */
    "0",     "9",      "8", "7", "6", /* EF */
    "P",     "O",      "I", "U", "Y", /* DF */
    "ENTER", "L",      "K", "J", "H", /* BF */
    "SPACE", "PERIOD", "M", "N", "B", /* 7F */
    NULL,
};

GBytes *
zx81_firmware (void)
{
    return resource_bytes ("zx81/firmware.rom");
}

static gboolean
start_firmware (Zx81 *zx, GBytes *firmware, int hz, GError **error)
{
    gsize size;
    const guint8 *rom = g_bytes_get_data (firmware, &size);

    if (size != ZX81_ROM_SIZE)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The firmware’s size is %zu, but a ZX81 ROM has 8192 bytes. Choose another "
                        "file, or use the built-in firmware."),
                     size);
    memset (zx, 0, sizeof *zx);
    memcpy (zx->rom, rom, size);
    ula_reset (zx, hz);
    for (int frame = 0; frame < MAX_START_UP_FRAMES; frame++)
        if (ula_run (zx, 0, ROM_SET_MODE, NO_STOP) != NO_STOP)
            return TRUE;
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The firmware does not start up as a ZX81 ROM does. Choose another file, or "
                    "use the built-in firmware."));
}

/* Leaves the machine as LOAD "" does after the last byte. A program that needs 32K has it. */
static void
place_program (Zx81 *zx, GBytes *program, guint32 ram_seed)
{
    const gboolean expanded = g_bytes_get_size (program) > ZX81_MAX_16K_LOAD;
    const int size = expanded ? 2 * ZX81_RAM_SIZE : ZX81_RAM_SIZE;
    const guint8 top_page = (ZX81_RAM_ADDRESS + size) / 256;
    /* The system variables that lie below the file. */
    const guint8 variables[] = {
        0xFF,               /* ERR_NR: no error */
        0x80,               /* FLAGS: running, not checking syntax */
        0xFC, top_page - 1, /* ERR_SP */
        0x00, top_page,     /* RAMTOP */
        0x00,               /* MODE */
        0xFE, 0xFF,         /* PPC: a typed command */
    };
    static const guint8 stack[] = {
        ROM_AFTER_LOAD & 0xFF, ROM_AFTER_LOAD >> 8, 0x00, 0x3E, /* no GOSUB is open */
    };
    g_autoptr (GRand) noise = g_rand_new_with_seed (ram_seed);

    G_STATIC_ASSERT (ZX81_RAM_ADDRESS + sizeof variables == ZX81_PROGRAM_ADDRESS);
    zx->expanded = expanded;
    for (int i = 0; i < size; i++)
        zx->ram[i] = g_rand_int (noise);
    memcpy (zx->ram, variables, sizeof variables);
    memcpy (zx->ram + sizeof variables, g_bytes_get_data (program, NULL),
            g_bytes_get_size (program));
    memcpy (zx->ram + size - sizeof stack, stack, sizeof stack);
    zx->registers[regSP] = ZX81_RAM_ADDRESS + size - sizeof stack;
}

static gboolean
boot (void *state, const MachineSetup *setup, GError **error)
{
    int hz = setup->hz ? setup->hz : 50;

    if (hz != 50 && hz != 60)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("A ZX81 runs at 50 or 60 Hz, not %d."), hz);

    g_autoptr (GBytes) program = zx81_program_from_p (setup->image, error);
    g_autoptr (GBytes) firmware =
        setup->firmware ? g_bytes_ref (setup->firmware) : zx81_firmware ();

    if (!program || !start_firmware (state, firmware, hz, error))
        return FALSE;
    place_program (state, program, setup->ram_seed);
    ula_reset (state, hz);
    return TRUE;
}

static void
run_frame (void *state, MachineKeys keys)
{
    ula_run (state, keys, NO_STOP, NO_STOP);
}

static gboolean
run_to (void *state, MachineKeys keys, guint16 address)
{
    return ula_run (state, keys, address, NO_STOP) != NO_STOP;
}

static int
run_to_either (void *state, MachineKeys keys, int first, int second)
{
    return ula_run (state, keys, first, second);
}

static MachineKeys
keys_for_controls (Controls controls)
{
    /* By bit of Controls. */
    static const char *const names[] = { "5", "8", "7", "6", "Z", "X", "H", "R", "0", "SPACE" };
    MachineKeys keys = 0;

    for (guint bit = 0; bit < G_N_ELEMENTS (names); bit++)
        for (int key = 0; (controls >> bit & 1) && key_names[key]; key++)
            if (g_str_equal (key_names[key], names[bit]))
                keys |= (MachineKeys) 1 << key;
    return keys;
}

static double
frames_per_second (const void *state)
{
    const Zx81 *zx = state;

    return (double) ZX81_CLOCK_HZ / television_frame_clocks (&zx->tv);
}

static double
seconds (const void *state)
{
    const Zx81 *zx = state;

    return (double) zx->clock / ZX81_CLOCK_HZ;
}

static Picture
picture (const void *state)
{
    const Zx81 *zx = state;

    return television_picture (&zx->tv);
}

static const gint16 *
sound (const void *state, gsize *n_samples)
{
    *n_samples = 0;
    return NULL;
}

static guint8 *
ram (void *state, gsize *size)
{
    Zx81 *zx = state;

    *size = zx->expanded ? sizeof zx->ram : ZX81_RAM_SIZE;
    return zx->ram;
}

const Machine zx81_machine = {
    .id = MACHINE_ZX81,
    .key = "zx81",
    .name = "ZX81",
    .key_names = key_names,
    .state_size = sizeof (Zx81),
    .boot = boot,
    .run_frame = run_frame,
    .run_to = run_to,
    .run_to_either = run_to_either,
    .keys_for_controls = keys_for_controls,
    .frames_per_second = frames_per_second,
    .seconds = seconds,
    .picture = picture,
    .sound = sound,
    .ram = ram,
    .ram_address = ZX81_RAM_ADDRESS,
};
