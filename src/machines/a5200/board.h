/* The console's circuit board, or a computer's: the chips, the memory map, and who has the bus on
 * each cycle. */
#pragma once

#include "machines/a5200/antic.h"
#include "machines/a5200/controller.h"
#include "machines/a5200/cpu6502.h"
#include "machines/a5200/pia.h"
#include "machines/a5200/pokey.h"
#include "machines/load-meter.h"
#include "machines/strict.h"

enum {
    BOARD_RAM_SIZE = 0x4000,
    BOARD_GTIA = 0xc000,
    BOARD_ANTIC = 0xd400,
    BOARD_POKEY = 0xe800,
    BOARD_FIRMWARE = 0xf800,
    BOARD_FIRMWARE_SIZE = 0x800,
};

/* Where a computer differs */
enum {
    COMPUTER_RAM_SIZE = 0xc000,
    COMPUTER_GTIA = 0xd000,
    COMPUTER_POKEY = 0xd200,
    COMPUTER_PIA = 0xd300,
    COMPUTER_FIRMWARE = 0xe000,
};

typedef enum {
    BOARD_CHIP_NONE,
    BOARD_CHIP_GTIA,
    BOARD_CHIP_ANTIC,
    BOARD_CHIP_POKEY,
    BOARD_CHIP_PIA,
} BoardChip;

/* What watch.c remembers. */
typedef struct {
    Strict strict;
    LoadMeter load;
    gboolean in_interrupt;
    guint8 program_s; /* as it was before that interrupt */
    gboolean stack_is_full;
    guint8 copied_pots; /* a bit for each that the BIOS has read */
    guint16 set_skctl;  /* the last instruction to write SKCTL */
    int list_address;   /* the latest fetched, or -1 if the next need not follow it */
    int screen_address;
} A5200Watch;

typedef struct {
    Cpu6502 cpu;
    int ram_size;
    gboolean is_computer;
    int quiet_end_cycle;    /* until this cycle of the line, only DMA can happen */
    guint64 irq_check_time; /* the IRQ pin cannot change before this cycle */
    Antic antic;
    Gtia gtia;
    Pokey pokey;
    Controller controller; /* the console's */
    Pia pia;               /* a computer's */
    gboolean frame_ended;  /* set at the top of vertical blank, for the caller to clear */
    int finished_screen;   /* the other one is being drawn */
    guint8 memory[0x10000];
    guint8 screens[2][ANTIC_END_LINE - ANTIC_FIRST_LINE][GTIA_ROW_PIXELS];
    A5200Watch watch;
} Board;

static inline BoardChip
computer_chip_at (guint16 address)
{
    switch (address & 0xff00) {
    case COMPUTER_GTIA:
        return BOARD_CHIP_GTIA;
    case COMPUTER_POKEY:
        return BOARD_CHIP_POKEY;
    case COMPUTER_PIA:
        return BOARD_CHIP_PIA;
    case BOARD_ANTIC:
        return BOARD_CHIP_ANTIC;
    default:
        return BOARD_CHIP_NONE;
    }
}

static inline BoardChip
board_chip_at (const Board *board, guint16 address)
{
    if (board->is_computer)
        return computer_chip_at (address);
    if ((address & 0xf000) == BOARD_GTIA)
        return BOARD_CHIP_GTIA;
    if ((address & 0xff00) == BOARD_ANTIC)
        return BOARD_CHIP_ANTIC;
    return (address & 0xf800) == BOARD_POKEY ? BOARD_CHIP_POKEY : BOARD_CHIP_NONE;
}

/* Clears everything. The caller then fills `memory` and resets the CPU. */
void board_reset (Board *board);

/* These make a board that has just been reset a PAL one, or a computer's. */
void board_make_pal (Board *board);
void board_make_computer (Board *board);

/* The CPU's way to the rest of the board. Each access moves time on. */
Cpu6502Bus board_bus (Board *board);
guint8 board_read (void *context, guint16 address);
void board_write (void *context, guint16 address, guint8 value);

/* For burst.c: moves on to a later @cycle of this line, past cycles that affect nothing. */
void board_skip_to (Board *board, int cycle);

/* Call after the last cycle of a line. */
void board_end_line (Board *board);

/* As cpu6502_step(). */
void board_step (Board *board);

/* Gives POKEY its inputs, and GTIA its triggers. */
void board_sense (Board *board, PokeyInputs inputs, guint8 triggers);

/* Call after changing `controller`. */
void board_sense_controller (Board *board);
