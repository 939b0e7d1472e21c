/* The NMOS 6502. It runs an instruction at a time, and each of its cycles is one call to the
 * bus, which is where the rest of the machine keeps time. */
#pragma once

#include <glib.h>

enum {
    CPU6502_CARRY = 0x01,
    CPU6502_ZERO = 0x02,
    CPU6502_IRQ_MASK = 0x04,
    CPU6502_DECIMAL = 0x08,
    CPU6502_BREAK = 0x10, /* only in copies on the stack */
    CPU6502_ALWAYS = 0x20,
    CPU6502_OVERFLOW = 0x40,
    CPU6502_NEGATIVE = 0x80,
};

/* The IRQ bit is the mask flag's, so that polling is one AND. */
enum {
    CPU6502_IRQ = CPU6502_IRQ_MASK,
    CPU6502_NMI = 0x01,
};

typedef struct {
    guint16 pc;
    guint8 a, x, y, s, p;
    guint8 requests; /* set by the bus; it clears IRQ (a level), and the CPU clears NMI (an edge) */
    guint8 due;      /* the unmasked requests as they stood before the latest cycle */
    gboolean jammed;
} Cpu6502;

typedef struct {
    guint8 (*read) (void *context, guint16 address);
    void (*write) (void *context, guint16 address, guint8 value);
    void *context;
} Cpu6502Bus;

/* Powers on and runs the seven cycles of the reset sequence. */
void cpu6502_reset (Cpu6502 *cpu, const Cpu6502Bus *bus);

/* Runs one instruction, or the entry to an interrupt if one is due, or one cycle if jammed. */
void cpu6502_step (Cpu6502 *cpu, const Cpu6502Bus *bus);

/* The CPU does this before each cycle. A bus that holds it with RDY does it for the held ones. */
static inline void
cpu6502_poll (Cpu6502 *cpu)
{
    cpu->due = cpu->requests & ~(cpu->p & CPU6502_IRQ_MASK);
}
