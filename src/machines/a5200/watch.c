/* Each instruction is decoded here before it runs. That costs the bus nothing, and leaves out the
 * reads that the 6502 makes only to pass a cycle. */
#include "machines/a5200/watch.h"

#include "base/bytes.h"
#include "machines/a5200/antic-plan.h"
#include "machines/a5200/opcodes6502.h"

enum {
    POT_SHADOWS = 0x11,
    STACK = 0x100,
    BIOS_CODE = 0xfc00,
    CPU_VECTORS = 0xfffa,

    CONSOL_POWER = 0x04,
    SKCTL_DEBOUNCE = 0x01,

    LIST_BLOCK_END = 0x03ff,
    SCREEN_BLOCK_END = 0x0fff,
};

/* The CPU */

static gboolean
in_firmware (const Board *board)
{
    return board->watch.strict.instruction >= BOARD_FIRMWARE;
}

static gboolean
is_pokey (const Board *board, guint16 address, int first_register, int n_registers)
{
    return board_chip_at (board, address) == BOARD_CHIP_POKEY &&
           (guint) (address % POKEY_N_REGISTERS - first_register) < (guint) n_registers;
}

static void
check_bios_use (Board *board, guint16 address)
{
    if (address >= BIOS_CODE && address < CPU_VECTORS && !in_firmware (board) &&
        !board->is_computer)
        strict_report (&board->watch.strict, STRICT_BIOS_CODE, address);
}

/* The BIOS copies the pots whether or not anyone wants them, so it is reading a copy that counts.
 */
static void
check_stick (Board *board, guint16 address)
{
    A5200Watch *watch = &board->watch;
    gboolean is_pot = is_pokey (board, address, POKEY_POT0, POKEY_N_POTS);
    guint shadow = address - POT_SHADOWS;

    if (in_firmware (board))
        watch->copied_pots |= is_pot << address % POKEY_N_POTS;
    else if ((is_pot || (shadow < POKEY_N_POTS && watch->copied_pots >> shadow & 1)) &&
             !(board->gtia.registers[GTIA_CONSOL] & CONSOL_POWER))
        strict_report (&watch->strict, STRICT_UNPOWERED_STICK, address);
}

static guint8
look (Board *board, guint16 address)
{
    if (board->watch.strict.on) {
        if (address < board->ram_size)
            strict_read (&board->watch.strict, address);
        check_bios_use (board, address);
        if (!board->is_computer)
            check_stick (board, address);
    }
    return board->memory[address];
}

static guint16
look_at_pointer (Board *board, guint16 address)
{
    guint8 low = look (board, address);

    return low | look (board, (address & 0xff00) | ((address + 1) & 0xff)) << 8;
}

static guint16
find_operand (Board *board, Addressing addressing, guint16 word)
{
    const Cpu6502 *cpu = &board->cpu;

    switch (addressing) {
    case ZP:
        return word & 0xff;
    case ZPX:
        return (word + cpu->x) & 0xff;
    case ZPY:
        return (word + cpu->y) & 0xff;
    case ABX:
        return word + cpu->x;
    case ABY:
        return word + cpu->y;
    case IND:
        return look_at_pointer (board, word);
    case IZX:
        return look_at_pointer (board, (word + cpu->x) & 0xff);
    case IZY:
        return look_at_pointer (board, word & 0xff) + cpu->y;
    default:
        return word;
    }
}

static void
check_fetch (Board *board, Operation operation, Addressing addressing)
{
    gboolean has_word = operation == JSR || (addressing >= ABS && addressing <= IND);
    int length = has_word ? 3 : addressing == IMP || operation == BRK ? 1 : 2;

    for (int address = board->cpu.pc; length-- && address < board->ram_size; address++)
        strict_execute (&board->watch.strict, address);
}

/* Returns the address that the instruction will write to, or -1. */
static int
check_instruction (Board *board, Operation operation, Addressing addressing)
{
    guint16 pc = board->cpu.pc;
    guint16 word = board->memory[(guint16) (pc + 1)] | board->memory[(guint16) (pc + 2)] << 8;
    guint16 address = find_operand (board, addressing, word);

    if (board->watch.strict.on) {
        check_fetch (board, operation, addressing);
        /* A vector that the BIOS filled in is right for that BIOS. */
        if (operation == JSR || (operation == JMP && addressing == ABS))
            check_bios_use (board, address);
    }
    if (addressing == IMP || addressing == IMM || operation == JMP || operation == NOP)
        return -1;
    if (operation < FIRST_ADDRESS_ONLY)
        look (board, address);
    return operation >= FIRST_MODIFYING ? address : -1;
}

static void
note_write (Board *board, guint16 address, guint8 old_value)
{
    A5200Watch *watch = &board->watch;

    if (is_pokey (board, address, POKEY_SKCTL, 1))
        watch->set_skctl = watch->strict.instruction;
    if (address >= board->ram_size)
        return;
    if (watch->strict.on)
        strict_write (&watch->strict, address);
    if (watch->load.on && !watch->in_interrupt)
        load_meter_write (&watch->load, address, old_value, board->memory[address]);
}

static void
check_stack (Board *board, guint8 old_s)
{
    Strict *strict = &board->watch.strict;
    int n_pushed = (guint8) (old_s - board->cpu.s + 128) - 128;

    for (int i = 0; i < n_pushed; i++)
        strict_push (strict, STACK | (guint8) (old_s - i));
    for (int i = 1; i <= -n_pushed; i++)
        strict_pop (strict, STACK | (guint8) (old_s + i));
    /* The stack has wrapped round its page, on to its own oldest bytes. */
    if (n_pushed > old_s + 1 || (n_pushed > 0 && board->watch.stack_is_full))
        strict_report (strict, STRICT_STACK_IN_DATA, STACK | 0xff);
    if (n_pushed != 0)
        board->watch.stack_is_full = n_pushed == old_s + 1;
}

static void
measure (Board *board, guint n_clocks)
{
    A5200Watch *watch = &board->watch;
    const Cpu6502 *cpu = &board->cpu;

    load_meter_run (&watch->load, n_clocks, watch->in_interrupt);
    if (!watch->in_interrupt && cpu->pc <= watch->strict.instruction) {
        const guint8 *top = &board->memory[STACK + cpu->s + 1];
        const guint16 registers[] = { cpu->a, cpu->x, cpu->y,
                                      cpu->s, cpu->p, cpu->s < 0xfe ? read_word (top) : 0 };

        load_meter_loop (&watch->load, cpu->pc, registers, G_N_ELEMENTS (registers));
    }
}

void
a5200_watch_step (Board *board)
{
    A5200Watch *watch = &board->watch;
    const Cpu6502 before = board->cpu;
    guint64 start = antic_time (&board->antic);
    guint8 opcode = board->memory[before.pc];
    Operation operation = before.jammed ? JAM : before.due ? BRK : opcodes[opcode].operation;
    int written = -1;

    watch->strict.instruction = before.pc;
    watch->strict.stack = STACK + before.s + 1;
    if (!before.jammed && !before.due)
        written = check_instruction (board, operation, opcodes[opcode].addressing);
    if (operation == BRK && !watch->in_interrupt) {
        watch->in_interrupt = TRUE;
        watch->program_s = before.s;
    }

    guint8 old_value = written < 0 ? 0 : board->memory[written];

    board_step (board);
    if (written >= 0)
        note_write (board, written, old_value);
    if (operation == TXS)
        watch->stack_is_full = FALSE;
    else if (watch->strict.on && board->cpu.s != before.s)
        check_stack (board, before.s);
    if (watch->load.on)
        measure (board, antic_time (&board->antic) - start);
    if (board->cpu.s >= watch->program_s)
        watch->in_interrupt = FALSE;
}

/* ANTIC */

static void
check_shown (Board *board, guint16 address)
{
    if (address < board->ram_size)
        strict_show (&board->watch.strict, address);
}

/* Follows a counter that wraps after @block_end. @previous is the address it last gave, or -1. */
static void
check_counter (Board *board, int *previous, guint16 address, guint16 block_end, StrictKind kind)
{
    if (*previous == (address | block_end) && (address & block_end) == 0)
        strict_report (&board->watch.strict, kind, *previous);
    *previous = address;
    check_shown (board, address);
}

static void
check_playfield (Board *board)
{
    const Antic *antic = &board->antic;
    int *previous = &board->watch.screen_address;
    guint16 block = antic->scan_address & ~SCREEN_BLOCK_END;

    if (antic->fetches_address && (antic->instruction & INSTRUCTION_MODE) != MODE_JUMP)
        *previous = -1;
    for (int back = antic->n_loaded; back > 0; back--)
        check_counter (board, previous, block | ((antic->scan_address - back) & SCREEN_BLOCK_END),
                       SCREEN_BLOCK_END, STRICT_SCREEN_BOUNDARY);
    if (antic_glyph_address (antic, 0) < board->ram_size)
        for (int i = 0; i < MIN (antic->n_shown, ANTIC_LINE_BUFFER_SIZE); i++)
            check_shown (board, antic_glyph_address (antic, antic->line_buffer[i]));
}

/* Objects that are parked off the screen may hold anything. */
static void
check_objects (Board *board)
{
    const guint8 *registers = board->gtia.registers;

    for (int object = 0; object < GTIA_N_OBJECTS; object++) {
        int position = registers[GTIA_HPOSP0 + object];
        gboolean is_player = object < 4;

        if (position >= GTIA_FIRST_CLOCK && position < GTIA_END_CLOCK &&
            registers[GTIA_GRACTL] & (is_player ? GTIA_GRACTL_PLAYERS : GTIA_GRACTL_MISSILES))
            check_shown (board, antic_object_address (&board->antic, is_player ? object : -1));
    }
}

void
a5200_watch_line (Board *board)
{
    const Antic *antic = &board->antic;
    A5200Watch *watch = &board->watch;
    guint16 instruction = watch->strict.instruction;

    /* None of this is an instruction's doing, so each kind is reported once. */
    watch->strict.instruction = 0;
    if (antic_line_is_shown (antic)) {
        for (int i = 0; i < antic->n_list_fetches; i++)
            check_counter (board, &watch->list_address, antic->list_fetches[i], LIST_BLOCK_END,
                           STRICT_LIST_BOUNDARY);
        if (antic->fetches_address && (antic->instruction & INSTRUCTION_MODE) == MODE_JUMP)
            watch->list_address = -1;
        check_playfield (board);
        check_objects (board);
    } else if (antic->line == ANTIC_END_LINE) {
        watch->list_address = watch->screen_address = -1;
    }
    if (antic->line == ANTIC_END_LINE - 1) {
        if (board->pokey.registers[POKEY_SKCTL] & SKCTL_DEBOUNCE && !board->is_computer)
            strict_blame (&watch->strict, STRICT_KEYPAD_DEBOUNCE, BOARD_POKEY + POKEY_SKCTL,
                          watch->set_skctl);
        watch->strict.n_frames++;
    }
    watch->strict.instruction = instruction;
}
