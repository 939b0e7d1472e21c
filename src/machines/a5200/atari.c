#include "machines/a5200/atari.h"

#include "machines/a5200/burst.h"
#include "machines/a5200/palette.h"
#include "machines/a5200/watch.h"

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

void
atari_reset (Atari *atari, const MachineSetup *setup)
{
    atari->stopped = FALSE;
    atari->has_our_firmware = !setup->firmware;
    atari->need = (Need){ NEED_NOTHING };
    board_reset (&atari->board);
    if (setup->hz == 50)
        board_make_pal (&atari->board);
}

void
atari_power_on (Atari *atari, const MachineSetup *setup)
{
    Board *board = &atari->board;
    Cpu6502Bus bus = board_bus (board);
    g_autoptr (GRand) noise = g_rand_new_with_seed (setup->ram_seed);

    for (int i = 0; i < board->ram_size; i++)
        board->memory[i] = g_rand_int (noise);
    if (setup->strict)
        strict_start (&board->watch.strict);
    cpu6502_reset (&board->cpu, &bus);
}

/* Empty addresses, erased ROM and the gaps in our firmware all read as a run of $FF. */
static void
check_for_code (Atari *atari, guint16 address)
{
    const guint8 *memory = atari->board.memory;

    if (address < atari->board.ram_size || memory[(guint16) (address + 1)] != NO_CODE ||
        memory[(guint16) (address + 2)] != NO_CODE)
        return;
    if (atari->board.is_computer)
        need_note (&atari->need, NEED_OS_ROUTINE, address);
    else if (address >= BOARD_FIRMWARE && atari->has_our_firmware)
        need_note (&atari->need, NEED_BIOS_ROUTINE, address);
    else
        need_note (&atari->need, NEED_OTHER_MAPPING, address);
}

static void
trace (Atari *atari)
{
    const Cpu6502 *cpu = &atari->board.cpu;
    Executed executed = { cpu->pc };

    if (cpu->due || cpu->jammed)
        return;
    for (guint i = 0; i < sizeof executed.code; i++)
        executed.code[i] = atari->board.memory[(guint16) (cpu->pc + i)];
    need_trace (&atari->need, executed,
                (guint16[NEED_N_REGISTERS]){ cpu->a, cpu->x, cpu->y, cpu->s, cpu->p });
}

int
atari_run (Atari *atari, int first, int second)
{
    Board *board = &atari->board;
    Cpu6502 *cpu = &board->cpu;
    gboolean watched = a5200_is_watched (board);
    BurstStops stops;

    burst_set_stops (&stops, board, first, second);
    board->frame_ended = FALSE;
    while (!board->frame_ended) {
        if (!watched && !atari->stopped)
            burst_run (board, &stops);
        atari->stopped =
            (cpu->pc == first || cpu->pc == second) && !atari->stopped && !cpu->due && !cpu->jammed;
        if (atari->stopped)
            return cpu->pc;
        if (G_UNLIKELY (board->memory[cpu->pc] == NO_CODE) && !cpu->jammed)
            check_for_code (atari, cpu->pc);
        if (watched && board->watch.strict.on)
            trace (atari);
        (watched ? a5200_watch_step : board_step) (board);
    }
    if (cpu->jammed)
        need_note (&atari->need, board->is_computer ? NEED_PROGRAM_JAMMED : NEED_JAMMED, cpu->pc);
    return NO_STOP;
}

static double
cycles_per_second (const Antic *antic)
{
    return antic->is_pal ? PAL_CYCLES_PER_SECOND : NTSC_CYCLES_PER_SECOND;
}

double
atari_frames_per_second (const void *state)
{
    const Antic *antic = &((const Atari *) state)->board.antic;

    return cycles_per_second (antic) / (ANTIC_LINE_CYCLES * antic_frame_lines (antic));
}

double
atari_seconds (const void *state)
{
    const Atari *atari = state;

    return antic_time (&atari->board.antic) / cycles_per_second (&atari->board.antic);
}

Picture
atari_picture (const void *state)
{
    const Board *board = &((const Atari *) state)->board;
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

const gint16 *
atari_sound (const void *state, gsize *n_samples)
{
    const Speaker *speaker = &((const Atari *) state)->board.pokey.speaker;

    *n_samples = speaker->n_samples;
    return speaker->samples;
}

guint8 *
atari_ram (void *state, gsize *size)
{
    Atari *atari = state;

    *size = atari->board.ram_size;
    return atari->board.memory;
}

const Strict *
atari_strict (const void *state)
{
    return &((const Atari *) state)->board.watch.strict;
}

const Need *
atari_need (const void *state)
{
    return &((const Atari *) state)->need;
}

LoadMeter *
atari_load_meter (void *state)
{
    return &((Atari *) state)->board.watch.load;
}
