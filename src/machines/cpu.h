/* The processors. Decoders and exported source code depend on this, and not on the machine. */
#pragma once

typedef enum {
    CPU_Z80,
    CPU_6502,
    N_CPUS,
} Cpu;
