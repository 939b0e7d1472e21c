#include "machines/a800/a800.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/resource.h"
#include "machines/a5200/atari.h"
#include "machines/a5200/palette.h"
#include "machines/a800/keyboard.h"
#include "machines/a800/xex.h"

#include <glib/gi18n-lib.h>

#define RAM_KB (COMPUTER_RAM_SIZE / 1024)
#define MOST_LOADING_SECONDS 10

/* firmware.s's loader */
enum {
    LOADER_IDLE = 0xe500,
    LOADER_INITIALISE = 0xe503,
    LOADER_RUN = 0xe506,
};

static gboolean
check_setup (const MachineSetup *setup, GError **error)
{
    if (setup->hz != 0 && setup->hz != 50 && setup->hz != 60)
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("An Atari computer runs at 50 or 60 Hz, not %d."), setup->hz);
    if (setup->ram_kb != 0 && setup->ram_kb != RAM_KB)
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("The emulated Atari computer has 48K of RAM, not %dK."), setup->ram_kb);
    return !setup->firmware || fail (error, TILESPOOL_ERROR_USAGE,
                                     _ ("An .xex file runs only on the built-in firmware."));
}

static gboolean
run_until_idle (Atari *computer)
{
    while (atari_seconds (computer) < MOST_LOADING_SECONDS)
        if (atari_run (computer, LOADER_IDLE, NO_STOP) == LOADER_IDLE)
            return TRUE;
    return FALSE;
}

static void
jump (Atari *computer, guint16 address)
{
    computer->board.cpu.pc = address;
    computer->stopped = FALSE;
}

static void
load_segment (Board *board, const XexSegment *segment)
{
    const Cpu6502Bus bus = board_bus (board);

    for (gsize i = 0; i < segment->size; i++) {
        const guint16 address = segment->address + i;

        if (address >= COMPUTER_RAM_SIZE) {
            bus.write (bus.context, address, segment->data[i]);
        } else {
            board->memory[address] = segment->data[i];
            if (board->watch.strict.on)
                strict_write (&board->watch.strict, address);
        }
    }
}

/* As a DOS does. A file that names no start is started at its first byte. */
static void
load (Atari *computer, const GArray *segments)
{
    guint8 *memory = computer->board.memory;

    run_until_idle (computer);
    write_word (memory + XEX_RUNAD, g_array_index (segments, XexSegment, 0).address);
    for (guint i = 0; i < segments->len; i++) {
        write_word (memory + XEX_INITAD, 0);
        load_segment (&computer->board, &g_array_index (segments, XexSegment, i));
        if (read_word (memory + XEX_INITAD) == 0)
            continue;
        jump (computer, LOADER_INITIALISE);
        if (run_until_idle (computer))
            continue;
        if (i + 1 < segments->len)
            need_note (&computer->need, NEED_REST_OF_FILE, computer->board.cpu.pc);
        return;
    }
    jump (computer, LOADER_RUN);
}

static gboolean
boot (void *state, const MachineSetup *setup, GError **error)
{
    Atari *computer = state;
    g_autoptr (GBytes) firmware = resource_bytes ("a800/firmware.rom");
    g_autoptr (GArray) segments = NULL;

    if (!check_setup (setup, error) || !(segments = xex_list_segments (setup->image, error)))
        return FALSE;
    atari_reset (computer, setup);
    board_make_computer (&computer->board);
    memcpy (computer->board.memory + COMPUTER_FIRMWARE, g_bytes_get_data (firmware, NULL),
            g_bytes_get_size (firmware));
    atari_power_on (computer, setup);
    load (computer, segments);
    return TRUE;
}

static int
run (void *state, MachineKeys keys, int first, int second)
{
    a800_press_keys (&((Atari *) state)->board, keys);
    return atari_run (state, first, second);
}

static Picture
picture (const void *state)
{
    Picture shown = atari_picture (state);

    if (((const Atari *) state)->board.gtia.is_pal)
        shown.palette = atari_pal_palette ();
    return shown;
}

const Machine a800_machine = {
    .id = MACHINE_A800,
    .key = "xex",
    .name = "Atari 400/800/XL/XE",
    .key_names = a800_key_names,
    .keyboard_help = N_ ("Arrows move · Tab fires · Home, Page Down and Page Up are Start, Select "
                         "and Option"),
    .boot = boot,
    .run = run,
    .keys_for_controls = a800_keys_for_controls,
    .picture = picture,
    ATARI_MACHINE,
};
