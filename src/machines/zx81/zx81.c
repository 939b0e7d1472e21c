#include "machines/zx81/zx81.h"

#include "base/error.h"
#include "base/resource.h"
#include "machines/zx81/expansion.h"
#include "machines/zx81/program.h"
#include "machines/zx81/watch.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Sinclair's ROM needs about 20, for its RAM test. */
#define MAX_START_UP_FRAMES 250

/* In the order of the keyboard's matrix: eight half-rows, each with its port's high byte. Then
 * the ZXpand's joystick. */
/* clang-format off */
static const char *const key_names[] = {
    "SHIFT", "Z",      "X", "C", "V", /* FE */
    "A",     "S",      "D", "F", "G", /* FD */
    "Q",     "W",      "E", "R", "T", /* FB */
    "1",     "2",      "3", "4", "5", /* F7 */
    "0",     "9",      "8", "7", "6", /* EF */
    "P",     "O",      "I", "U", "Y", /* DF */
    "ENTER", "L",      "K", "J", "H", /* BF */
    "SPACE", "PERIOD", "M", "N", "B", /* 7F */
    "STICK-FIRE", "STICK-RIGHT", "STICK-LEFT", "STICK-DOWN", "STICK-UP",
    NULL,
};
/* clang-format on */

GBytes *
zx81_firmware (void)
{
    return resource_bytes ("zx81/firmware.rom");
}

gboolean
zx81_start_firmware (Zx81 *zx, GBytes *firmware, int ram_kb, int hz, GError **error)
{
    g_autoptr (GBytes) chosen = firmware ? g_bytes_ref (firmware) : zx81_firmware ();
    gsize size;
    const guint8 *rom = g_bytes_get_data (chosen, &size);

    if (size != ZX81_ROM_SIZE)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The firmware’s size is %zu, but a ZX81 ROM has 8192 bytes. Choose another "
                        "file, or use the built-in firmware."),
                     size);
    ula_power_on (zx, rom, ram_kb * 1024, hz);
    for (int frame = 0; frame < MAX_START_UP_FRAMES; frame++)
        if (ula_run (zx, 0, ROM_SET_MODE, NO_STOP) != NO_STOP)
            return TRUE;
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The firmware does not start up as a ZX81 ROM does. Choose another file, or "
                    "use the built-in firmware."));
}

/* Leaves the machine as LOAD "" does after the last byte. */
static void
place_program (Zx81 *zx, GBytes *program, gboolean strict, GRand *noise)
{
    guint8 *ram = zx->memory + ZX81_RAM_ADDRESS;
    guint8 top_page = (ZX81_RAM_ADDRESS + zx->ram_size) >> 8;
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

    G_STATIC_ASSERT (ZX81_RAM_ADDRESS + sizeof variables == ZX81_PROGRAM_ADDRESS);
    for (gsize i = 0; i < zx->ram_size; i++)
        ram[i] = g_rand_int (noise);
    memcpy (ram, variables, sizeof variables);
    memcpy (ram + sizeof variables, g_bytes_get_data (program, NULL), g_bytes_get_size (program));
    memcpy (ram + zx->ram_size - sizeof stack, stack, sizeof stack);
    zx->cpu.sp = ZX81_RAM_ADDRESS + zx->ram_size - sizeof stack;
    if (strict)
        zx81_watch_strictly (zx, sizeof variables + g_bytes_get_size (program));
}

static gboolean
boot (void *state, const MachineSetup *setup, GError **error)
{
    int hz = setup->hz ? setup->hz : 50;

    if (hz != 50 && hz != 60)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("A ZX81 runs at 50 or 60 Hz, not %d."), hz);
    if (setup->ram_kb != 0 && setup->ram_kb != 16 && setup->ram_kb != 32)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("A ZX81 has 16K or 32K of RAM, not %dK."),
                     setup->ram_kb);

    g_autoptr (GBytes) program = zx81_program_from_p (setup->image, error);

    if (!program)
        return FALSE;

    int ram_kb = setup->ram_kb ? setup->ram_kb : zx81_program_ram_kb (program);

    if (ram_kb < zx81_program_ram_kb (program))
        return fail (error, TILESPOOL_ERROR_TOO_BIG,
                     _ ("The program’s size is %zu, which is too much for a 16K ZX81. Use 32K."),
                     g_bytes_get_size (program));
    if (!zx81_start_firmware (state, setup->firmware, ram_kb, hz, error))
        return FALSE;

    g_autoptr (GRand) noise = g_rand_new_with_seed (setup->ram_seed);

    place_program (state, program, setup->strict, noise);
    ula_reset (state, hz);
    expansion_plug_in (state, setup->add_ons, noise);
    ((Zx81 *) state)->has_our_firmware = !setup->firmware;
    return TRUE;
}

static int
run (void *state, MachineKeys keys, int first, int second)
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
        if (controls >> bit & 1)
            keys |= machine_find_key (&zx81_machine, names[bit]);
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

    return (double) zx->cpu.clock / ZX81_CLOCK_HZ;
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
    const Speaker *speaker = &((const Zx81 *) state)->ay.speaker;

    *n_samples = speaker->n_samples;
    return speaker->samples;
}

static guint8 *
ram (void *state, gsize *size)
{
    Zx81 *zx = state;

    *size = zx->ram_size;
    return zx->memory + ZX81_RAM_ADDRESS;
}

static const Strict *
strict (const void *state)
{
    return &((const Zx81 *) state)->watch.strict;
}

static const Need *
need (const void *state)
{
    return &((const Zx81 *) state)->need;
}

static LoadMeter *
load_meter (void *state)
{
    return &((Zx81 *) state)->watch.load;
}

const Machine zx81_machine = {
    .id = MACHINE_ZX81,
    .key = "zx81",
    .name = "ZX81",
    .key_names = key_names,
    .keyboard_help = N_ ("Every key is the ZX81’s · Arrows are 5 to 8"),
    .state_size = sizeof (Zx81),
    .boot = boot,
    .run = run,
    .keys_for_controls = keys_for_controls,
    .frames_per_second = frames_per_second,
    .seconds = seconds,
    .picture = picture,
    .sound = sound,
    .ram = ram,
    .ram_address = ZX81_RAM_ADDRESS,
    .strict = strict,
    .need = need,
    .load_meter = load_meter,
};
