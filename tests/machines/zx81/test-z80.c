/* Our Z80 against libz80ex, Zilog's manual, and Frank Cringle's instruction exercisers. */
#include "machines/zx81/z80.h"
#include "support/reference.h"

#include <string.h>
#include <z80ex/z80ex.h>

#define MAX_CYCLES 8

typedef struct {
    char kind; /* Fetch, Read, Write, In or Out */
    guint8 value;
    guint16 address;
    int clock;
} Cycle;

/* 64 KB of plain RAM, and a log of its use. */
typedef struct {
    guint8 memory[0x10000];
    Cycle cycles[MAX_CYCLES];
    int n_cycles;
} Bench;

static Z80 cpu;
static Bench ours, theirs;
static int prefix_clocks; /* libz80ex counts from each prefix's end */

static guint8
use (Bench *bench, char kind, guint16 address, guint8 value, int clock)
{
    if (kind == 'W')
        bench->memory[address] = value;
    else if (kind != 'O')
        value = bench->memory[address];
    bench->cycles[bench->n_cycles++ % MAX_CYCLES] = (Cycle){ kind, value, address, clock };
    return value;
}

static guint8
our_fetch (void *bench, guint16 address)
{
    return use (bench, 'F', address, 0, cpu.clock);
}

static guint8
our_read (void *bench, guint16 address)
{
    return use (bench, 'R', address, 0, cpu.clock);
}

static void
our_write (void *bench, guint16 address, guint8 value)
{
    use (bench, 'W', address, value, cpu.clock);
}

static guint8
our_in (void *bench, guint16 port)
{
    return use (bench, 'I', port, 0, cpu.clock);
}

static void
our_out (void *bench, guint16 port, guint8 value)
{
    use (bench, 'O', port, value, cpu.clock);
}

static const Z80Bus bus = { our_fetch, our_read, our_write, our_in, our_out, &ours };

static guint8
their_use (Z80EX_CONTEXT *judge, char kind, guint16 address, guint8 value)
{
    return use (&theirs, kind, address, value, prefix_clocks + z80ex_op_tstate (judge));
}

static Z80EX_BYTE
their_read (Z80EX_CONTEXT *judge, Z80EX_WORD address, int is_fetch, void *unused)
{
    return their_use (judge, is_fetch ? 'F' : 'R', address, 0);
}

static void
their_write (Z80EX_CONTEXT *judge, Z80EX_WORD address, Z80EX_BYTE value, void *unused)
{
    their_use (judge, 'W', address, value);
}

static Z80EX_BYTE
their_in (Z80EX_CONTEXT *judge, Z80EX_WORD port, void *unused)
{
    return their_use (judge, 'I', port, 0);
}

static void
their_out (Z80EX_CONTEXT *judge, Z80EX_WORD port, Z80EX_BYTE value, void *unused)
{
    their_use (judge, 'O', port, value);
}

static Z80EX_BYTE
their_vector (Z80EX_CONTEXT *judge, void *unused)
{
    return 0xFF;
}

static guint16
our_register (Z80_REG_T name)
{
    const guint16 values[] = {
        [regAF] = z80_af (&cpu),
        [regBC] = z80_pair (&cpu, Z80_BC),
        [regDE] = z80_pair (&cpu, Z80_DE),
        [regHL] = z80_pair (&cpu, Z80_HL),
        [regAF_] = z80_pair (&cpu, Z80_OTHER_AF),
        [regBC_] = z80_pair (&cpu, Z80_OTHER_BC),
        [regDE_] = z80_pair (&cpu, Z80_OTHER_DE),
        [regHL_] = z80_pair (&cpu, Z80_OTHER_HL),
        [regIX] = z80_pair (&cpu, Z80_IX),
        [regIY] = z80_pair (&cpu, Z80_IY),
        [regPC] = cpu.pc,
        [regSP] = cpu.sp,
        [regI] = cpu.i,
        [regR] = cpu.r & 0x7F,
        [regR7] = cpu.r & 0x80,
        [regIM] = cpu.mode,
        [regIFF1] = cpu.iff1,
        [regIFF2] = cpu.iff2,
    };

    return values[name];
}

static void
assert_same_registers (Z80EX_CONTEXT *judge, guint32 code)
{
    for (Z80_REG_T name = regAF; name <= regIFF2; name++) {
        guint mask = name == regR ? 0x7F : name == regR7 ? 0x80 : 0xFFFF;
        guint wanted = z80ex_get_reg (judge, name) & mask;

        if (our_register (name) != wanted)
            g_error ("After %08X, register %d is %04X, not %04X", code, name, our_register (name),
                     wanted);
    }
    g_assert_cmpint (cpu.halted, ==, z80ex_doing_halt (judge));
}

/* Flags turn on edge values, so half of all bytes are one. */
static guint8
random_byte (GRand *rand)
{
    static const guint8 edges[] = { 0x00, 0x01, 0x0F, 0x10, 0x7F, 0x80, 0x99, 0xFF };
    guint32 bits = g_rand_int (rand);

    return bits & 0x100 ? edges[bits % G_N_ELEMENTS (edges)] : bits;
}

static void
shuffle_registers (Z80EX_CONTEXT *judge, GRand *rand)
{
    for (int i = 0; i < Z80_N_REGISTERS; i++)
        cpu.registers[i] = random_byte (rand);
    cpu.pc = g_rand_int (rand);
    cpu.sp = g_rand_int (rand);
    cpu.i = random_byte (rand);
    cpu.r = random_byte (rand);
    cpu.mode = g_rand_int_range (rand, 0, 3);
    cpu.iff2 = g_rand_boolean (rand);
    cpu.iff1 = cpu.iff2 && g_rand_boolean (rand);
    for (Z80_REG_T name = regAF; name <= regIFF2; name++)
        z80ex_set_reg (judge, name, our_register (name));
}

/* Puts the four bytes of @code at PC, high byte first. */
static void
place (guint32 code)
{
    for (int i = 0; i < 4; i++) {
        guint16 address = cpu.pc + i;

        ours.memory[address] = theirs.memory[address] = code >> (24 - 8 * i);
    }
    cpu.clock = ours.n_cycles = theirs.n_cycles = prefix_clocks = 0;
}

/* libz80ex reads an instruction's own bytes all at once, and writes the low byte of EX (SP),HL
 * first, so the manual judges when those happen. */
static void
assert_same_cycles (guint32 code, guint16 start)
{
    guint8 opcode = ours.cycles[ours.cycles[1].kind == 'F' && ours.n_cycles > 1].value;

    g_assert_cmpint (ours.n_cycles, ==, theirs.n_cycles);
    for (int i = 0; i < ours.n_cycles; i++) {
        gboolean is_swapped = opcode == 0xE3 && ours.cycles[i].kind == 'W' && ours.n_cycles >= 5;
        Cycle our = ours.cycles[i];
        Cycle their = theirs.cycles[is_swapped ? 2 * ours.n_cycles - 3 - i : i];
        gboolean is_operand = our.kind == 'R' && our.address == (guint16) (start + i);

        if (our.kind != their.kind || our.address != their.address || our.value != their.value ||
            (!is_operand && our.clock != theirs.cycles[i].clock))
            g_error ("In %08X, cycle %d is %c %04X %02X at %d, not %c %04X %02X at %d", code, i,
                     our.kind, our.address, our.value, our.clock, their.kind, their.address,
                     their.value, their.clock);
    }
}

static void
run_both (Z80EX_CONTEXT *judge, guint32 code)
{
    guint16 start = cpu.pc;

    place (code);
    do
        z80_step (&cpu, &bus);
    while (!z80_accepts_nmi (&cpu) && ours.n_cycles < 4);
    do
        prefix_clocks += z80ex_step (judge);
    while (z80ex_last_op_type (judge));
    if (cpu.clock != prefix_clocks)
        g_error ("%08X takes %d clocks, not %d", code, (int) cpu.clock, prefix_clocks);
    assert_same_cycles (code, start);
    assert_same_registers (judge, code);
}

static void
interrupt_both (Z80EX_CONTEXT *judge, gboolean is_nmi, guint32 code)
{
    g_assert_cmpint (z80_accepts_int (&cpu), ==, z80ex_int_possible (judge));
    /* libz80ex holds NMI back after EI, and has it spoil LD A,I. A Z80 does neither. */
    if (is_nmi ? cpu.after != Z80_AFTER_OTHER : !z80_accepts_int (&cpu))
        return;
    cpu.clock = 0;
    (is_nmi ? z80_enter_nmi : z80_enter_int) (&cpu, &bus);
    g_assert_cmpint (cpu.clock, ==, (is_nmi ? z80ex_nmi : z80ex_int) (judge));
    assert_same_registers (judge, code);
    for (int i = 0; i < 2; i++)
        g_assert_cmphex (ours.memory[(cpu.sp + i) & 0xFFFF], ==,
                         theirs.memory[(cpu.sp + i) & 0xFFFF]);
}

/* An instruction from one of the seven tables, with random operands. */
static guint32
random_instruction (GRand *rand, guint table, guint8 opcode)
{
    static const guint32 prefixes[] = { 0, 0xCB, 0xED, 0xDD, 0xFD, 0xDDCB, 0xFDCB };
    guint32 prefix = prefixes[table];
    guint32 operands = random_byte (rand) << 8 | random_byte (rand);

    if (prefix > 0xFF)
        return prefix << 16 | (operands & 0xFF00) | opcode;
    /* What follows a prefix in the place of an opcode is an instruction with no operands. */
    if ((opcode & 0xCF) == 0xCD && opcode != 0xCD)
        operands = 0x4400;
    return prefix ? prefix << 24 | opcode << 16 | operands : (guint32) opcode << 24 | operands << 8;
}

static void
test_random_instructions (void)
{
    const guint32 show_memptr = 0xCB460000; /* BIT 0,(HL) */
    g_autoptr (GRand) rand = g_rand_new_with_seed (80);
    Z80EX_CONTEXT *judge = z80ex_create (their_read, NULL, their_write, NULL, their_in, NULL,
                                         their_out, NULL, their_vector, NULL);

    cpu = (Z80){ 0 };
    for (gsize i = 0; i < sizeof ours.memory; i++)
        ours.memory[i] = theirs.memory[i] = random_byte (rand);
    for (guint round = 0; round < 7 * 256 * (g_test_thorough () ? 20000 : 400); round++) {
        guint32 code = random_instruction (rand, round / 256 % 7, round);

        shuffle_registers (judge, rand);
        run_both (judge, code);
        if (cpu.halted || g_rand_int_range (rand, 0, 4) == 0)
            interrupt_both (judge, cpu.halted || g_rand_boolean (rand), code);
        run_both (judge, show_memptr);
    }
    z80ex_destroy (judge);
}

static void
test_machine_cycles (void)
{
    /* Each cycle's kind and first clock, and then the instruction's length. */
    static const struct {
        guint32 code;
        const char *cycles;
    } manual[] = {
        { 0x3E000000, "F0 R4 7" },                 /* LD A,n */
        { 0x36000000, "F0 R4 W7 10" },             /* LD (HL),n */
        { 0x2A000000, "F0 R4 R7 R10 R13 16" },     /* LD HL,(nn) */
        { 0x10000000, "F0 R5 13" },                /* DJNZ */
        { 0x18000000, "F0 R4 12" },                /* JR */
        { 0xCD000000, "F0 R4 R7 W11 W14 17" },     /* CALL */
        { 0xE3000000, "F0 R4 R7 W11 W14 19" },     /* EX (SP),HL */
        { 0xDB000000, "F0 R4 I8 11" },             /* IN A,(n) */
        { 0xDD7E0000, "F0 F4 R8 R16 19" },         /* LD A,(IX+d) */
        { 0xDD360000, "F0 F4 R8 R11 W16 19" },     /* LD (IX+d),n */
        { 0xDDCB0006, "F0 F4 R8 R11 R16 W20 23" }, /* RLC (IX+d) */
        { 0xED430000, "F0 F4 R8 R11 W14 W17 20" }, /* LD (nn),BC */
    };

    for (gsize i = 0; i < G_N_ELEMENTS (manual); i++) {
        g_autoptr (GString) cycles = g_string_new (NULL);

        cpu = (Z80){ .pc = 0x1000 };
        place (manual[i].code);
        z80_step (&cpu, &bus);
        for (int n = 0; n < ours.n_cycles; n++)
            g_string_append_printf (cycles, "%c%d ", ours.cycles[n].kind, ours.cycles[n].clock);
        g_string_append_printf (cycles, "%d", (int) cpu.clock);
        g_assert_cmpstr (cycles->str, ==, manual[i].cycles);
    }
}

static void
test_endless_prefixes (void)
{
    cpu = (Z80){ .iff1 = TRUE };
    memset (ours.memory, 0xDD, sizeof ours.memory);
    z80_step (&cpu, &bus);
    g_assert_false (z80_accepts_nmi (&cpu));
    g_assert_false (z80_accepts_int (&cpu));
}

static guint8
read_plainly (void *memory, guint16 address)
{
    return ((guint8 *) memory)[address];
}

static void
write_plainly (void *memory, guint16 address, guint8 value)
{
    ((guint8 *) memory)[address] = value;
}

/* A CP/M program, which prints through the call at 5 and ends by jumping to 0. */
static void
test_exerciser (gconstpointer name)
{
    enum {
        BDOS = 5,
        START = 0x100,
        PRINT_STRING = 9,
        N_GROUPS = 67
    };
    const Z80Bus plain = { read_plainly, read_plainly, write_plainly, .context = ours.memory };

    if (!g_test_thorough ()) {
        g_test_skip ("It takes a minute, and so runs only with -m thorough");
        return;
    }

    g_autoptr (GBytes) program = reference_rom (name);
    int n_passed = 0;

    if (!program)
        return;
    g_assert_cmpuint (g_bytes_get_size (program), <, 0x8000);
    memset (ours.memory, 0, sizeof ours.memory);
    memcpy (ours.memory + START, g_bytes_get_data (program, NULL), g_bytes_get_size (program));
    memcpy (ours.memory + BDOS, "\xC9\x00\xF0", 3); /* RET, and the top of the stack */
    for (cpu = (Z80){ .pc = START }; cpu.pc != 0; z80_step (&cpu, &plain)) {
        if (cpu.pc == BDOS && cpu.registers[Z80_C] == PRINT_STRING) {
            const char *text = (char *) ours.memory + z80_pair (&cpu, Z80_DE);

            g_test_message ("%.*s", (int) strcspn (text, "$\r\n"), text);
            n_passed += g_str_has_prefix (text, "  OK");
        }
    }
    g_assert_cmpint (n_passed, ==, N_GROUPS);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/z80/random-instructions", test_random_instructions);
    g_test_add_func ("/z80/machine-cycles", test_machine_cycles);
    g_test_add_func ("/z80/endless-prefixes", test_endless_prefixes);
    g_test_add_data_func ("/z80/zexdoc", "z80/zexdoc.com", test_exerciser);
    g_test_add_data_func ("/z80/zexall", "z80/zexall.com", test_exerciser);
    return g_test_run ();
}
