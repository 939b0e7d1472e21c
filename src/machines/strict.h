/* Strict mode: the mistakes that a program makes which other emulators forgive and a real machine
 * may not. This part follows the use of RAM and keeps the reports; each machine's watch.c feeds it.
 * It lies inside an emulator's state, and so has no pointers. */
#pragma once

#include <glib.h>

#define STRICT_MAX_REPORTS 16

typedef enum {
    STRICT_UNWRITTEN_READ,
    STRICT_UNWRITTEN_SHOWN,
    STRICT_STACK_IN_DATA,

    STRICT_BAD_CODE,
    STRICT_MISSING_HALT,
    STRICT_DAMAGED_IX,
    STRICT_DAMAGED_IY,
    STRICT_DAMAGED_AF,
    STRICT_DAMAGED_I,
    STRICT_MISSING_GLYPH_RAM,
    STRICT_DAMAGED_INTERRUPTS,
    STRICT_LOST_SYNC,

    STRICT_UNPOWERED_STICK,
    STRICT_KEYPAD_DEBOUNCE,
    STRICT_LIST_BOUNDARY,
    STRICT_SCREEN_BOUNDARY,
    STRICT_BIOS_CODE,
} StrictKind;

typedef struct {
    StrictKind kind;
    guint16 address;     /* of the byte concerned; for a register or sync, of the instruction */
    guint16 instruction; /* the one that was running */
    guint frame;         /* from 1 */
} StrictReport;

typedef struct {
    gboolean on;
    guint n_reports; /* the first few; an instruction is reported once for each kind */
    StrictReport reports[STRICT_MAX_REPORTS];

    guint n_frames;
    guint16 instruction;         /* where the CPU is, and */
    guint16 stack;               /* the latest byte pushed, as that instruction began */
    guint8 history[0x10000 / 2]; /* four bits for each address */
} Strict;

/* Switches on, with nothing written to RAM. */
void strict_start (Strict *strict);

void strict_report (Strict *strict, StrictKind kind, guint16 address);

/* For a mistake that shows only some time after the @instruction that made it. */
void strict_blame (Strict *strict, StrictKind kind, guint16 address, guint16 instruction);

/* What happens to the byte of RAM at @address. */
void strict_write (Strict *strict, guint16 address);
void strict_read (Strict *strict, guint16 address);
void strict_push (Strict *strict, guint16 address);
void strict_pop (Strict *strict, guint16 address);
void strict_execute (Strict *strict, guint16 address);
void strict_show (Strict *strict, guint16 address);

/* Like strict_show(), but one report does for all of the @table, whichever instructions show it. */
void strict_show_table (Strict *strict, guint16 address, guint16 table);

/* A translated line with the frame, the address and the cure, for the caller to free. */
char *strict_report_describe (const StrictReport *report);
