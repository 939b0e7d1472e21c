#include "machines/zx81/watch.h"

#include "machines/zx81/charset.h"

#define D_FILE 0x400C
#define ROM_MAKE_ROOM_COPY 0x09AA
#define ECHO 0x8000 /* added to a display file's address to run it */

/* A television's vertical hold copes with this much change in a frame's length. */
#define SYNC_TOLERANCE (10 * TV_CLOCKS_PER_LINE)

/* A display starts at any height, and the picture may roll for this long before it locks. */
#define FRAMES_TO_FIND_SYNC 12

enum {
    OP_EX_AF = 0x08,
    OP_LD_HL = 0x21,
    OP_STORE_HL = 0x22,
    OP_LOAD_HL = 0x2A,
    OP_PUSH_BC = 0xC5,
    OP_POP_HL = 0xE1,
    OP_PUSH_HL = 0xE5,
    OP_EI = 0xFB,
    OP_REGISTER_PAIR = 0x30,

    PREFIX_IX = 0xDD,
    PREFIX_IY = 0xFD,
    PREFIX_EXTRA = 0xED,
    EXTRA_IM_0 = 0x46,
    EXTRA_LD_I = 0x47,
    EXTRA_IM_2 = 0x5E,
};

void
zx81_watch_strictly (Zx81 *zx, gsize n_loaded)
{
    Strict *strict = &zx->watch.strict;

    strict_start (strict);
    strict->stack = zx->cpu.sp;
    for (gsize i = 0; i < zx->ram_size; i++)
        if (i < n_loaded || ZX81_RAM_ADDRESS + i >= strict->stack)
            strict_write (strict, ZX81_RAM_ADDRESS + i);
    zx->watch.unsettled_frames = FRAMES_TO_FIND_SYNC;
}

/* A row of text that the CPU is about to execute. It may be short, but not long. */
static void
check_row (Zx81 *zx, guint16 start)
{
    Strict *strict = &zx->watch.strict;
    int length = start == (ula_peek_word (zx, D_FILE) | ECHO) ? 0 : ZX81_COLUMNS;

    for (int column = 0; column <= length; column++) {
        guint16 address = ula_decode_fetch (zx, start + column);

        if (address < zx->rom_end)
            return;
        strict_show (strict, address);
        if (zx->memory[address] == ZX81_NEWLINE)
            return;
        if (column == length)
            strict_report (strict, STRICT_MISSING_HALT, address);
        else if (!zx81_code_is_displayable (zx->memory[address]))
            strict_report (strict, STRICT_BAD_CODE, address);
    }
}

/* Loading IX is how a driver is installed, so that is judged by the frame that follows. */
static void
check_index_x (Zx81Watch *watch, guint8 opcode)
{
    if (opcode == OP_LD_HL || opcode == OP_LOAD_HL || opcode == OP_POP_HL)
        watch->set_ix = watch->strict.instruction;
    else if (opcode != OP_PUSH_HL && opcode != OP_STORE_HL)
        strict_report (&watch->strict, STRICT_DAMAGED_IX, watch->strict.instruction);
}

/* One of the program's own instructions, after it has run. */
static void
check_registers (Zx81 *zx)
{
    Zx81Watch *watch = &zx->watch;
    guint16 pc = watch->strict.instruction;
    guint8 opcode = ula_peek (zx, pc);
    guint8 second = ula_peek (zx, pc + 1);

    if (opcode == PREFIX_EXTRA && second == EXTRA_LD_I)
        watch->set_i = pc;
    else if (opcode == PREFIX_IY && z80_pair (&zx->cpu, Z80_IY) != watch->iy)
        watch->set_iy = pc;
    else if (!zx->nmi_on)
        return;
    else if (opcode == OP_EX_AF)
        strict_report (&watch->strict, STRICT_DAMAGED_AF, pc);
    else if (opcode == OP_EI ||
             (opcode == PREFIX_EXTRA && (second == EXTRA_IM_0 || second == EXTRA_IM_2)))
        strict_report (&watch->strict, STRICT_DAMAGED_INTERRUPTS, pc);
    else if (opcode == PREFIX_IX)
        check_index_x (watch, second);
    if (opcode == PREFIX_IY)
        watch->iy = z80_pair (&zx->cpu, Z80_IY);
}

static void
note_loop (Zx81 *zx, guint16 pc)
{
    static const Z80Pair pairs[] = { Z80_BC,       Z80_DE,       Z80_HL, Z80_OTHER_BC,
                                     Z80_OTHER_DE, Z80_OTHER_HL, Z80_IY };
    guint16 registers[G_N_ELEMENTS (pairs) + 3] = { ula_peek_word (zx, zx->watch.strict.stack),
                                                    z80_af (&zx->cpu), zx->cpu.sp };

    for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
        registers[i + 3] = z80_pair (&zx->cpu, pairs[i]);
    load_meter_loop (&zx->watch.load, pc, registers, G_N_ELEMENTS (registers));
}

static void
trace (Zx81 *zx)
{
    const Z80 *cpu = &zx->cpu;
    Executed executed = { zx->watch.program_address };

    for (guint i = 0; i < sizeof executed.code; i++)
        executed.code[i] = ula_peek (zx, executed.address + i);
    need_trace (&zx->need, executed,
                (guint16[]){ z80_af (cpu), z80_pair (cpu, Z80_BC), z80_pair (cpu, Z80_DE),
                             z80_pair (cpu, Z80_HL), z80_pair (cpu, Z80_IX), z80_pair (cpu, Z80_IY),
                             cpu->sp });
}

void
zx81_watch_before (Zx81 *zx)
{
    Zx81Watch *watch = &zx->watch;
    guint16 pc = zx->cpu.pc;

    if (watch->strict.on && pc >= ECHO && watch->strict.instruction < ECHO &&
        pc != watch->checked_row && zx->cpu.iff1) {
        check_row (zx, pc);
        watch->checked_row = pc;
    }
    watch->strict.instruction = pc;
    watch->start_clock = zx->cpu.clock;
}

void
zx81_watch_after (Zx81 *zx)
{
    Zx81Watch *watch = &zx->watch;

    watch->strict.stack = zx->cpu.sp;
    if (watch->in_display) {
        watch->in_display = watch->strict.stack < watch->program_stack;
        return;
    }
    watch->program_address = watch->strict.instruction;
    if (!zx->nmi_on)
        watch->unsettled_frames = FRAMES_TO_FIND_SYNC;
    if (watch->strict.on && watch->program_address >= zx->rom_end) {
        check_registers (zx);
        trace (zx);
    }
    if (watch->load.on) {
        guint16 pc = zx->cpu.pc;

        load_meter_run (&watch->load, zx->cpu.clock - watch->start_clock, FALSE);
        if (pc <= watch->program_address)
            note_loop (zx, pc);
    }
}

/* A program can tell whether there is RAM at 2000h, but not whether the display sees it. */
static void
check_glyph_page (Zx81 *zx, guint8 register_i)
{
    Zx81Watch *watch = &zx->watch;

    if (!ula_is_low_page (register_i) && (register_i & 0xFE) != ZX81_FONT_PAGE)
        strict_blame (&watch->strict, STRICT_DAMAGED_I, watch->set_i, watch->set_i);
    else if (ula_is_low_page (register_i) && !ula_has_low_ram (zx))
        strict_blame (&watch->strict, STRICT_MISSING_GLYPH_RAM, watch->set_i, watch->set_i);
}

void
zx81_watch_interrupt (Zx81 *zx, gboolean is_nmi)
{
    Zx81Watch *watch = &zx->watch;
    Strict *strict = &watch->strict;

    if (is_nmi && !watch->in_display) {
        watch->in_display = TRUE;
        watch->program_stack = strict->stack;
    }
    strict->stack = zx->cpu.sp;
    if (!strict->on)
        return;
    if (is_nmi && z80_pair (&zx->cpu, Z80_IX) < zx->rom_end &&
        z80_pair (&zx->cpu, Z80_IY) != ZX81_RAM_ADDRESS)
        strict_blame (strict, STRICT_DAMAGED_IY, watch->set_iy, watch->set_iy);
    /* Only text ends its rows with INT. High resolution is free to point I elsewhere. */
    if (!is_nmi)
        check_glyph_page (zx, zx->cpu.i);
    strict->instruction = zx->cpu.pc;
}

/* Sinclair's display driver, which runs with NMI off, reads any address just to pass time. And
 * its BASIC makes room by moving one byte more than it has written. */
void
zx81_watch_read (Zx81 *zx, guint16 address, gboolean is_opcode)
{
    Strict *strict = &zx->watch.strict;
    guint16 decoded = is_opcode ? ula_decode_fetch (zx, address) : ula_decode (zx, address);

    if (!strict->on || decoded < zx->rom_end)
        return;
    if (is_opcode)
        strict_execute (strict, decoded);
    else if ((guint16) (address - strict->stack) < 2)
        strict_pop (strict, decoded);
    else if ((zx->nmi_on && strict->instruction != ROM_MAKE_ROOM_COPY) ||
             strict->instruction >= zx->rom_end)
        strict_read (strict, decoded);
}

/* In FAST mode, PUSH is also the quickest way to fill memory. */
static gboolean
is_push (const Zx81 *zx, guint16 address)
{
    const Zx81Watch *watch = &zx->watch;

    return (guint16) (watch->strict.stack - 1 - address) < 2 &&
           (zx->nmi_on || watch->in_display ||
            (ula_peek (zx, watch->strict.instruction) & ~OP_REGISTER_PAIR) != OP_PUSH_BC);
}

void
zx81_watch_write (Zx81 *zx, guint16 address, guint8 value)
{
    Zx81Watch *watch = &zx->watch;
    guint16 decoded = ula_decode (zx, address);
    gboolean pushes = is_push (zx, address);

    if (decoded < zx->rom_end)
        return;
    if (watch->load.on && !pushes && !watch->in_display)
        load_meter_write (&watch->load, decoded, zx->memory[decoded], value);
    if (watch->strict.on)
        (pushes ? strict_push : strict_write) (&watch->strict, decoded);
}

void
zx81_watch_frame (Zx81 *zx)
{
    Zx81Watch *watch = &zx->watch;
    gboolean steady =
        ABS (zx->tv.last_frame_clocks - television_frame_clocks (&zx->tv)) <= SYNC_TOLERANCE;

    if (watch->strict.on && !steady && watch->set_ix && !watch->unsettled_frames)
        strict_blame (&watch->strict, STRICT_DAMAGED_IX, watch->set_ix, watch->set_ix);
    /* One report will do for a picture that keeps rolling. */
    if (watch->strict.on && !steady && !watch->unsettled_frames)
        strict_blame (&watch->strict, STRICT_LOST_SYNC, watch->program_address, 0);
    if (watch->unsettled_frames > 0)
        watch->unsettled_frames = steady ? 0 : watch->unsettled_frames - 1;
    else
        watch->set_ix = 0;
    watch->checked_row = 0;
    watch->strict.n_frames++;
}
