/* The 6502's instructions, cycle by cycle. cpu6502.c and burst.c each compile them with a bus of
 * their own: they define the type Bus first, and the three kinds of cycle afterwards. */
#pragma once

#include "machines/a5200/cpu6502.h"
#include "machines/a5200/opcodes6502.h"

/* Given a case each, the opcodes compile to straight-line code with no decoding left in it. */
// clang-format off
#define FOR_4(DO, n) DO (n) DO ((n) + 1) DO ((n) + 2) DO ((n) + 3)
#define FOR_16(DO, n) FOR_4 (DO, n) FOR_4 (DO, (n) + 4) FOR_4 (DO, (n) + 8) FOR_4 (DO, (n) + 12)
#define FOR_64(DO, n) FOR_16 (DO, n) FOR_16 (DO, (n) + 16) FOR_16 (DO, (n) + 32) FOR_16 (DO, (n) + 48)
#define FOR_EACH_OPCODE(DO) FOR_64 (DO, 0x00) FOR_64 (DO, 0x40) FOR_64 (DO, 0x80) FOR_64 (DO, 0xc0)
// clang-format on

enum {
    STACK = 0x100,
    NMI_VECTOR = 0xfffa,
    RESET_VECTOR = 0xfffc,
    IRQ_VECTOR = 0xfffe,
};

typedef struct {
    guint16 address;
    guint8 base_page; /* the high byte before indexing */
} Operand;

/* Bus cycles */

/* Each of these is one cycle. load_plain() is for code, the stack, and reads that only pass time.
 */
static inline guint8 load (Cpu6502 *cpu, Bus *bus, guint16 address);
static inline guint8 load_plain (Cpu6502 *cpu, Bus *bus, guint16 address);
static inline void store (Cpu6502 *cpu, Bus *bus, guint16 address, guint8 value);

static inline guint8
fetch (Cpu6502 *cpu, Bus *bus)
{
    return load_plain (cpu, bus, cpu->pc++);
}

static inline guint16
fetch_word (Cpu6502 *cpu, Bus *bus)
{
    guint8 low = fetch (cpu, bus);

    return low | fetch (cpu, bus) << 8;
}

/* A pointer's second byte comes from the same page as its first. */
static inline guint16
load_pointer (Cpu6502 *cpu, Bus *bus, guint16 address)
{
    guint8 low = load (cpu, bus, address);

    return low | load (cpu, bus, (address & 0xff00) | ((address + 1) & 0xff)) << 8;
}

static inline void
push (Cpu6502 *cpu, Bus *bus, guint8 value)
{
    store (cpu, bus, STACK | cpu->s--, value);
}

static inline void
push_pc (Cpu6502 *cpu, Bus *bus)
{
    push (cpu, bus, cpu->pc >> 8);
    push (cpu, bus, cpu->pc);
}

static inline void
peek_stack (Cpu6502 *cpu, Bus *bus)
{
    load_plain (cpu, bus, STACK | cpu->s);
}

static inline guint8
pull (Cpu6502 *cpu, Bus *bus)
{
    return load_plain (cpu, bus, STACK | ++cpu->s);
}

static inline void
pull_pc (Cpu6502 *cpu, Bus *bus)
{
    guint8 low = pull (cpu, bus);

    cpu->pc = low | pull (cpu, bus) << 8;
}

static inline void
pull_flags (Cpu6502 *cpu, Bus *bus)
{
    peek_stack (cpu, bus);
    cpu->p = (pull (cpu, bus) & ~CPU6502_BREAK) | CPU6502_ALWAYS;
}

/* Addressing */

static inline Operand
index_zero_page (Cpu6502 *cpu, Bus *bus, guint8 index)
{
    guint8 base = fetch (cpu, bus);

    load_plain (cpu, bus, base);
    return (Operand){ (guint8) (base + index) };
}

/* The carry into the high byte takes a cycle, which only a read that needs no carry can skip. */
static inline Operand
index_word (Cpu6502 *cpu, Bus *bus, Operation operation, guint16 base, guint8 index)
{
    guint16 address = base + index;
    guint16 before_carry = (base & 0xff00) | (address & 0xff);

    if (address != before_carry || operation >= FIRST_MODIFYING)
        load_plain (cpu, bus, before_carry);
    return (Operand){ address, base >> 8 };
}

G_ALWAYS_INLINE static inline Operand
locate (Cpu6502 *cpu, Bus *bus, Operation operation, Addressing addressing)
{
    switch (addressing) {
    case IMP:
        return (Operand){ cpu->pc };
    case IMM:
        return (Operand){ cpu->pc++ };
    case ZP:
        return (Operand){ fetch (cpu, bus) };
    case ZPX:
        return index_zero_page (cpu, bus, cpu->x);
    case ZPY:
        return index_zero_page (cpu, bus, cpu->y);
    case ABS:
        return (Operand){ fetch_word (cpu, bus) };
    case ABX:
        return index_word (cpu, bus, operation, fetch_word (cpu, bus), cpu->x);
    case ABY:
        return index_word (cpu, bus, operation, fetch_word (cpu, bus), cpu->y);
    case IND:
        return (Operand){ load_pointer (cpu, bus, fetch_word (cpu, bus)) };
    case IZX:
        return (Operand){ load_pointer (cpu, bus, index_zero_page (cpu, bus, cpu->x).address) };
    default:
        return index_word (cpu, bus, operation, load_pointer (cpu, bus, fetch (cpu, bus)), cpu->y);
    }
}

/* Arithmetic */

static inline void
set_flag (Cpu6502 *cpu, guint8 flag, gboolean on)
{
    cpu->p = (cpu->p & ~flag) | (on != 0) * flag;
}

#define NEGATIVE(value) CPU6502_NEGATIVE,

/* Sets N and Z from @value, and returns it. */
static inline guint8
test (Cpu6502 *cpu, guint8 value)
{
    static const guint8 flags[0x100] = { CPU6502_ZERO, [0x80] = FOR_64 (NEGATIVE, 0)
                                                           FOR_64 (NEGATIVE, 0) };

    cpu->p = (cpu->p & ~(CPU6502_NEGATIVE | CPU6502_ZERO)) | flags[value];
    return value;
}

static inline guint8
compare (Cpu6502 *cpu, guint8 left, guint8 right)
{
    set_flag (cpu, CPU6502_CARRY, left >= right);
    return test (cpu, left - right);
}

static inline guint8
shift_left (Cpu6502 *cpu, guint8 value, int bit_in)
{
    set_flag (cpu, CPU6502_CARRY, value & 0x80);
    return test (cpu, value << 1 | bit_in);
}

static inline guint8
shift_right (Cpu6502 *cpu, guint8 value, int bit_in)
{
    set_flag (cpu, CPU6502_CARRY, value & 1);
    return test (cpu, value >> 1 | bit_in << 7);
}

/* Sets N, V, Z and C for @sum, made from A and @value. */
static inline void
test_sum (Cpu6502 *cpu, guint8 value, int sum)
{
    set_flag (cpu, CPU6502_OVERFLOW, (cpu->a ^ sum) & (value ^ sum) & 0x80);
    set_flag (cpu, CPU6502_CARRY, sum > 0xff);
    test (cpu, sum);
}

/* In decimal mode Z comes from the binary sum, and N and V from the half-corrected one. */
static inline void
add (Cpu6502 *cpu, guint8 value)
{
    int carry = cpu->p & CPU6502_CARRY;
    int sum = cpu->a + value + carry;

    if (cpu->p & CPU6502_DECIMAL) {
        gboolean zero = (sum & 0xff) == 0;
        int units = (cpu->a & 0x0f) + (value & 0x0f) + carry;

        if (units > 9)
            units = 0x10 | ((units + 6) & 0x0f);
        sum = (cpu->a & 0xf0) + (value & 0xf0) + units;
        test_sum (cpu, value, sum);
        if (sum >= 0xa0)
            sum += 0x60;
        set_flag (cpu, CPU6502_CARRY, sum > 0xff);
        set_flag (cpu, CPU6502_ZERO, zero);
    } else {
        test_sum (cpu, value, sum);
    }
    cpu->a = sum;
}

/* The flags are the binary ones in either mode. */
static inline void
subtract (Cpu6502 *cpu, guint8 value)
{
    int borrow = !(cpu->p & CPU6502_CARRY);
    int difference = cpu->a - value - borrow;

    test_sum (cpu, ~value, difference + 0x100);
    if (cpu->p & CPU6502_DECIMAL) {
        int units = (cpu->a & 0x0f) - (value & 0x0f) - borrow;

        if (units < 0)
            units = ((units - 6) & 0x0f) - 0x10;
        difference = (cpu->a & 0xf0) - (value & 0xf0) + units;
        if (difference < 0)
            difference -= 0x60;
    }
    cpu->a = difference;
}

/* ARR goes through the adder, which leaves its mark on C and V and corrects decimal digits. */
static inline void
and_rotate (Cpu6502 *cpu, guint8 value)
{
    guint8 both = cpu->a & value;

    cpu->a = shift_right (cpu, both, cpu->p & CPU6502_CARRY);
    set_flag (cpu, CPU6502_OVERFLOW, (both ^ cpu->a) & 0x40);
    set_flag (cpu, CPU6502_CARRY, both & 0x80);
    if (cpu->p & CPU6502_DECIMAL) {
        if ((both & 0x0f) >= 5)
            cpu->a = (cpu->a & 0xf0) | ((cpu->a + 6) & 0x0f);
        if (both >= 0x50)
            cpu->a += 0x60;
        set_flag (cpu, CPU6502_CARRY, both >= 0x50);
    }
}

/* Flow */

static inline void
branch (Cpu6502 *cpu, Bus *bus, gboolean taken, guint8 offset)
{
    guint16 target = cpu->pc + (gint8) offset;
    guint8 due = cpu->due;

    if (!taken)
        return;
    load_plain (cpu, bus, cpu->pc);
    if ((target ^ cpu->pc) & 0xff00)
        load_plain (cpu, bus, (cpu->pc & 0xff00) | (target & 0xff));
    else
        cpu->due = due; /* the third cycle of a branch does not poll */
    cpu->pc = target;
}

/* An NMI that arrives early in the sequence takes it over. ANTIC's pulse is so short that one
 * arriving while the flags are pushed is lost. */
static inline void
enter_interrupt (Cpu6502 *cpu, Bus *bus, guint8 break_flag)
{
    push_pc (cpu, bus);
    guint16 vector = cpu->requests & CPU6502_NMI ? NMI_VECTOR : IRQ_VECTOR;

    push (cpu, bus, cpu->p | break_flag);
    cpu->requests &= ~CPU6502_NMI;
    cpu->p |= CPU6502_IRQ_MASK;
    cpu->pc = load_pointer (cpu, bus, vector);
    cpu->due = 0; /* a handler's first instruction always runs */
}

/* Operations */

G_ALWAYS_INLINE static inline void
run_reading (Cpu6502 *cpu, Bus *bus, Operation operation, guint8 value)
{
    switch (operation) {
    case ADC:
        add (cpu, value);
        break;
    case ALR:
        cpu->a = shift_right (cpu, cpu->a & value, 0);
        break;
    case ANC:
        cpu->a = test (cpu, cpu->a & value);
        set_flag (cpu, CPU6502_CARRY, cpu->a & 0x80);
        break;
    case AND:
        cpu->a = test (cpu, cpu->a & value);
        break;
    case ANE:
        cpu->a = test (cpu, cpu->a & cpu->x & value);
        break;
    case ARR:
        and_rotate (cpu, value);
        break;
    case BIT:
        test (cpu, cpu->a & value);
        set_flag (cpu, CPU6502_NEGATIVE, value & 0x80);
        set_flag (cpu, CPU6502_OVERFLOW, value & 0x40);
        break;
    case CMP:
        compare (cpu, cpu->a, value);
        break;
    case CPX:
        compare (cpu, cpu->x, value);
        break;
    case CPY:
        compare (cpu, cpu->y, value);
        break;
    case EOR:
        cpu->a = test (cpu, cpu->a ^ value);
        break;
    case LAS:
        cpu->a = cpu->x = cpu->s = test (cpu, cpu->s & value);
        break;
    case LAX:
        cpu->a = cpu->x = test (cpu, value);
        break;
    case LDA:
        cpu->a = test (cpu, value);
        break;
    case LDX:
        cpu->x = test (cpu, value);
        break;
    case LDY:
        cpu->y = test (cpu, value);
        break;
    case ORA:
        cpu->a = test (cpu, cpu->a | value);
        break;
    case SBC:
        subtract (cpu, value);
        break;
    case SBX:
        cpu->x = compare (cpu, cpu->a & cpu->x, value);
        break;
    case BCC:
        branch (cpu, bus, !(cpu->p & CPU6502_CARRY), value);
        break;
    case BCS:
        branch (cpu, bus, cpu->p & CPU6502_CARRY, value);
        break;
    case BNE:
        branch (cpu, bus, !(cpu->p & CPU6502_ZERO), value);
        break;
    case BEQ:
        branch (cpu, bus, cpu->p & CPU6502_ZERO, value);
        break;
    case BPL:
        branch (cpu, bus, !(cpu->p & CPU6502_NEGATIVE), value);
        break;
    case BMI:
        branch (cpu, bus, cpu->p & CPU6502_NEGATIVE, value);
        break;
    case BVC:
        branch (cpu, bus, !(cpu->p & CPU6502_OVERFLOW), value);
        break;
    case BVS:
        branch (cpu, bus, cpu->p & CPU6502_OVERFLOW, value);
        break;
    case BRK:
        enter_interrupt (cpu, bus, CPU6502_BREAK);
        break;
    case JSR:
        peek_stack (cpu, bus);
        push_pc (cpu, bus);
        cpu->pc = value | load_plain (cpu, bus, cpu->pc) << 8;
        break;
    case RTI:
        pull_flags (cpu, bus);
        pull_pc (cpu, bus);
        break;
    case RTS:
        peek_stack (cpu, bus);
        pull_pc (cpu, bus);
        fetch (cpu, bus);
        break;
    case PHA:
        push (cpu, bus, cpu->a);
        break;
    case PHP:
        push (cpu, bus, cpu->p | CPU6502_BREAK);
        break;
    case PLA:
        peek_stack (cpu, bus);
        cpu->a = test (cpu, pull (cpu, bus));
        break;
    case PLP:
        pull_flags (cpu, bus);
        break;
    case JAM:
        cpu->jammed = TRUE;
        break;
    case CLC:
        cpu->p &= ~CPU6502_CARRY;
        break;
    case CLD:
        cpu->p &= ~CPU6502_DECIMAL;
        break;
    case CLI:
        cpu->p &= ~CPU6502_IRQ_MASK;
        break;
    case CLV:
        cpu->p &= ~CPU6502_OVERFLOW;
        break;
    case SEC:
        cpu->p |= CPU6502_CARRY;
        break;
    case SED:
        cpu->p |= CPU6502_DECIMAL;
        break;
    case SEI:
        cpu->p |= CPU6502_IRQ_MASK;
        break;
    case DEX:
        cpu->x = test (cpu, cpu->x - 1);
        break;
    case DEY:
        cpu->y = test (cpu, cpu->y - 1);
        break;
    case INX:
        cpu->x = test (cpu, cpu->x + 1);
        break;
    case INY:
        cpu->y = test (cpu, cpu->y + 1);
        break;
    case TAX:
        cpu->x = test (cpu, cpu->a);
        break;
    case TAY:
        cpu->y = test (cpu, cpu->a);
        break;
    case TSX:
        cpu->x = test (cpu, cpu->s);
        break;
    case TXA:
        cpu->a = test (cpu, cpu->x);
        break;
    case TYA:
        cpu->a = test (cpu, cpu->y);
        break;
    case TXS:
        cpu->s = cpu->x;
        break;
    default:
        break;
    }
}

/* Returns what is written back. The undocumented ones go on to use it as a second operation. */
G_ALWAYS_INLINE static inline guint8
run_modifying (Cpu6502 *cpu, Operation operation, guint8 value)
{
    int carry = cpu->p & CPU6502_CARRY;

    switch (operation) {
    case ASL:
        return shift_left (cpu, value, 0);
    case ROL:
        return shift_left (cpu, value, carry);
    case LSR:
        return shift_right (cpu, value, 0);
    case ROR:
        return shift_right (cpu, value, carry);
    case DEC:
        return test (cpu, value - 1);
    case INC:
        return test (cpu, value + 1);
    case DCP:
        compare (cpu, cpu->a, --value);
        break;
    case ISC:
        subtract (cpu, ++value);
        break;
    case RLA:
        value = shift_left (cpu, value, carry);
        cpu->a = test (cpu, cpu->a & value);
        break;
    case RRA:
        value = shift_right (cpu, value, carry);
        add (cpu, value);
        break;
    case SLO:
        value = shift_left (cpu, value, 0);
        cpu->a = test (cpu, cpu->a | value);
        break;
    case SRE:
        value = shift_right (cpu, value, 0);
        cpu->a = test (cpu, cpu->a ^ value);
        break;
    default:
        g_assert_not_reached ();
    }
    return value;
}

/* The value collides with the page number inside the chip, and on a carry becomes the page. */
static inline void
store_masked (Cpu6502 *cpu, Bus *bus, Operand operand, guint8 value)
{
    value &= operand.base_page + 1;
    if (operand.address >> 8 != operand.base_page)
        operand.address = value << 8 | (operand.address & 0xff);
    store (cpu, bus, operand.address, value);
}

G_ALWAYS_INLINE static inline void
run_address_only (Cpu6502 *cpu, Bus *bus, Operation operation, Operand operand)
{
    switch (operation) {
    case JMP:
        cpu->pc = operand.address;
        break;
    case SAX:
        store (cpu, bus, operand.address, cpu->a & cpu->x);
        break;
    case STA:
        store (cpu, bus, operand.address, cpu->a);
        break;
    case STX:
        store (cpu, bus, operand.address, cpu->x);
        break;
    case STY:
        store (cpu, bus, operand.address, cpu->y);
        break;
    case SHA:
        store_masked (cpu, bus, operand, cpu->a & cpu->x);
        break;
    case SHX:
        store_masked (cpu, bus, operand, cpu->x);
        break;
    case SHY:
        store_masked (cpu, bus, operand, cpu->y);
        break;
    case TAS:
        cpu->s = cpu->a & cpu->x;
        store_masked (cpu, bus, operand, cpu->s);
        break;
    default:
        g_assert_not_reached ();
    }
}

G_ALWAYS_INLINE static inline void
execute (Cpu6502 *cpu, Bus *bus, guint8 opcode)
{
    Operation operation = opcodes[opcode].operation;
    Addressing addressing = opcodes[opcode].addressing;
    Operand operand = locate (cpu, bus, operation, addressing);

    if (operation >= FIRST_ADDRESS_ONLY) {
        run_address_only (cpu, bus, operation, operand);
        return;
    }

    guint8 value = addressing <= IMM ? load_plain (cpu, bus, operand.address)
                                     : load (cpu, bus, operand.address);

    if (operation < FIRST_MODIFYING) {
        run_reading (cpu, bus, operation, value);
    } else if (addressing == IMP) {
        cpu->a = run_modifying (cpu, operation, cpu->a);
    } else {
        store (cpu, bus, operand.address, value);
        store (cpu, bus, operand.address, run_modifying (cpu, operation, value));
    }
}
