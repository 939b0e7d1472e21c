#include "machines/a5200/board.h"

#include "machines/a5200/watch.h"

#include <string.h>

/* The cycle that has just run, which during an access is the access's own. */
static guint64
now (const Board *board)
{
    return antic_time (&board->antic) - 1;
}

static void
draw_to (Board *board, int end_clock)
{
    Antic *antic = &board->antic;

    end_clock = MIN (end_clock, GTIA_LINE_CLOCKS);
    if (end_clock <= board->gtia.clock)
        return;
    if (!antic_line_is_shown (antic)) {
        guint8 unseen[GTIA_ROW_PIXELS];

        if (antic_fails_to_blank (antic))
            gtia_draw (&board->gtia, &antic->signal, end_clock, unseen);
        return;
    }
    antic_send (antic, board->gtia.clock, end_clock);
    gtia_draw (&board->gtia, &antic->signal, end_clock,
               board->screens[!board->finished_screen][antic->line - ANTIC_FIRST_LINE]);
}

/* Draws all that an access in this cycle cannot affect, if it acts after @delay_clocks. */
static void
draw_to_beam (Board *board, int delay_clocks)
{
    antic_catch_up (&board->antic, board->memory, board->antic.cycle);
    draw_to (board, 2 * (board->antic.cycle - 1) + delay_clocks);
}

void
board_end_line (Board *board)
{
    Antic *antic = &board->antic;

    antic_catch_up (antic, board->memory, ANTIC_NO_CYCLE);
    draw_to (board, GTIA_LINE_CLOCKS);
    if (board->watch.strict.on)
        a5200_watch_line (board);
    board->quiet_end_cycle = 0;
    gtia_next_line (&board->gtia);
    antic_next_line (antic);
    if (antic->line == ANTIC_END_LINE) {
        pokey_run (&board->pokey, now (board));
        speaker_flush (&board->pokey.speaker, now (board));
        board->finished_screen = !board->finished_screen;
        board->frame_ended = TRUE;
    }
}

static void
update_irq (Board *board)
{
    Pokey *pokey = &board->pokey;

    pokey_run (pokey, now (board));
    if (pokey->irq_time <= now (board)) {
        board->cpu.requests |= CPU6502_IRQ;
        board->irq_check_time = pokey_next_serial_step (pokey);
    } else {
        board->cpu.requests &= ~CPU6502_IRQ;
        board->irq_check_time = MIN (pokey->irq_time, pokey_next_irq_chance (pokey));
    }
}

/* Tells GTIA or ANTIC what was on the bus in the cycle that has just run, if it could matter. */
static inline void
show_bus (Board *board, gboolean halted, guint8 data)
{
    if (board->antic.cycle < ANTIC_QUIET_CYCLE && board->gtia.registers[GTIA_GRACTL])
        gtia_watch_bus (&board->gtia, board->antic.line, halted, data);
    if (G_UNLIKELY (antic_sees_late_data (&board->antic)) &&
        board->antic.cycle > ANTIC_LATE_CYCLE) {
        board->antic.late_data = data;
        antic_catch_up (&board->antic, board->memory, board->antic.cycle);
    }
}

/* Returns whether ANTIC took the cycle. */
static inline gboolean
run_cycle (Board *board)
{
    Antic *antic = &board->antic;
    gboolean stolen;

    if (antic->cycle < ANTIC_QUIET_CYCLE) {
        AnticTick tick = antic_tick (antic, board->memory);

        if (tick & ANTIC_RAISES_NMI)
            board->cpu.requests |= CPU6502_NMI;
        stolen = tick & ANTIC_STEALS;
        if (stolen)
            show_bus (board, TRUE, antic->fetched);
    } else {
        stolen = antic->schedule.stolen_run[antic->cycle++];
    }
    if (now (board) >= board->irq_check_time)
        update_irq (board);
    return stolen;
}

static inline void
find_quiet_end (Board *board)
{
    const Antic *antic = &board->antic;
    guint end_cycle = antic_sees_late_data (antic) ? ANTIC_LATE_CYCLE : ANTIC_LINE_CYCLES;

    if (antic->cycle >= ANTIC_QUIET_CYCLE && antic->resume_time <= antic_time (antic))
        board->quiet_end_cycle = MIN (board->irq_check_time - antic->line_time, end_cycle);
    else
        board->quiet_end_cycle = 0;
}

/* Runs cycle by cycle until the CPU has had one. WSYNC holds it only when it is reading. */
static void
wait_for_bus (Board *board, guint16 address, gboolean reading)
{
    Antic *antic = &board->antic;

    for (;;) {
        if (antic->cycle == ANTIC_LINE_CYCLES)
            board_end_line (board);

        guint64 time = antic_time (antic);

        if (reading && time < antic->resume_time && time >= antic->halt_time) {
            if (antic->cycle >= ANTIC_QUIET_CYCLE && !antic_sees_late_data (antic))
                antic->cycle = MIN (antic->resume_time - antic->line_time, ANTIC_LINE_CYCLES) - 1;
            if (!run_cycle (board))
                show_bus (board, FALSE, board->memory[address]);
            cpu6502_poll (&board->cpu);
        } else if (!run_cycle (board)) {
            break;
        }
    }
    find_quiet_end (board);
}

void
board_skip_to (Board *board, int cycle)
{
    board->antic.cycle = cycle;
    if (now (board) >= board->irq_check_time)
        update_irq (board);
    find_quiet_end (board);
}

/* The short way to the CPU's next cycle, if nothing but DMA comes first. */
static inline gboolean
skip_to_bus (Board *board)
{
    int cycle = board->antic.cycle + board->antic.schedule.stolen_run[board->antic.cycle];

    if (cycle >= board->quiet_end_cycle)
        return FALSE;
    board->antic.cycle = cycle + 1;
    return TRUE;
}

static guint8
read_now (Board *board, guint16 address)
{
    switch (board_chip_at (board, address)) {
    case BOARD_CHIP_GTIA:
        draw_to_beam (board, 0);
        return gtia_read (&board->gtia, address % GTIA_N_REGISTERS);
    case BOARD_CHIP_ANTIC:
        return antic_read (&board->antic, address % ANTIC_N_REGISTERS);
    case BOARD_CHIP_POKEY:
        return pokey_read (&board->pokey, now (board), address % POKEY_N_REGISTERS);
    case BOARD_CHIP_PIA:
        return pia_read (&board->pia, address % PIA_N_REGISTERS);
    default:
        return board->memory[address];
    }
}

G_GNUC_NO_INLINE static guint8
read_slowly (Board *board, guint16 address)
{
    if (!skip_to_bus (board))
        wait_for_bus (board, address, TRUE);

    guint8 value = read_now (board, address);

    show_bus (board, FALSE, value);
    return value;
}

guint8
board_read (void *context, guint16 address)
{
    Board *board = context;

    if (address < BOARD_GTIA && skip_to_bus (board))
        return board->memory[address];
    return read_slowly (board, address);
}

static void
write_chip (Board *board, guint16 address, guint8 value)
{
    switch (board_chip_at (board, address)) {
    case BOARD_CHIP_GTIA:
        draw_to_beam (board, gtia_write_delay (address % GTIA_N_REGISTERS));
        gtia_write (&board->gtia, address % GTIA_N_REGISTERS, value);
        if (address % GTIA_N_REGISTERS == GTIA_CONSOL && !board->is_computer)
            board_sense_controller (board);
        break;
    case BOARD_CHIP_ANTIC:
        /* The playfield's width is applied on its way out, a few clocks ahead of the beam. */
        if (address % ANTIC_N_REGISTERS == ANTIC_DMACTL)
            draw_to_beam (board, 6);
        antic_write (&board->antic, board->memory, address % ANTIC_N_REGISTERS, value);
        break;
    case BOARD_CHIP_POKEY:
        pokey_write (&board->pokey, now (board), address % POKEY_N_REGISTERS, value);
        board->irq_check_time = 0;
        break;
    case BOARD_CHIP_PIA:
        pia_write (&board->pia, address % PIA_N_REGISTERS, value);
        break;
    default:
        break;
    }
    board->quiet_end_cycle = 0;
}

void
board_write (void *context, guint16 address, guint8 value)
{
    Board *board = context;

    if (!skip_to_bus (board))
        wait_for_bus (board, address, FALSE);
    show_bus (board, FALSE, value);
    if (address < board->ram_size) {
        antic_catch_up (&board->antic, board->memory, board->antic.cycle);
        board->memory[address] = value;
    } else {
        write_chip (board, address, value);
    }
}

void
board_reset (Board *board)
{
    memset (board, 0, sizeof *board);
    memset (board->memory, 0xff, sizeof board->memory);
    board->ram_size = BOARD_RAM_SIZE;
    antic_reset (&board->antic);
    pokey_reset (&board->pokey);
    controller_reset (&board->controller);
}

void
board_make_pal (Board *board)
{
    board->antic.is_pal = board->gtia.is_pal = TRUE;
    board->pokey.speaker.clock = SPEAKER_5200_PAL;
}

void
board_make_computer (Board *board)
{
    board->is_computer = TRUE;
    board->ram_size = COMPUTER_RAM_SIZE;
}

Cpu6502Bus
board_bus (Board *board)
{
    return (Cpu6502Bus){ board_read, board_write, board };
}

void
board_step (Board *board)
{
    Cpu6502Bus bus = board_bus (board);

    cpu6502_step (&board->cpu, &bus);
}

void
board_sense (Board *board, PokeyInputs inputs, guint8 triggers)
{
    pokey_run (&board->pokey, now (board));
    if (inputs.keys != board->pokey.scan.inputs.keys ||
        inputs.modifiers != board->pokey.scan.inputs.modifiers)
        board->irq_check_time = board->quiet_end_cycle = 0;
    board->pokey.scan.inputs = inputs;
    gtia_set_triggers (&board->gtia, triggers);
}

void
board_sense_controller (Board *board)
{
    const Controller *controller = &board->controller;

    board_sense (board, controller_inputs (controller, board->gtia.registers[GTIA_CONSOL]),
                 controller->keys >> A5200_KEY_FIRE & 1);
}
