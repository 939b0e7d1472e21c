#include "machines/a5200/a5200.h"

#include "base/error.h"
#include "base/resource.h"
#include "machines/a5200/cartridge.h"
#include "machines/a5200/palette.h"
#include "machines/a5200/watch.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define NTSC_CYCLES_PER_SECOND (315e6 / 176)
#define PAL_CYCLES_PER_SECOND 1773447.5
#define PAL_PIXEL_ASPECT 1.04
#define NO_CODE 0xff

/* What a television shows, centred on the usual 320 x 192 playfield. */
enum {
    PICTURE_FIRST_CLOCK = 44,
    PICTURE_FIRST_LINE = 16,
    PICTURE_WIDTH = 336,
    PICTURE_HEIGHT = 224,
};

typedef struct {
    Board board;
    gboolean stopped; /* run() has reported the instruction that is about to run */
    gboolean has_our_firmware;
    Need need;
} A5200;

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
    A5200 *console = state;
    Board *board = &console->board;
    Cpu6502Bus bus = board_bus (board);

    if (setup->hz != 0 && setup->hz != 50 && setup->hz != 60)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("An Atari 5200 runs at 50 or 60 Hz, not %d."),
                     setup->hz);
    if (setup->ram_kb != 0 && setup->ram_kb != 16)
        return fail (error, TILESPOOL_ERROR_USAGE, _ ("The Atari 5200 has 16K of RAM, not %dK."),
                     setup->ram_kb);
    console->stopped = FALSE;
    console->has_our_firmware = !setup->firmware;
    console->need = (Need){ NEED_NOTHING };
    board_reset (board);
    if (setup->hz == 50)
        board_make_pal (board);
    if (!a5200_cartridge_read (setup->image, board->memory + A5200_CARTRIDGE_ADDRESS, error) ||
        !load_firmware (board, setup->firmware, error))
        return FALSE;

    g_autoptr (GRand) noise = g_rand_new_with_seed (setup->ram_seed);

    for (int i = 0; i < BOARD_RAM_SIZE; i++)
        board->memory[i] = g_rand_int (noise);
    if (setup->strict)
        strict_start (&board->watch.strict);
    cpu6502_reset (&board->cpu, &bus);
    return TRUE;
}

/* Empty addresses, erased ROM and the gaps in our firmware all read as a run of $FF. */
static void
check_for_code (A5200 *console, guint16 address)
{
    const guint8 *memory = console->board.memory;

    if (address < BOARD_RAM_SIZE || memory[(guint16) (address + 1)] != NO_CODE ||
        memory[(guint16) (address + 2)] != NO_CODE)
        return;
    need_note (&console->need,
               address >= BOARD_FIRMWARE && console->has_our_firmware ? NEED_BIOS_ROUTINE
                                                                      : NEED_OTHER_MAPPING,
               address);
}

static void
trace (A5200 *console)
{
    const Cpu6502 *cpu = &console->board.cpu;
    Executed executed = { cpu->pc };

    if (cpu->due || cpu->jammed)
        return;
    for (guint i = 0; i < sizeof executed.code; i++)
        executed.code[i] = console->board.memory[(guint16) (cpu->pc + i)];
    need_trace (&console->need, executed,
                (guint16[NEED_N_REGISTERS]){ cpu->a, cpu->x, cpu->y, cpu->s, cpu->p });
}

static int
run (void *state, MachineKeys keys, int first, int second)
{
    A5200 *console = state;
    Board *board = &console->board;
    Cpu6502 *cpu = &board->cpu;
    gboolean watched = a5200_is_watched (board);

    board->controller.keys = keys;
    board_sense_controller (board);
    board->frame_ended = FALSE;
    while (!board->frame_ended) {
        console->stopped = (cpu->pc == first || cpu->pc == second) && !console->stopped &&
                           !cpu->due && !cpu->jammed;
        if (console->stopped)
            return cpu->pc;
        if (G_UNLIKELY (board->memory[cpu->pc] == NO_CODE) && !cpu->jammed)
            check_for_code (console, cpu->pc);
        if (watched && board->watch.strict.on)
            trace (console);
        (watched ? a5200_watch_step : board_step) (board);
    }
    if (cpu->jammed)
        need_note (&console->need, NEED_JAMMED, cpu->pc);
    return NO_STOP;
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

static double
cycles_per_second (const Antic *antic)
{
    return antic->is_pal ? PAL_CYCLES_PER_SECOND : NTSC_CYCLES_PER_SECOND;
}

static double
frames_per_second (const void *state)
{
    const Antic *antic = &((const A5200 *) state)->board.antic;

    return cycles_per_second (antic) / (ANTIC_LINE_CYCLES * antic_frame_lines (antic));
}

static double
seconds (const void *state)
{
    const A5200 *console = state;

    return antic_time (&console->board.antic) / cycles_per_second (&console->board.antic);
}

static Picture
picture (const void *state)
{
    const Board *board = &((const A5200 *) state)->board;
    const guint8 *screen = (const guint8 *) board->screens[board->finished_screen];

    return (Picture){
        .width = PICTURE_WIDTH,
        .height = PICTURE_HEIGHT,
        .stride = GTIA_ROW_PIXELS,
        .pixel_aspect = board->antic.is_pal ? PAL_PIXEL_ASPECT : A5200_PIXEL_ASPECT,
        .pixels = screen + (PICTURE_FIRST_LINE - ANTIC_FIRST_LINE) * GTIA_ROW_PIXELS +
                  2 * (PICTURE_FIRST_CLOCK - GTIA_FIRST_CLOCK),
        .palette = a5200_palette (),
    };
}

static const gint16 *
sound (const void *state, gsize *n_samples)
{
    const Speaker *speaker = &((const A5200 *) state)->board.pokey.speaker;

    *n_samples = speaker->n_samples;
    return speaker->samples;
}

static guint8 *
ram (void *state, gsize *size)
{
    A5200 *console = state;

    *size = BOARD_RAM_SIZE;
    return console->board.memory;
}

static const Strict *
strict (const void *state)
{
    return &((const A5200 *) state)->board.watch.strict;
}

static const Need *
need (const void *state)
{
    return &((const A5200 *) state)->need;
}

static LoadMeter *
load_meter (void *state)
{
    return &((A5200 *) state)->board.watch.load;
}

void
a5200_set_stick (void *state, A5200Axis horizontal, A5200Axis vertical)
{
    A5200 *console = state;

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
    .state_size = sizeof (A5200),
    .boot = boot,
    .run = run,
    .keys_for_controls = keys_for_controls,
    .frames_per_second = frames_per_second,
    .seconds = seconds,
    .picture = picture,
    .sound = sound,
    .ram = ram,
    .ram_address = 0,
    .strict = strict,
    .need = need,
    .load_meter = load_meter,
};
