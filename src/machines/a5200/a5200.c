#include "machines/a5200/a5200.h"

#include "base/error.h"
#include "base/resource.h"
#include "machines/a5200/atari.h"
#include "machines/a5200/cartridge.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const char *const key_names[A5200_N_KEYS + 1] = {
    "LEFT", "RIGHT", "UP", "DOWN", "FIRE", "TOP", "START", "PAUSE", "RESET", "0",    "1",
    "2",    "3",     "4",  "5",    "6",    "7",   "8",     "9",     "STAR",  "HASH",
};

static gboolean
load_firmware (Board *board, GBytes *given, GError **error)
{
    g_autoptr (GBytes) firmware =
        given ? g_bytes_ref (given) : resource_bytes ("a5200/firmware.rom");
    gsize size;
    const guint8 *data = g_bytes_get_data (firmware, &size);

    if (size != BOARD_FIRMWARE_SIZE)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The firmware's size in bytes is %zu, but a 5200 BIOS is exactly 2 KB. "
                        "Choose another file, or none to use the built-in firmware."),
                     size);
    memcpy (board->memory + BOARD_FIRMWARE, data, size);
    return TRUE;
}

static gboolean
boot (void *state, const MachineSetup *setup, GError **error)
{
    Atari *console = state;
    Board *board = &console->board;

    if (setup->hz != 0 && setup->hz != 50 && setup->hz != 60)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("An Atari 5200 runs at 50 or 60 Hz, not %d."),
                     setup->hz);
    if (setup->ram_kb != 0 && setup->ram_kb != 16)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("The Atari 5200 has 16K of RAM, not %dK."),
                     setup->ram_kb);
    atari_reset (console, setup);
    if (!a5200_cartridge_read (setup->image, board->memory + A5200_CARTRIDGE_ADDRESS, error) ||
        !load_firmware (board, setup->firmware, error))
        return FALSE;
    atari_power_on (console, setup);
    return TRUE;
}

static int
run (void *state, MachineKeys keys, int first, int second)
{
    Atari *console = state;

    console->board.controller.keys = keys;
    board_sense_controller (&console->board);
    return atari_run (console, first, second);
}

static MachineKeys
keys_for_controls (Controls controls)
{
    static const Controls controls_for_key[] = {
        [A5200_KEY_LEFT] = CONTROL_LEFT,
        [A5200_KEY_RIGHT] = CONTROL_RIGHT,
        [A5200_KEY_UP] = CONTROL_UP,
        [A5200_KEY_DOWN] = CONTROL_DOWN,
        [A5200_KEY_FIRE] = CONTROL_ACTION_LEFT | CONTROL_FIRE,
        [A5200_KEY_TOP] = CONTROL_ACTION_RIGHT,
        [A5200_KEY_START] = CONTROL_START,
        [A5200_KEY_PAUSE] = CONTROL_PAUSE,
        [A5200_KEY_RESET] = CONTROL_GIVE_UP,
    };
    MachineKeys keys = 0;

    for (gsize key = 0; key < G_N_ELEMENTS (controls_for_key); key++)
        if (controls & controls_for_key[key])
            keys |= (MachineKeys) 1 << key;
    return keys;
}

void
a5200_set_stick (void *state, A5200Axis horizontal, A5200Axis vertical)
{
    Atari *console = state;

    console->board.controller.horizontal = horizontal;
    console->board.controller.vertical = vertical;
}

const Machine a5200_machine = {
    .id = MACHINE_A5200,
    .key = "5200",
    .name = "Atari 5200",
    .key_names = key_names,
    .keyboard_help =
        N_ ("Arrows move · Z and X fire · Enter starts · 0 to 9, * and # are the keypad"),
    .boot = boot,
    .run = run,
    .keys_for_controls = keys_for_controls,
    .picture = atari_picture,
    ATARI_MACHINE,
};
