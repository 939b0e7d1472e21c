/* The NMOS Z80. It runs an instruction at a time, and calls the bus at the clock on which each
 * machine cycle begins. The undocumented instructions and flags are there, but for two details:
 * SCF and CCF copy bits 3 and 5 from A alone, and a repeating block instruction leaves the flags of
 * its single form. */
#pragma once

#include <glib.h>

/* Places in `registers`. The first eight are numbered as in opcodes, with F in the place of (HL).
 */
enum {
    Z80_B,
    Z80_C,
    Z80_D,
    Z80_E,
    Z80_H,
    Z80_L,
    Z80_F,
    Z80_A
};

/* A pair is at the place of its high byte. */
typedef enum {
    Z80_BC = 0,
    Z80_DE = 2,
    Z80_HL = 4,
    Z80_IX = 8,
    Z80_IY = 10,
    Z80_OTHER_BC = 12,
    Z80_OTHER_DE = 14,
    Z80_OTHER_HL = 16,
    Z80_OTHER_AF = 18,
    Z80_N_REGISTERS = 20,
} Z80Pair;

/* What the last step means for an interrupt. */
typedef enum {
    Z80_AFTER_OTHER,
    Z80_AFTER_EI,        /* INT must wait */
    Z80_AFTER_LD_A_IR,   /* INT spoils the copy of IFF2 in the parity flag */
    Z80_AFTER_IX_PREFIX, /* these two are in a run of prefixes, which nothing interrupts */
    Z80_AFTER_IY_PREFIX,
} Z80After;

/* All zero is a CPU that has just been reset. */
typedef struct {
    gint64 clock; /* a bus asserts WAIT by adding to it */
    guint8 registers[Z80_N_REGISTERS];
    guint16 pc; /* stays on a HALT until an interrupt comes */
    guint16 sp;
    guint16 memptr; /* the hidden address latch, which BIT n,(HL) shows */
    guint8 i, r;
    guint8 mode; /* of interrupts */
    guint8 iff1, iff2;
    guint8 halted;
    Z80After after;
} Z80;

/* `fetch` is for opcodes and prefixes, and sees R as it is put out for the refresh. The two for
 * ports are called one clock into the cycle, when IORQ falls. A halted CPU calls nothing. */
typedef struct {
    guint8 (*fetch) (void *context, guint16 address);
    guint8 (*read) (void *context, guint16 address);
    void (*write) (void *context, guint16 address, guint8 value);
    guint8 (*in) (void *context, guint16 port);
    void (*out) (void *context, guint16 port, guint8 value);
    void *context;
} Z80Bus;

#define Z80_FETCH_CLOCKS 4

/* Runs one instruction, or one idle fetch if halted. A prefix that another follows counts as an
 * instruction, so this always returns. */
void z80_step (Z80 *cpu, const Z80Bus *bus);

/* Enter an interrupt, which the CPU must accept. Nothing drives the data bus during INT, so mode 0
 * is RST 38h and mode 2's vector is FFh. */
void z80_enter_nmi (Z80 *cpu, const Z80Bus *bus);
void z80_enter_int (Z80 *cpu, const Z80Bus *bus);

static inline gboolean
z80_accepts_nmi (const Z80 *cpu)
{
    return cpu->after < Z80_AFTER_IX_PREFIX;
}

static inline gboolean
z80_accepts_int (const Z80 *cpu)
{
    return cpu->iff1 && cpu->after != Z80_AFTER_EI && z80_accepts_nmi (cpu);
}

/* Ends an opcode fetch, which takes time and counts in the low seven bits of R. */
static inline void
z80_count_fetch (Z80 *cpu)
{
    cpu->clock += Z80_FETCH_CLOCKS;
    cpu->r = (cpu->r & 0x80) | ((cpu->r + 1) & 0x7F);
}

static inline guint16
z80_pair (const Z80 *cpu, Z80Pair pair)
{
    return cpu->registers[pair] << 8 | cpu->registers[pair + 1];
}

static inline void
z80_set_pair (Z80 *cpu, Z80Pair pair, guint16 value)
{
    cpu->registers[pair] = value >> 8;
    cpu->registers[pair + 1] = value;
}

static inline guint16
z80_af (const Z80 *cpu)
{
    return cpu->registers[Z80_A] << 8 | cpu->registers[Z80_F];
}

static inline void
z80_set_af (Z80 *cpu, guint16 value)
{
    cpu->registers[Z80_A] = value >> 8;
    cpu->registers[Z80_F] = value;
}
