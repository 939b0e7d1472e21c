/* Machine cycles are as in Zilog's Z80 CPU User Manual. An opcode's bits are xxyyyzzz: y and z each
 * name a register or an operation, and the top two bits of y name a pair. */
#include "machines/zx81/z80.h"

enum {
    CARRY = 0x01,
    SUBTRACT = 0x02,
    PARITY = 0x04, /* or overflow */
    HALF_CARRY = 0x10,
    COPIED = 0x28, /* undocumented: mostly the same bits of the result */
    ZERO = 0x40,
    SIGN = 0x80,
};

enum {
    ADD,
    ADC,
    SUB,
    SBC,
    AND,
    XOR,
    OR,
    CP
};
enum {
    RLC,
    RRC,
    RL,
    RR,
    SLA,
    SRA,
    SLL,
    SRL
};
enum {
    SHIFT,
    BIT,
    RES,
    SET
};

#define AT_HL 6     /* in place of a register */
#define LAST_PAIR 3 /* SP, or AF for PUSH and POP */

#define PREFIX_IX 0xDD
#define PREFIX_IY 0xFD
#define NMI_ADDRESS 0x0066
#define INT_ADDRESS 0x0038

#define A (cpu->registers[Z80_A])
#define B (cpu->registers[Z80_B])
#define F (cpu->registers[Z80_F])

/* Labels for the opcodes that differ from @first only in their pair, or only in y. */
/* clang-format off */
#define CASE_EACH_PAIR(first) \
    case (first): case (first) + 0x10: case (first) + 0x20: case (first) + 0x30
#define CASE_EACH_Y(first) CASE_EACH_PAIR (first): CASE_EACH_PAIR ((first) + 8)
/* clang-format on */

static inline guint8
fetch (Z80 *cpu, const Z80Bus *bus)
{
    guint8 opcode = bus->fetch (bus->context, cpu->pc++);

    z80_count_fetch (cpu);
    return opcode;
}

static inline guint8
read_byte (Z80 *cpu, const Z80Bus *bus, guint16 address)
{
    guint8 value = bus->read (bus->context, address);

    cpu->clock += 3;
    return value;
}

static inline void
write_byte (Z80 *cpu, const Z80Bus *bus, guint16 address, guint8 value)
{
    bus->write (bus->context, address, value);
    cpu->clock += 3;
}

static guint8
read_port (Z80 *cpu, const Z80Bus *bus, guint16 port)
{
    cpu->clock += 1;

    guint8 value = bus->in (bus->context, port);

    cpu->clock += 3;
    return value;
}

static void
write_port (Z80 *cpu, const Z80Bus *bus, guint16 port, guint8 value)
{
    cpu->clock += 1;
    bus->out (bus->context, port, value);
    cpu->clock += 3;
}

static inline guint16
read_word (Z80 *cpu, const Z80Bus *bus, guint16 address)
{
    guint8 low = read_byte (cpu, bus, address);

    return low | read_byte (cpu, bus, address + 1) << 8;
}

static inline guint8
next_byte (Z80 *cpu, const Z80Bus *bus)
{
    return read_byte (cpu, bus, cpu->pc++);
}

static inline guint16
next_word (Z80 *cpu, const Z80Bus *bus)
{
    cpu->pc += 2;
    return read_word (cpu, bus, cpu->pc - 2);
}

/* These two are for the operand (nn). */
static guint16
load_word (Z80 *cpu, const Z80Bus *bus)
{
    cpu->memptr = next_word (cpu, bus);
    return read_word (cpu, bus, cpu->memptr++);
}

static void
store_word (Z80 *cpu, const Z80Bus *bus, guint16 value)
{
    cpu->memptr = next_word (cpu, bus);
    write_byte (cpu, bus, cpu->memptr++, value);
    write_byte (cpu, bus, cpu->memptr, value >> 8);
}

/* Includes the clock in which SP is first decremented. */
static inline void
push (Z80 *cpu, const Z80Bus *bus, guint16 value)
{
    cpu->clock += 1;
    write_byte (cpu, bus, --cpu->sp, value >> 8);
    write_byte (cpu, bus, --cpu->sp, value);
}

static inline guint16
pop (Z80 *cpu, const Z80Bus *bus)
{
    cpu->sp += 2;
    return read_word (cpu, bus, cpu->sp - 2);
}

static inline void
jump (Z80 *cpu, guint16 address)
{
    cpu->pc = cpu->memptr = address;
}

static inline void
call (Z80 *cpu, const Z80Bus *bus, guint16 address)
{
    push (cpu, bus, cpu->pc);
    jump (cpu, address);
}

static inline void
branch_if (Z80 *cpu, const Z80Bus *bus, gboolean is_taken)
{
    gint8 offset = next_byte (cpu, bus);

    if (is_taken) {
        cpu->clock += 5;
        jump (cpu, cpu->pc + offset);
    }
}

/* NZ, Z, NC, C, PO, PE, P or M. */
static inline gboolean
holds (const Z80 *cpu, guint condition)
{
    static const guint8 flags[] = { ZERO, CARRY, PARITY, SIGN };

    return ((F & flags[condition / 2]) != 0) == condition % 2;
}

/* From here on, @hl is HL, or the index register that a prefix has put in its place. */
static inline guint8 *
register_at (Z80 *cpu, guint number, Z80Pair hl)
{
    return &cpu->registers[(number & ~1U) == Z80_H ? hl + number % 2 : number];
}

static inline Z80Pair
pair_at (guint number, Z80Pair hl)
{
    return number * 2 == Z80_HL ? hl : number * 2;
}

static inline guint16
pair_or_sp (const Z80 *cpu, guint number, Z80Pair hl)
{
    return number == LAST_PAIR ? cpu->sp : z80_pair (cpu, pair_at (number, hl));
}

static inline void
set_pair_or_sp (Z80 *cpu, guint number, Z80Pair hl, guint16 value)
{
    if (number == LAST_PAIR)
        cpu->sp = value;
    else
        z80_set_pair (cpu, pair_at (number, hl), value);
}

static void
exchange (Z80 *cpu, Z80Pair one, Z80Pair other)
{
    guint16 value = z80_pair (cpu, one);

    z80_set_pair (cpu, one, z80_pair (cpu, other));
    z80_set_pair (cpu, other, value);
}

/* The address of (HL) or (IX+d). Adding d takes @n_clocks, or five if no read overlaps it. */
static inline guint16
operand_address (Z80 *cpu, const Z80Bus *bus, Z80Pair hl, int n_clocks)
{
    if (hl == Z80_HL)
        return z80_pair (cpu, Z80_HL);
    cpu->memptr = z80_pair (cpu, hl) + (gint8) next_byte (cpu, bus);
    cpu->clock += n_clocks;
    return cpu->memptr;
}

static inline guint8
sign_and_zero (guint8 value)
{
    return (value & (SIGN | COPIED)) | (value ? 0 : ZERO);
}

static inline guint8
parity (guint8 value)
{
    return __builtin_parity (value) ? 0 : PARITY;
}

static inline guint8
logic_flags (guint8 value)
{
    return sign_and_zero (value) | parity (value);
}

/* @result is the sum or difference of the other two, with the carry above its low byte. */
static inline guint8
arithmetic_flags (guint8 first, guint8 second, guint result)
{
    guint carries = first ^ second ^ result;

    return sign_and_zero (result) | (carries & HALF_CARRY) | (carries >> 8 & CARRY) |
           ((carries >> 5 ^ carries >> 6) & PARITY);
}

static inline void
calculate (Z80 *cpu, guint operation, guint8 value)
{
    guint result;

    switch (operation) {
    case ADD:
    case ADC:
        result = A + value + (operation == ADC ? F & CARRY : 0);
        F = arithmetic_flags (A, value, result);
        A = result;
        break;
    case SUB:
    case SBC:
        result = A - value - (operation == SBC ? F & CARRY : 0);
        F = arithmetic_flags (A, value, result) | SUBTRACT;
        A = result;
        break;
    case AND:
        A &= value;
        F = logic_flags (A) | HALF_CARRY;
        break;
    case XOR:
    case OR:
        A = operation == OR ? A | value : A ^ value;
        F = logic_flags (A);
        break;
    default:
        F = (arithmetic_flags (A, value, A - value) & ~COPIED) | (value & COPIED) | SUBTRACT;
    }
}

/* Returns the result, and sets every flag as ADC and SBC do. */
static inline guint16
calculate_wide (Z80 *cpu, guint16 first, guint16 second, guint carry, gboolean subtracts)
{
    guint result = subtracts ? first - second - carry : first + second + carry;

    F = (arithmetic_flags (first >> 8, second >> 8, result >> 8) & ~ZERO) |
        ((guint16) result ? 0 : ZERO) | (subtracts ? SUBTRACT : 0);
    cpu->memptr = first + 1;
    cpu->clock += 7;
    return result;
}

static inline guint8
count (Z80 *cpu, guint8 value, gboolean is_down)
{
    guint result = is_down ? value - 1 : value + 1;

    F = (F & CARRY) | (arithmetic_flags (value, 1, result) & ~CARRY) | (is_down ? SUBTRACT : 0);
    return result;
}

static inline guint8
shift (Z80 *cpu, guint operation, guint8 value)
{
    gboolean is_right = operation % 2;
    guint8 leaving = is_right ? value & 1 : value >> 7;
    guint8 entering = operation <= RRC   ? leaving
                      : operation <= RR  ? F & CARRY
                      : operation == SRA ? value >> 7
                                         : operation == SLL;
    guint8 result = is_right ? value >> 1 | entering << 7 : value << 1 | entering;

    F = logic_flags (result) | leaving;
    return result;
}

static void
adjust_decimal (Z80 *cpu)
{
    guint8 carry = F & CARRY || A > 0x99;
    guint8 correction = (F & HALF_CARRY || (A & 0x0F) > 9 ? 0x06 : 0) | (carry ? 0x60 : 0);
    guint8 result = F & SUBTRACT ? A - correction : A + correction;

    F = logic_flags (result) | ((A ^ result) & HALF_CARRY) | (F & SUBTRACT) | carry;
    A = result;
}

/* After CB. With an index, the offset comes before the opcode, the operand is always in memory, and
 * the result also goes to the register that the opcode names. */
static void
run_bit_instruction (Z80 *cpu, const Z80Bus *bus, Z80Pair hl)
{
    gboolean is_indexed = hl != Z80_HL;
    guint16 address = operand_address (cpu, bus, hl, 0);
    guint8 opcode = is_indexed ? next_byte (cpu, bus) : fetch (cpu, bus);
    guint y = opcode >> 3 & 7, z = opcode & 7;
    gboolean is_in_memory = is_indexed || z == AT_HL;
    guint8 value = cpu->registers[z];

    if (is_in_memory) {
        cpu->clock += is_indexed ? 2 : 0;
        value = read_byte (cpu, bus, address);
        cpu->clock += 1;
    }
    switch (opcode >> 6) {
    case SHIFT:
        value = shift (cpu, y, value);
        break;
    case BIT:
        F = (F & CARRY) | HALF_CARRY | (logic_flags (value & 1 << y) & ~COPIED) |
            ((is_in_memory ? cpu->memptr >> 8 : value) & COPIED);
        return;
    case RES:
        value &= ~(1 << y);
        break;
    default:
        value |= 1 << y;
    }
    if (is_in_memory)
        write_byte (cpu, bus, address, value);
    if (z != AT_HL)
        cpu->registers[z] = value;
}

/* Counts BC down for LDI and CPI, and returns their flags for that and for the byte @sum. */
static guint8
count_block (Z80 *cpu, guint8 sum)
{
    guint16 left = z80_pair (cpu, Z80_BC) - 1;

    z80_set_pair (cpu, Z80_BC, left);
    return (left ? PARITY : 0) | ((sum & 0x08) | (sum & 0x02) << 4);
}

/* These four do one round of a block instruction, and return whether there is more to do. */
static gboolean
copy_block (Z80 *cpu, const Z80Bus *bus, guint16 address, int step)
{
    guint8 value = read_byte (cpu, bus, address);
    guint16 destination = z80_pair (cpu, Z80_DE);

    write_byte (cpu, bus, destination, value);
    cpu->clock += 2;
    z80_set_pair (cpu, Z80_DE, destination + step);
    F = (F & (SIGN | ZERO | CARRY)) | count_block (cpu, A + value);
    return F & PARITY;
}

static gboolean
search_block (Z80 *cpu, const Z80Bus *bus, guint16 address, int step)
{
    guint8 value = read_byte (cpu, bus, address);
    guint8 flags = arithmetic_flags (A, value, A - value) & (SIGN | ZERO | HALF_CARRY);

    cpu->clock += 5;
    cpu->memptr += step;
    F = (F & CARRY) | SUBTRACT | flags |
        count_block (cpu, A - value - (flags & HALF_CARRY ? 1 : 0));
    return (F & (PARITY | ZERO)) == PARITY;
}

static void
set_transfer_flags (Z80 *cpu, guint8 value, guint8 addend)
{
    guint sum = value + addend;

    F = sign_and_zero (B) | (value & SIGN ? SUBTRACT : 0) | (sum > 0xFF ? HALF_CARRY | CARRY : 0) |
        parity ((sum & 7) ^ B);
}

static gboolean
input_block (Z80 *cpu, const Z80Bus *bus, guint16 address, int step)
{
    cpu->clock += 1;

    guint8 value = read_port (cpu, bus, z80_pair (cpu, Z80_BC));

    write_byte (cpu, bus, address, value);
    cpu->memptr = z80_pair (cpu, Z80_BC) + step;
    B--;
    set_transfer_flags (cpu, value, cpu->memptr);
    return B != 0;
}

static gboolean
output_block (Z80 *cpu, const Z80Bus *bus, guint16 address, int step)
{
    cpu->clock += 1;

    guint8 value = read_byte (cpu, bus, address);

    B--;
    write_port (cpu, bus, z80_pair (cpu, Z80_BC), value);
    cpu->memptr = z80_pair (cpu, Z80_BC) + step;
    set_transfer_flags (cpu, value, address + step);
    return B != 0;
}

static void
run_block_instruction (Z80 *cpu, const Z80Bus *bus, guint8 opcode)
{
    static gboolean (*const rounds[]) (Z80 *, const Z80Bus *, guint16, int) = {
        copy_block,
        search_block,
        input_block,
        output_block,
    };
    guint16 address = z80_pair (cpu, Z80_HL);
    int step = opcode & 0x08 ? -1 : 1;
    gboolean repeats = opcode & 0x10, uses_port = opcode & 0x02;

    z80_set_pair (cpu, Z80_HL, address + step);
    if (rounds[opcode & 3](cpu, bus, address, step) && repeats) {
        cpu->clock += 5;
        cpu->pc -= 2;
        if (!uses_port)
            cpu->memptr = cpu->pc + 1;
    }
}

static void
rotate_digits (Z80 *cpu, const Z80Bus *bus, gboolean is_left)
{
    guint16 address = z80_pair (cpu, Z80_HL);
    guint8 value = read_byte (cpu, bus, address);

    cpu->clock += 4;
    write_byte (cpu, bus, address, is_left ? value << 4 | (A & 0x0F) : A << 4 | value >> 4);
    A = (A & 0xF0) | (is_left ? value >> 4 : value & 0x0F);
    F = (F & CARRY) | logic_flags (A);
    cpu->memptr = address + 1;
}

/* After ED. An opcode with no meaning does nothing. */
static void
run_extra_instruction (Z80 *cpu, const Z80Bus *bus)
{
    static const guint8 modes[] = { 0, 0, 1, 2 };
    guint8 opcode = fetch (cpu, bus);
    guint y = opcode >> 3 & 7, pair = y / 2;
    guint8 value;

    /* clang-format off */
    switch (opcode) {
    CASE_EACH_Y (0x40): /* IN r,(C) */
        value = read_port (cpu, bus, z80_pair (cpu, Z80_BC));
        F = (F & CARRY) | logic_flags (value);
        if (y != AT_HL)
            cpu->registers[y] = value;
        cpu->memptr = z80_pair (cpu, Z80_BC) + 1;
        break;
    CASE_EACH_Y (0x41): /* OUT (C),r */
        cpu->memptr = z80_pair (cpu, Z80_BC);
        write_port (cpu, bus, cpu->memptr++, y == AT_HL ? 0 : cpu->registers[y]);
        break;
    CASE_EACH_Y (0x42): /* SBC HL,rr; ADC HL,rr */
        z80_set_pair (cpu, Z80_HL,
                      calculate_wide (cpu, z80_pair (cpu, Z80_HL), pair_or_sp (cpu, pair, Z80_HL),
                                      F & CARRY, y % 2 == 0));
        break;
    CASE_EACH_PAIR (0x43): /* LD (nn),rr */
        store_word (cpu, bus, pair_or_sp (cpu, pair, Z80_HL));
        break;
    CASE_EACH_PAIR (0x4B): /* LD rr,(nn) */
        set_pair_or_sp (cpu, pair, Z80_HL, load_word (cpu, bus));
        break;
    CASE_EACH_Y (0x44): /* NEG */
        value = A;
        A = 0;
        calculate (cpu, SUB, value);
        break;
    CASE_EACH_Y (0x45): /* RETN; RETI */
        cpu->iff1 = cpu->iff2;
        jump (cpu, pop (cpu, bus));
        break;
    CASE_EACH_Y (0x46): /* IM */
        cpu->mode = modes[y % 4];
        break;
    case 0x47: /* LD I,A */
    case 0x4F: /* LD R,A */
        cpu->clock += 1;
        *(y % 2 ? &cpu->r : &cpu->i) = A;
        break;
    case 0x57: /* LD A,I */
    case 0x5F: /* LD A,R */
        cpu->clock += 1;
        A = y % 2 ? cpu->r : cpu->i;
        F = (F & CARRY) | sign_and_zero (A) | (cpu->iff2 ? PARITY : 0);
        cpu->after = Z80_AFTER_LD_A_IR;
        break;
    case 0x67: /* RRD */
    case 0x6F: /* RLD */
        rotate_digits (cpu, bus, y % 2);
        break;
    default:
        if ((opcode & 0xE4) == 0xA0)
            run_block_instruction (cpu, bus, opcode);
    }
    /* clang-format on */
}

/* LD r,r' and the arithmetic on A, which fill the middle half of the opcodes. Beside (IX+d), H and
 * L keep their own meaning. */
static inline void
run_register_instruction (Z80 *cpu, const Z80Bus *bus, guint8 opcode, Z80Pair hl)
{
    guint y = opcode >> 3 & 7, z = opcode & 7;
    guint8 value = z == AT_HL ? read_byte (cpu, bus, operand_address (cpu, bus, hl, 5))
                              : *register_at (cpu, z, hl);

    if (opcode & 0x80)
        calculate (cpu, y, value);
    else if (y == AT_HL)
        write_byte (cpu, bus, operand_address (cpu, bus, hl, 5), cpu->registers[z]);
    else
        *register_at (cpu, y, z == AT_HL ? Z80_HL : hl) = value;
}

static inline void
run_instruction (Z80 *cpu, const Z80Bus *bus, guint8 opcode, Z80Pair hl)
{
    const guint y = opcode >> 3 & 7, pair = y / 2;
    const guint8 kept_flags = F & (SIGN | ZERO | PARITY);
    guint16 word;
    guint8 value;

    /* clang-format off */
    switch (opcode) {
    case 0x00: /* NOP */
        break;
    case 0x08: /* EX AF,AF' */
        word = z80_af (cpu);
        z80_set_af (cpu, z80_pair (cpu, Z80_OTHER_AF));
        z80_set_pair (cpu, Z80_OTHER_AF, word);
        break;
    case 0x10: /* DJNZ */
        cpu->clock += 1;
        branch_if (cpu, bus, --B != 0);
        break;
    case 0x18: /* JR */
        branch_if (cpu, bus, TRUE);
        break;
    case 0x20: case 0x28: case 0x30: case 0x38: /* JR cc */
        branch_if (cpu, bus, holds (cpu, y % 4));
        break;
    CASE_EACH_PAIR (0x01): /* LD rr,nn */
        set_pair_or_sp (cpu, pair, hl, next_word (cpu, bus));
        break;
    CASE_EACH_PAIR (0x09): /* ADD HL,rr */
        word = calculate_wide (cpu, z80_pair (cpu, hl), pair_or_sp (cpu, pair, hl), 0, FALSE);
        z80_set_pair (cpu, hl, word);
        F = kept_flags | (F & (COPIED | HALF_CARRY | CARRY));
        break;
    case 0x02: case 0x12: case 0x32: /* LD (BC),A; LD (DE),A; LD (nn),A */
        word = pair == LAST_PAIR ? next_word (cpu, bus) : z80_pair (cpu, pair * 2);
        write_byte (cpu, bus, word, A);
        cpu->memptr = A << 8 | (guint8) (word + 1);
        break;
    case 0x0A: case 0x1A: case 0x3A: /* LD A,(BC); LD A,(DE); LD A,(nn) */
        cpu->memptr = pair == LAST_PAIR ? next_word (cpu, bus) : z80_pair (cpu, pair * 2);
        A = read_byte (cpu, bus, cpu->memptr++);
        break;
    case 0x22: /* LD (nn),HL */
        store_word (cpu, bus, z80_pair (cpu, hl));
        break;
    case 0x2A: /* LD HL,(nn) */
        z80_set_pair (cpu, hl, load_word (cpu, bus));
        break;
    CASE_EACH_Y (0x03): /* INC rr; DEC rr */
        cpu->clock += 2;
        set_pair_or_sp (cpu, pair, hl, pair_or_sp (cpu, pair, hl) + (y % 2 ? -1 : 1));
        break;
    CASE_EACH_Y (0x04): /* INC r */
    CASE_EACH_Y (0x05): /* DEC r */
        if (y != AT_HL) {
            *register_at (cpu, y, hl) = count (cpu, *register_at (cpu, y, hl), opcode % 2);
            break;
        }
        word = operand_address (cpu, bus, hl, 5);
        value = read_byte (cpu, bus, word);
        cpu->clock += 1;
        write_byte (cpu, bus, word, count (cpu, value, opcode % 2));
        break;
    CASE_EACH_Y (0x06): /* LD r,n */
        if (y != AT_HL) {
            *register_at (cpu, y, hl) = next_byte (cpu, bus);
            break;
        }
        word = operand_address (cpu, bus, hl, 0);
        value = next_byte (cpu, bus);
        cpu->clock += hl == Z80_HL ? 0 : 2;
        write_byte (cpu, bus, word, value);
        break;
    case 0x07: case 0x0F: case 0x17: case 0x1F: /* RLCA; RRCA; RLA; RRA */
        A = shift (cpu, y, A);
        F = kept_flags | (F & (COPIED | CARRY));
        break;
    case 0x27: /* DAA */
        adjust_decimal (cpu);
        break;
    case 0x2F: /* CPL */
        A = ~A;
        F = kept_flags | (A & COPIED) | (F & CARRY) | HALF_CARRY | SUBTRACT;
        break;
    case 0x37: /* SCF */
        F = kept_flags | (A & COPIED) | CARRY;
        break;
    case 0x3F: /* CCF */
        F = kept_flags | (A & COPIED) | (F & CARRY ? HALF_CARRY : CARRY);
        break;
    case 0x76: /* HALT */
        cpu->halted = TRUE;
        cpu->pc--;
        break;
    CASE_EACH_Y (0xC0): /* RET cc */
        cpu->clock += 1;
        if (holds (cpu, y))
            jump (cpu, pop (cpu, bus));
        break;
    case 0xC1: case 0xD1: case 0xE1: /* POP */
        z80_set_pair (cpu, pair_at (pair, hl), pop (cpu, bus));
        break;
    case 0xF1: /* POP AF */
        z80_set_af (cpu, pop (cpu, bus));
        break;
    case 0xC9: /* RET */
        jump (cpu, pop (cpu, bus));
        break;
    case 0xD9: /* EXX */
        exchange (cpu, Z80_BC, Z80_OTHER_BC);
        exchange (cpu, Z80_DE, Z80_OTHER_DE);
        exchange (cpu, Z80_HL, Z80_OTHER_HL);
        break;
    case 0xE9: /* JP (HL) */
        cpu->pc = z80_pair (cpu, hl);
        break;
    case 0xF9: /* LD SP,HL */
        cpu->clock += 2;
        cpu->sp = z80_pair (cpu, hl);
        break;
    CASE_EACH_Y (0xC2): /* JP cc */
        cpu->memptr = next_word (cpu, bus);
        if (holds (cpu, y))
            cpu->pc = cpu->memptr;
        break;
    case 0xC3: /* JP */
        jump (cpu, next_word (cpu, bus));
        break;
    case 0xCB:
        run_bit_instruction (cpu, bus, hl);
        break;
    case 0xD3: /* OUT (n),A */
        value = next_byte (cpu, bus);
        write_port (cpu, bus, A << 8 | value, A);
        cpu->memptr = A << 8 | (guint8) (value + 1);
        break;
    case 0xDB: /* IN A,(n) */
        cpu->memptr = A << 8 | next_byte (cpu, bus);
        A = read_port (cpu, bus, cpu->memptr++);
        break;
    case 0xE3: /* EX (SP),HL */
        cpu->memptr = pop (cpu, bus);
        push (cpu, bus, z80_pair (cpu, hl));
        cpu->clock += 2;
        z80_set_pair (cpu, hl, cpu->memptr);
        break;
    case 0xEB: /* EX DE,HL */
        exchange (cpu, Z80_DE, Z80_HL);
        break;
    case 0xF3: /* DI */
        cpu->iff1 = cpu->iff2 = FALSE;
        break;
    case 0xFB: /* EI */
        cpu->iff1 = cpu->iff2 = TRUE;
        cpu->after = Z80_AFTER_EI;
        break;
    CASE_EACH_Y (0xC4): /* CALL cc */
        cpu->memptr = next_word (cpu, bus);
        if (holds (cpu, y))
            call (cpu, bus, cpu->memptr);
        break;
    case 0xC5: case 0xD5: case 0xE5: /* PUSH */
        push (cpu, bus, z80_pair (cpu, pair_at (pair, hl)));
        break;
    case 0xF5: /* PUSH AF */
        push (cpu, bus, z80_af (cpu));
        break;
    case 0xCD: /* CALL */
        call (cpu, bus, next_word (cpu, bus));
        break;
    case PREFIX_IX:
        cpu->after = Z80_AFTER_IX_PREFIX;
        break;
    case PREFIX_IY:
        cpu->after = Z80_AFTER_IY_PREFIX;
        break;
    case 0xED:
        run_extra_instruction (cpu, bus);
        break;
    CASE_EACH_Y (0xC6): /* arithmetic on A and n */
        calculate (cpu, y, next_byte (cpu, bus));
        break;
    CASE_EACH_Y (0xC7): /* RST */
        call (cpu, bus, y * 8);
        break;
    default:
        run_register_instruction (cpu, bus, opcode, hl);
    }
    /* clang-format on */
}

void
z80_step (Z80 *cpu, const Z80Bus *bus)
{
    if (cpu->halted) {
        z80_count_fetch (cpu);
        return;
    }

    guint8 opcode = fetch (cpu, bus);
    Z80Pair hl = Z80_HL;

    if (G_UNLIKELY (cpu->after >= Z80_AFTER_IX_PREFIX)) {
        hl = cpu->after == Z80_AFTER_IX_PREFIX ? Z80_IX : Z80_IY;
    } else if (opcode == PREFIX_IX || opcode == PREFIX_IY) {
        hl = opcode == PREFIX_IX ? Z80_IX : Z80_IY;
        opcode = fetch (cpu, bus);
    }
    cpu->after = Z80_AFTER_OTHER;
    run_instruction (cpu, bus, opcode, hl);
}

static void
acknowledge (Z80 *cpu)
{
    cpu->pc += cpu->halted;
    cpu->halted = cpu->iff1 = FALSE;
    cpu->after = Z80_AFTER_OTHER;
    z80_count_fetch (cpu);
}

void
z80_enter_nmi (Z80 *cpu, const Z80Bus *bus)
{
    acknowledge (cpu);
    call (cpu, bus, NMI_ADDRESS);
}

void
z80_enter_int (Z80 *cpu, const Z80Bus *bus)
{
    if (cpu->after == Z80_AFTER_LD_A_IR)
        F &= ~PARITY;
    acknowledge (cpu);
    cpu->iff2 = FALSE;
    cpu->clock += 2; /* the CPU's own wait states */
    push (cpu, bus, cpu->pc);
    jump (cpu, cpu->mode == 2 ? read_word (cpu, bus, cpu->i << 8 | 0xFF) : INT_ADDRESS);
}
