/* The ZX81's circuit: libz80ex's CPU, the memory, and the ULA that turns the CPU into a video
 * generator. Private to this folder; docs/zx81-emulator.md says what is modelled. */
#pragma once

#include "machines/zx81/television.h"
#include "machines/zx81/zx81.h"

#include <z80ex/z80ex.h>

typedef struct {
    guint16 registers[regIFF2 + 1]; /* by Z80_REG_T; up to date between runs */
    gboolean halted;
    gboolean stopped; /* the last run stopped before the instruction at PC */

    gint64 clock;      /* when the current instruction began, plus any WAIT since */
    gint64 next_hsync; /* when the next horizontal pulse starts */
    gint64 hsync_end;  /* when the latest one ends */
    gboolean nmi_on;
    gboolean nmi_pending;
    gboolean drawing; /* the last opcode was a character, and the CPU got a NOP */
    guint8 glyph_row; /* the ULA's 3-bit line counter */
    MachineKeys keys;

    guint8 rom[ZX81_ROM_SIZE];
    gboolean expanded; /* there is RAM from 8000h to BFFFh too */
    guint8 ram[2 * ZX81_RAM_SIZE];
    Television tv;
} Zx81;

/* Starts time, the ULA and the television afresh. Registers and memory stay as they are. */
void ula_reset (Zx81 *zx, int hz);

/* Runs until the frame ends, or stops before the instruction at either address. Returns which, or
 * NO_STOP. */
int ula_run (Zx81 *zx, MachineKeys keys, int first_stop, int second_stop);
