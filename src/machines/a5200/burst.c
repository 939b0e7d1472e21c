/* In a burst the CPU only counts down the cycles that ANTIC leaves free on the line. The board is
 * brought up to date, or settled, when the CPU touches a chip or a byte that ANTIC is about to
 * read.
 *
 * When the count runs out the line is drawn, and the next one's opening cycles are run all at once.
 * If the CPU then has to settle inside them, they are undone and run one by one. A burst ends
 * before any cycle on which an interrupt could come, or on which the CPU's data could be seen. */
#include "machines/a5200/burst.h"

#include <stddef.h>
#include <string.h>

enum {
    NO_LOOP = 0, /* no state is, since one flag is always set */
    LONGEST_INSTRUCTION_CYCLES = 7,
    N_GRAPHICS_REGISTERS = GTIA_GRAFM + 1 - GTIA_GRAFP0,
};

typedef struct {
    Board *board;
    const BurstStops *stops;
    int credit;        /* the CPU's count; an instruction may start unless it is negative */
    int given_credit;  /* what that was at the board's own time; negative if the burst is over */
    int reserve;       /* the line's free cycles that come after the credit */
    int lowest_hazard; /* ANTIC and the chips care about no write below this address */

    guint64 loop_state; /* the CPU's at its last jump back; NO_LOOP after a write or a chip */
    int loop_credit;    /* the credit then, as counted on this line */

    gboolean can_undo; /* the board has not been settled since the line was opened */
    guint8 unopened_antic[offsetof (Antic, plan)];
    guint8 unopened_graphics[N_GRAPHICS_REGISTERS];
} Burst;

/* The part of a burst that is worth keeping in the host's registers. */
typedef struct {
    Burst *burst;
    guint8 *memory;
    int credit;
} Bus;

#include "machines/a5200/instructions6502.h"

/* Keeping the board in step */

/* The free cycles at the end of this line in which no instruction may start. */
static inline int
find_reserve (const Board *board)
{
    const Antic *antic = &board->antic;
    guint64 irq_cycle = board->cpu.p & CPU6502_IRQ_MASK ? POKEY_NEVER : board->irq_check_time;

    irq_cycle -= MIN (irq_cycle, antic->line_time);
    if (irq_cycle < ANTIC_LINE_CYCLES)
        return antic->schedule.n_free[MAX (irq_cycle, ANTIC_QUIET_CYCLE)] +
               LONGEST_INSTRUCTION_CYCLES;
    if (irq_cycle < 2 * ANTIC_LINE_CYCLES ||
        antic_next_line_needs_ticks (antic, board->memory, &board->gtia))
        return LONGEST_INSTRUCTION_CYCLES;
    return 0;
}

/* @n_free is the number of cycles that are left for the CPU on this line. */
static inline void
give_credit (Burst *burst, int n_free)
{
    const Board *board = burst->board;
    const Antic *antic = &board->antic;
    int lowest = MIN (antic_playfield_lowest_read (antic), antic->list_address);

    if (antic_line_is_shown (antic) && burst->can_undo) {
        for (int i = 0; i < antic->n_list_fetches; i++)
            lowest = MIN (lowest, antic->list_fetches[i]);
        lowest = MIN (lowest, antic_object_address (antic, -1));
    }
    burst->lowest_hazard = MIN (lowest, board->ram_size);
    burst->reserve = find_reserve (board);
    burst->credit = burst->given_credit = n_free - burst->reserve;
}

/* Starts afresh from a settled board. */
static void
resume (Burst *burst)
{
    const Antic *antic = &burst->board->antic;
    const Cpu6502 *cpu = &burst->board->cpu;

    burst->loop_state = NO_LOOP;
    if (antic->cycle < ANTIC_QUIET_CYCLE || antic->resume_time > antic_time (antic) ||
        antic_sees_late_data (antic) || cpu->due || cpu->requests & ~(cpu->p & CPU6502_IRQ_MASK))
        burst->credit = burst->given_credit = -1;
    else
        give_credit (burst, antic->schedule.n_free[antic->cycle]);
}

static inline gboolean
has_left_line (const Burst *burst)
{
    return burst->credit < 0 && burst->given_credit >= 0 && burst->reserve == 0;
}

G_GNUC_NO_INLINE static void
next_line (Burst *burst)
{
    Board *board = burst->board;
    Antic *antic = &board->antic;
    int n_spent = -burst->credit;

    antic->cycle = ANTIC_LINE_CYCLES;
    board_end_line (board);
    burst->can_undo = TRUE;
    memcpy (burst->unopened_antic, antic, sizeof burst->unopened_antic);
    memcpy (burst->unopened_graphics, &board->gtia.registers[GTIA_GRAFP0], N_GRAPHICS_REGISTERS);

    int n_free = antic_open_line (antic, board->memory, &board->gtia);

    give_credit (burst, n_free + antic->schedule.n_free[ANTIC_QUIET_CYCLE]);
    burst->loop_credit += burst->credit;
    burst->credit -= n_spent;
}

/* Whether the CPU has yet to have a cycle after the opening ones, which have been run. */
static inline gboolean
is_in_opening (const Burst *burst)
{
    return burst->can_undo &&
           burst->credit + burst->reserve >= burst->board->antic.schedule.n_free[ANTIC_QUIET_CYCLE];
}

static void
settle (Burst *burst)
{
    Board *board = burst->board;

    if (has_left_line (burst))
        next_line (burst);

    int n_owed = burst->given_credit - burst->credit;
    gboolean undoes = is_in_opening (burst);

    if (undoes) {
        memcpy (&board->antic, burst->unopened_antic, sizeof burst->unopened_antic);
        memcpy (&board->gtia.registers[GTIA_GRAFP0], burst->unopened_graphics,
                N_GRAPHICS_REGISTERS);
    }
    if (undoes || burst->given_credit < 0) {
        for (; n_owed > 0; n_owed--) {
            cpu6502_poll (&board->cpu);
            board_read (board, 0);
        }
    } else if (n_owed > 0) {
        board_skip_to (board,
                       board->antic.schedule.cycle_with_free[burst->credit + burst->reserve]);
    }
    burst->can_undo = FALSE;
}

/* Whether a write to @address in the CPU's next cycle must be made in its turn. */
static gboolean
is_hazard (const Burst *burst, guint16 address)
{
    const Antic *antic = &burst->board->antic;

    if (address >= burst->board->ram_size || address == antic->list_address ||
        antic_playfield_reads (antic, address))
        return TRUE;
    if (!is_in_opening (burst))
        return FALSE;
    for (int i = 0; i < antic->n_list_fetches; i++)
        if (address == antic->list_fetches[i])
            return TRUE;
    for (int player = -1; player < 4; player++)
        if (address == antic_object_address (antic, player))
            return TRUE;
    return FALSE;
}

G_GNUC_NO_INLINE static guint8
read_carefully (Burst *burst, guint16 address)
{
    Board *board = burst->board;

    if (board_chip_at (board, address) == BOARD_CHIP_NONE) {
        burst->credit--;
        return board->memory[address];
    }
    settle (burst);
    cpu6502_poll (&board->cpu);

    guint8 value = board_read (board, address);

    resume (burst);
    return value;
}

G_GNUC_NO_INLINE static void
write_carefully (Burst *burst, guint16 address, guint8 value)
{
    Board *board = burst->board;

    /* The write may be the first cycle of the next line. */
    burst->credit--;
    if (has_left_line (burst))
        next_line (burst);
    burst->credit++;

    if (burst->given_credit >= 0 && !is_hazard (burst, address)) {
        burst->credit--;
        board->memory[address] = value;
        return;
    }
    settle (burst);
    cpu6502_poll (&board->cpu);
    board_write (board, address, value);
    resume (burst);
}

/* The CPU's cycles */

static inline guint8
load_plain (Cpu6502 *cpu, Bus *bus, guint16 address)
{
    bus->credit--;
    return bus->memory[address];
}

static inline guint8
load (Cpu6502 *cpu, Bus *bus, guint16 address)
{
    if (G_LIKELY (address < BOARD_GTIA))
        return load_plain (cpu, bus, address);
    bus->burst->credit = bus->credit;

    guint8 value = read_carefully (bus->burst, address);

    bus->credit = bus->burst->credit;
    return value;
}

static inline void
store (Cpu6502 *cpu, Bus *bus, guint16 address, guint8 value)
{
    bus->burst->loop_state = NO_LOOP;
    if (G_LIKELY (address < bus->burst->lowest_hazard && bus->credit > 0)) {
        bus->credit--;
        bus->memory[address] = value;
        return;
    }
    bus->burst->credit = bus->credit;
    write_carefully (bus->burst, address, value);
    bus->credit = bus->burst->credit;
}

/* Instructions */

/* The undocumented instructions are rare, and the others here change which interrupts can come. */
G_ALWAYS_INLINE static inline gboolean
ends_burst (guint8 opcode)
{
    Operation operation = opcodes[opcode].operation;

    return opcode % 4 == 3 || operation == SHX || operation == SHY || operation == JAM ||
           operation == BRK || operation == RTI || operation == PLP || operation == CLI ||
           operation == SEI;
}

G_GNUC_NO_INLINE static gboolean
is_stop (const Burst *burst, guint16 address)
{
    return address == burst->stops->first || address == burst->stops->second ||
           board_chip_at (burst->board, address) != BOARD_CHIP_NONE ||
           board_chip_at (burst->board, address + 2) != BOARD_CHIP_NONE;
}

G_ALWAYS_INLINE static inline gboolean
can_loop (guint8 opcode)
{
    Operation operation = opcodes[opcode].operation;

    return (operation >= BCC && operation <= BVS) || operation == JMP;
}

/* The CPU is in a loop of @period cycles that changes nothing, so only an interrupt can end it.
 * This leaves out whole turns. The last may start a line late, which nothing can tell. */
G_GNUC_NO_INLINE static void
skip_turns (Burst *burst, int period)
{
    int credit = burst->credit;

    if (burst->given_credit < 0 || (credit < 0 && burst->reserve > 0))
        return;
    while (burst->reserve == 0) {
        burst->credit = 0;
        next_line (burst);
        credit += burst->credit;
    }
    burst->credit = credit < 0 ? credit : credit % period;
}

/* A program is waiting if it jumps back twice in the same state, having only read memory. */
static inline void
note_loop (const Cpu6502 *cpu, Bus *bus)
{
    Burst *burst = bus->burst;
    guint64 state = (guint64) (cpu->s << 16 | cpu->pc) << 32 | (guint32) cpu->a << 24 |
                    cpu->x << 16 | cpu->y << 8 | cpu->p;

    if (G_UNLIKELY (state == burst->loop_state)) {
        burst->credit = bus->credit;
        skip_turns (burst, burst->loop_credit - bus->credit);
        bus->credit = burst->credit;
    }
    burst->loop_state = state;
    burst->loop_credit = bus->credit;
}

G_ALWAYS_INLINE static inline gboolean
try_instruction (Cpu6502 *cpu, Bus *bus, guint8 opcode)
{
    if (ends_burst (opcode))
        return FALSE;

    guint16 start = cpu->pc;

    fetch (cpu, bus);
    execute (cpu, bus, opcode);
    if (can_loop (opcode) && cpu->pc <= start)
        note_loop (cpu, bus);
    return TRUE;
}

#define CASE(opcode)                                                                               \
    case opcode:                                                                                   \
        goes_on = try_instruction (&cpu, &bus, opcode);                                            \
        break;

/* Everything is inlined, so that the CPU can stay in the host's registers. */
__attribute__ ((flatten)) G_GNUC_NO_INLINE static void
run_instructions (Burst *burst)
{
    Board *board = burst->board;
    const guint8 *stop_pages = burst->stops->pages;
    Cpu6502 cpu = board->cpu;
    Bus bus = { burst, board->memory, burst->credit };

    for (gboolean goes_on = TRUE; goes_on;) {
        if (G_UNLIKELY (bus.credit < 0)) {
            burst->credit = bus.credit;
            if (!has_left_line (burst))
                break;
            next_line (burst);
            bus.credit = burst->credit;
            continue;
        }
        if (G_UNLIKELY (stop_pages[cpu.pc >> 8]) && is_stop (burst, cpu.pc))
            break;
        switch (bus.memory[cpu.pc]) {
            FOR_EACH_OPCODE (CASE)
        }
    }
    burst->credit = bus.credit;
    board->cpu =
        (Cpu6502){ cpu.pc, cpu.a, cpu.x, cpu.y, cpu.s, cpu.p, board->cpu.requests, board->cpu.due };
}

void
burst_set_stops (BurstStops *stops, const Board *board, int first, int second)
{
    /* An instruction just below the chips may end in them. */
    int first_page = ((board->is_computer ? COMPUTER_GTIA : BOARD_GTIA) >> 8) - 1;
    int end_page = board->is_computer ? COMPUTER_FIRMWARE >> 8 : BOARD_FIRMWARE >> 8;

    *stops = (BurstStops){ first, second };
    memset (stops->pages + first_page, TRUE, end_page - first_page);
    stops->pages[(guint16) first >> 8] = stops->pages[(guint16) second >> 8] = TRUE;
}

void
burst_run (Board *board, const BurstStops *stops)
{
    Burst burst;

    if (board->cpu.jammed)
        return;
    burst.board = board;
    burst.stops = stops;
    burst.can_undo = FALSE;
    burst.loop_credit = 0;
    resume (&burst);
    if (burst.credit < 0)
        return;
    run_instructions (&burst);
    settle (&burst);
}
