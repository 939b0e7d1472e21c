#include "machines/a5200/cpu6502.h"
#include "support/reference.h"

#include <json.h>
#include <string.h>

enum {
    PROGRAM = 0x0200,
    IRQ_HANDLER = 0x3000,
    NMI_HANDLER = 0x4000,
    NOP = 0xea,
    MAX_LOGGED = 16,
};

/* A CPU on 64 KB of plain RAM. */
typedef struct {
    Cpu6502 cpu;
    guint8 memory[0x10000];
    struct {
        guint16 address;
        guint8 value;
        gboolean written;
    } log[MAX_LOGGED];
    int n_cycles;
    int request_cycle; /* counted from 1 */
    guint8 request;
} Bench;

static Bench bench;

static guint8
log_cycle (guint16 address, gboolean written)
{
    int entry = bench.n_cycles++ % MAX_LOGGED;

    bench.log[entry].address = address;
    bench.log[entry].written = written;
    if (bench.n_cycles == bench.request_cycle)
        bench.cpu.requests |= bench.request;
    return bench.log[entry].value = bench.memory[address];
}

static guint8
read_memory (void *context, guint16 address)
{
    return log_cycle (address, FALSE);
}

static void
write_memory (void *context, guint16 address, guint8 value)
{
    bench.memory[address] = value;
    log_cycle (address, TRUE);
}

static const Cpu6502Bus bus = { read_memory, write_memory };

/* Resets into @program, with NOPs everywhere else and interrupts allowed. */
static void
load (const guint8 *program, gsize size)
{
    static const guint8 vectors[] = { 0, NMI_HANDLER >> 8, 0, PROGRAM >> 8, 0, IRQ_HANDLER >> 8 };

    bench.request = 0;
    memset (bench.memory, NOP, sizeof bench.memory);
    memcpy (bench.memory + PROGRAM, program, size);
    memcpy (bench.memory + 0xfffa, vectors, sizeof vectors);
    cpu6502_reset (&bench.cpu, &bus);
    bench.cpu.p = CPU6502_ALWAYS;
    bench.n_cycles = 0;
}

#define LOAD(...) load ((const guint8[]){ __VA_ARGS__ }, sizeof ((const guint8[]){ __VA_ARGS__ }))

static void
step (int n)
{
    while (n--)
        cpu6502_step (&bench.cpu, &bus);
}

static int
field (json_object *object, const char *name)
{
    return json_object_get_int (json_object_object_get (object, name));
}

static int
element (json_object *rows, gsize row, gsize column)
{
    return json_object_get_int (
        json_object_array_get_idx (json_object_array_get_idx (rows, row), column));
}

static Cpu6502
registers_of (json_object *state)
{
    return (Cpu6502){ field (state, "pc"), field (state, "a"), field (state, "x"),
                      field (state, "y"),  field (state, "s"), field (state, "p") };
}

static char *
describe (Cpu6502 cpu)
{
    return g_strdup_printf ("pc=%04x a=%02x x=%02x y=%02x s=%02x p=%02x", cpu.pc, cpu.a, cpu.x,
                            cpu.y, cpu.s, cpu.p);
}

static void
check_recorded_step (json_object *recording)
{
    json_object *initial = json_object_object_get (recording, "initial");
    json_object *final = json_object_object_get (recording, "final");
    json_object *cycles = json_object_object_get (recording, "cycles");
    json_object *ram = json_object_object_get (initial, "ram");

    for (gsize i = 0; i < json_object_array_length (ram); i++)
        bench.memory[element (ram, i, 0)] = element (ram, i, 1);
    bench.cpu = registers_of (initial);
    bench.n_cycles = 0;
    step (1);

    g_autofree char *got = describe (bench.cpu);
    g_autofree char *wanted = describe (registers_of (final));

    g_assert_cmpstr (got, ==, wanted);
    g_assert_cmpint (bench.n_cycles, ==, json_object_array_length (cycles));
    for (int i = 0; i < bench.n_cycles; i++) {
        json_object *kind = json_object_array_get_idx (json_object_array_get_idx (cycles, i), 2);

        g_assert_cmphex (bench.log[i].address, ==, element (cycles, i, 0));
        g_assert_cmphex (bench.log[i].value, ==, element (cycles, i, 1));
        g_assert_cmpstr (bench.log[i].written ? "write" : "read", ==,
                         json_object_get_string (kind));
    }
}

static void
test_recorded_steps (void)
{
    g_autoptr (GBytes) text = reference_data ("6502-steps.json");

    if (!text)
        return;

    json_object *root = json_tokener_parse (g_bytes_get_data (text, NULL));
    json_object *opcodes = json_object_object_get (root, "tests");
    json_object_iter opcode;

    g_assert_cmpint (json_object_object_length (opcodes), ==, 151);
    bench.request = 0;
    json_object_object_foreachC (opcodes, opcode)
    {
        for (gsize i = 0; i < json_object_array_length (opcode.val); i++)
            check_recorded_step (json_object_array_get_idx (opcode.val, i));
    }
    json_object_put (root);
}

/* With the flags clear and no page crossed. A dash marks an opcode that jams. */
static void
test_cycle_counts (void)
{
    static const char counts[] = "76-8335532224466"
                                 "35-8446624274477"
                                 "66-8335542224466"
                                 "25-8446624274477"
                                 "66-8335532223466"
                                 "35-8446624274477"
                                 "66-8335542225466"
                                 "25-8446624274477"
                                 "2626333322224444"
                                 "36-6444425255555"
                                 "2626333322224444"
                                 "25-5444424244444"
                                 "2628335522224466"
                                 "35-8446624274477"
                                 "2628335522224466"
                                 "25-8446624274477";

    for (int opcode = 0; opcode < 256; opcode++) {
        LOAD (opcode, 0x10, 0x10);
        step (1);
        g_assert_cmpint (bench.cpu.jammed ? '-' : '0' + bench.n_cycles, ==, counts[opcode]);
    }
}

static int
to_decimal (int n)
{
    return n / 10 << 4 | n % 10;
}

static void
test_decimal (void)
{
    LOAD (0x69, 0, 0xe9, 0); /* ADC #, SBC # */
    for (int i = 0; i < 100 * 100 * 4; i++) {
        int left = i % 100, right = i / 100 % 100, carry = i / 10000 % 2, subtracts = i / 20000;
        int result = left + (subtracts ? 99 - right : right) + carry;

        bench.cpu.pc = PROGRAM + 2 * subtracts;
        bench.cpu.a = to_decimal (left);
        bench.cpu.p = CPU6502_DECIMAL | carry;
        bench.memory[bench.cpu.pc + 1] = to_decimal (right);
        step (1);
        g_assert_cmphex (bench.cpu.a, ==, to_decimal (result % 100));
        g_assert_cmpint (bench.cpu.p & CPU6502_CARRY, ==, result / 100);
    }
}

/* SLO, RLA, SRE, RRA, DCP and ISC each do the work of the opcodes one and two before them. */
static void
test_combined_opcodes (void)
{
    static const guint8 opcodes[] = { 0x07, 0x27, 0x47, 0x67, 0xc7, 0xe7 };
    g_autoptr (GRand) random = g_rand_new_with_seed (6502);

    for (int i = 0; i < 1200; i++) {
        guint8 opcode = opcodes[i % G_N_ELEMENTS (opcodes)];
        guint32 noise = g_rand_int (random);
        guint32 results[2];

        LOAD (opcode, 0x10, opcode - 1, 0x10, opcode - 2, 0x10);
        for (int way = 0; way < 2; way++) {
            bench.cpu.a = noise;
            bench.cpu.p = noise >> 8;
            bench.memory[0x10] = noise >> 16;
            step (way + 1);
            results[way] = bench.cpu.a | bench.cpu.p << 8 | bench.memory[0x10] << 16;
        }
        g_assert_cmphex (results[0], ==, results[1]);
    }
}

static void
request (guint8 interrupt, int cycle)
{
    bench.request = interrupt;
    bench.request_cycle = cycle;
}

/* Runs until a handler is entered, and gives the offset in the program that it would return to. */
static int
interrupted_at (guint16 handler)
{
    for (int i = 0; i < 10 && bench.cpu.pc != handler; i++)
        step (1);
    g_assert_cmphex (bench.cpu.pc, ==, handler);
    return bench.memory[0x100 + bench.cpu.s + 2];
}

static void
test_polling (void)
{
    /* A request in an instruction's last cycle waits for the next instruction. */
    for (int cycle = 1; cycle <= 4; cycle++) {
        LOAD (0xad, 0, 0); /* LDA absolute */
        request (CPU6502_IRQ, cycle);
        g_assert_cmpint (interrupted_at (IRQ_HANDLER), ==, cycle < 4 ? 3 : 4);
    }

    /* For a taken branch, so does one in the last but one. */
    for (int cycle = 1; cycle <= 3; cycle++) {
        LOAD (0xd0, 0); /* BNE to the next instruction */
        request (CPU6502_NMI, cycle);
        g_assert_cmpint (interrupted_at (NMI_HANDLER), ==, cycle < 2 ? 2 : 3);
    }

    /* CLI and SEI act an instruction late. */
    LOAD (0x58, 0x78);
    bench.cpu.p |= CPU6502_IRQ_MASK;
    request (CPU6502_IRQ, 1);
    g_assert_cmpint (interrupted_at (IRQ_HANDLER), ==, 2);
}

static void
test_nmi_during_brk (void)
{
    static const guint16 after_three_steps[] = {
        NMI_HANDLER + 2, NMI_HANDLER + 2, NMI_HANDLER + 2, NMI_HANDLER + 2, /* taken over */
        IRQ_HANDLER + 2,                                                    /* lost */
        NMI_HANDLER,     NMI_HANDLER, /* after one instruction of the other handler */
    };

    for (gsize i = 0; i < G_N_ELEMENTS (after_three_steps); i++) {
        LOAD (0x00);
        request (CPU6502_NMI, i + 1);
        step (3);
        g_assert_cmphex (bench.cpu.pc, ==, after_three_steps[i]);
    }
}

static void
test_jam (void)
{
    LOAD (0x02);
    request (CPU6502_NMI, 3);
    step (10);
    g_assert_cmphex (bench.cpu.pc, ==, PROGRAM + 1);
    g_assert_cmpint (bench.n_cycles, ==, 11);
}

/* Klaus Dormann's program ends in a jump to itself, whose address tells how far it got. */
static void
test_functional (void)
{
    enum {
        START = 0x0400,
        SUCCESS = 0x3469
    };
    g_autoptr (GBytes) image = reference_rom ("6502/6502_functional_test.bin");

    if (!image)
        return;
    LOAD (NOP);
    g_assert_cmpuint (g_bytes_get_size (image), ==, sizeof bench.memory);
    memcpy (bench.memory, g_bytes_get_data (image, NULL), sizeof bench.memory);
    bench.cpu.pc = START;
    for (int last = -1; bench.cpu.pc != last; step (1))
        last = bench.cpu.pc;
    g_assert_cmphex (bench.cpu.pc, ==, SUCCESS);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/cpu6502/recorded-steps", test_recorded_steps);
    g_test_add_func ("/cpu6502/cycle-counts", test_cycle_counts);
    g_test_add_func ("/cpu6502/decimal", test_decimal);
    g_test_add_func ("/cpu6502/combined-opcodes", test_combined_opcodes);
    g_test_add_func ("/cpu6502/polling", test_polling);
    g_test_add_func ("/cpu6502/nmi-during-brk", test_nmi_during_brk);
    g_test_add_func ("/cpu6502/jam", test_jam);
    g_test_add_func ("/cpu6502/functional", test_functional);
    return g_test_run ();
}
