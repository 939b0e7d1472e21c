#include "machines/a5200/cpu6502.h"

typedef const Cpu6502Bus Bus;

#include "machines/a5200/instructions6502.h"

#define CASE(opcode)                                                                               \
    case opcode:                                                                                   \
        execute (cpu, bus, opcode);                                                                \
        break;

static inline guint8
load (Cpu6502 *cpu, Bus *bus, guint16 address)
{
    cpu6502_poll (cpu);
    return bus->read (bus->context, address);
}

static inline void
store (Cpu6502 *cpu, Bus *bus, guint16 address, guint8 value)
{
    cpu6502_poll (cpu);
    bus->write (bus->context, address, value);
}

static inline guint8
load_plain (Cpu6502 *cpu, Bus *bus, guint16 address)
{
    return load (cpu, bus, address);
}

void
cpu6502_reset (Cpu6502 *cpu, const Cpu6502Bus *bus)
{
    *cpu = (Cpu6502){ .p = CPU6502_ALWAYS | CPU6502_IRQ_MASK };
    load (cpu, bus, cpu->pc);
    load (cpu, bus, cpu->pc);
    for (int i = 0; i < 3; i++, cpu->s--)
        peek_stack (cpu, bus);
    cpu->pc = load_pointer (cpu, bus, RESET_VECTOR);
}

void
cpu6502_step (Cpu6502 *cpu, const Cpu6502Bus *bus)
{
    if (cpu->jammed) {
        load (cpu, bus, 0xffff);
        return;
    }
    if (cpu->due) {
        load (cpu, bus, cpu->pc);
        load (cpu, bus, cpu->pc);
        enter_interrupt (cpu, bus, 0);
        return;
    }

    switch (fetch (cpu, bus)) {
        FOR_EACH_OPCODE (CASE)
    }
}
