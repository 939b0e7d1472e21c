/* The ZX81's circuit: the CPU, the memory, and the ULA that turns the CPU into a video
 * generator. Private to this folder; docs/internals/zx81-emulator.md says what is modelled. */
#pragma once

#include "machines/zx81/ay.h"
#include "machines/zx81/signal.h"
#include "machines/zx81/television.h"
#include "machines/zx81/z80.h"
#include "machines/zx81/zx81.h"

/* Every ROM comes to ROM_SET_MODE once it has set the machine up, and again at the end of LOAD,
 * which then returns to ROM_AFTER_LOAD. */
#define ROM_SET_MODE 0x0207
#define ROM_AFTER_LOAD 0x0676

/* The loops in which our firmware stays when a program has stopped. */
#define FIRMWARE_LOST_IY 0x0670
#define FIRMWARE_NEEDS_BASIC 0x0672
#define FIRMWARE_IDLE 0x0674

#define ZX81_FONT_PAGE 0x1E

#define ULA_BANK_SIZE 0x2000

/* What watch.c remembers. */
typedef struct {
    Strict strict;
    LoadMeter load;
    gint64 start_clock;      /* of this instruction */
    gboolean in_display;     /* between an NMI and the return from it */
    guint16 program_stack;   /* as it was before that NMI */
    guint16 program_address; /* of the latest instruction outside the display */
    guint16 checked_row;
    guint16 iy;
    guint16 set_ix, set_iy, set_i; /* the last instruction to set each register */
    int unsettled_frames;          /* still to be excused, after FAST mode */
} Zx81Watch;

/* A tape that is playing into the EAR socket. */
typedef struct {
    const Zx81Signal *signal; /* NULL except inside verify.c, so snapshots hold no pointer */
    gint64 start_clock;
    guint n_begun;    /* of the signal's levels */
    gint64 level_end; /* in ticks */
} Zx81Ear;

typedef struct {
    Z80 cpu;          /* its clock is the time */
    gboolean stopped; /* the last run stopped before the instruction at PC */

    gint64 next_hsync; /* when the next horizontal pulse starts */
    gint64 hsync_end;  /* when the latest one ends */
    gboolean nmi_on;
    gboolean nmi_pending;
    gboolean drawing; /* the last opcode was a character, and the CPU got a NOP */
    guint8 glyph_row; /* the ULA's 3-bit line counter */
    MachineKeys keys;
    Zx81Ear ear;

    /* For needs.c. */
    Need need;
    gboolean has_our_firmware; /* set once the program is in place */
    gboolean must_park;        /* the CPU has gone where there is no code */
    guint16 last_fetch;        /* the address of the latest opcode */
    int n_tape_reads;          /* in this frame */

    gsize ram_size;         /* of the pack */
    guint16 rom_end;        /* of its echo, unless an add-on has RAM there */
    guint16 banks[8];       /* where in `memory` each eighth of the addresses leads */
    guint16 fetch_banks[8]; /* the same for opcodes, to which a Chroma's RAM does not answer */
    guint8 memory[0x10000]; /* ROM up to `rom_end`, then RAM */
    Television tv;
    Zx81Watch watch;

    /* For expansion.c. */
    AddOns add_ons;
    guint8 chroma_mode; /* as last written to its port */
    guint8 zxpand_answer;
    Ay ay;
} Zx81;

/* The address that @address is an echo of. */
static inline guint16
ula_decode (const Zx81 *zx, guint16 address)
{
    return zx->banks[address / ULA_BANK_SIZE] | address % ULA_BANK_SIZE;
}

static inline guint16
ula_decode_fetch (const Zx81 *zx, guint16 address)
{
    return zx->fetch_banks[address / ULA_BANK_SIZE] | address % ULA_BANK_SIZE;
}

static inline guint8
ula_peek (const Zx81 *zx, guint16 address)
{
    return zx->memory[ula_decode (zx, address)];
}

static inline guint16
ula_peek_word (const Zx81 *zx, guint16 address)
{
    return ula_peek (zx, address) | ula_peek (zx, address + 1) << 8;
}

/* Whether I points between the ROM and the RAM pack. */
static inline gboolean
ula_is_low_page (guint8 register_i)
{
    return register_i >= ZX81_ROM_SIZE >> 8 && register_i < ZX81_RAM_ADDRESS >> 8;
}

static inline gboolean
ula_has_low_ram (const Zx81 *zx)
{
    return zx->rom_end < ZX81_RAM_ADDRESS;
}

/* The current line of the first glyph that I points at, or NULL if that is in RAM. Glyphs are read
 * in the refresh cycle, to which plain RAM does not answer. */
static inline const guint8 *
ula_rom_glyphs (const Zx81 *zx, guint8 register_i)
{
    guint16 address = ula_decode (zx, (register_i & 0xFE) << 8 | zx->glyph_row);

    return address < zx->rom_end ? &zx->memory[address] : NULL;
}

static inline guint8
ula_glyph_line (const guint8 *rom_glyphs, guint8 code)
{
    return rom_glyphs ? rom_glyphs[(code & 0x3F) << 3] : 0xFF;
}

/* Switches on, with ZX81_ROM_SIZE bytes of @rom. */
void ula_power_on (Zx81 *zx, const guint8 *rom, gsize ram_size, int hz);

/* Switches on, and runs @firmware (NULL for ours) until it has set the machine up. */
gboolean zx81_start_firmware (Zx81 *zx, GBytes *firmware, int ram_kb, int hz, GError **error);

/* Moves the tape that is playing on to @now. */
gboolean ula_is_ear_high (Zx81 *zx, gint64 now);

/* Starts time, the ULA and the television afresh. Registers and memory stay as they are. */
void ula_reset (Zx81 *zx, int hz);

/* Runs until the frame ends, or stops before the instruction at either address. Returns which, or
 * NO_STOP. */
int ula_run (Zx81 *zx, MachineKeys keys, int first_stop, int second_stop);
