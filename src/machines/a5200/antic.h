/* ANTIC: keeps the machine's time, runs the display list, and takes cycles from the CPU.
 *
 * The decisions of a scan line fall in its opening cycles, and those are run one by one with
 * antic_tick(). For the rest, `schedule` says which cycles are taken, and the playfield's
 * fetches are made late, by antic_catch_up(), before anything changes that they depend on. */
#pragma once

#include "machines/a5200/gtia.h"

enum {
    ANTIC_LINE_CYCLES = 114,
    ANTIC_NTSC_LINES = 262,
    ANTIC_PAL_LINES = 312,
    ANTIC_FIRST_LINE = 8, /* vertical blank covers the rest */
    ANTIC_END_LINE = 248,

    ANTIC_LINE_BUFFER_SIZE = 64,

    ANTIC_QUIET_CYCLE = 10, /* from here on, a line needs no antic_tick() */
    ANTIC_LATE_CYCLE = 106, /* from here on, a fetch does not stop the CPU */
    ANTIC_NO_CYCLE = 0xff,
};

enum {
    ANTIC_DMACTL = 0x0,
    ANTIC_CHACTL = 0x1,
    ANTIC_DLISTL = 0x2,
    ANTIC_DLISTH = 0x3,
    ANTIC_HSCROL = 0x4,
    ANTIC_VSCROL = 0x5,
    ANTIC_PMBASE = 0x7,
    ANTIC_CHBASE = 0x9,
    ANTIC_WSYNC = 0xa,
    ANTIC_VCOUNT = 0xb,
    ANTIC_PENH = 0xc,
    ANTIC_NMIEN = 0xe,
    ANTIC_NMIST = 0xf, /* NMIRES when written */
    ANTIC_N_REGISTERS,
};

/* All that decides which cycles a line's playfield takes. */
typedef struct {
    guint8 start_cycle; /* of the first byte's slot; equal to stop_cycle if there is none */
    guint8 stop_cycle;
    guint8 odd_cycle;   /* from here on the fetches are made one by one; usually ANTIC_NO_CYCLE */
    guint8 stray_slots; /* a bit for each cycle, modulo 8, that has a slot before the start */
    guint8 mode;
    guint8 loads;   /* the line buffer is filled on this line */
    guint8 enabled; /* DMACTL's width is not zero */
} AnticPlan;

/* The cycles that a plan leaves to the CPU, from ANTIC_QUIET_CYCLE on. */
typedef struct {
    guint8 stolen_run[ANTIC_LINE_CYCLES + 1];  /* how many cycles in a row are taken, from each */
    guint8 n_free[ANTIC_LINE_CYCLES + 1];      /* from each cycle to the end of the line */
    guint8 cycle_with_free[ANTIC_LINE_CYCLES]; /* the first cycle with each `n_free` */
} AnticSchedule;

typedef struct {
    gboolean is_pal;
    guint64 line_time; /* cycles from power-on to this line's start */
    int line;
    int cycle; /* the next to run; during a CPU access, the one after it */

    guint8 registers[ANTIC_N_REGISTERS];
    guint8 old_dmactl;     /* which the opening fetches still go by... */
    guint64 dmactl_time;   /* ...until this cycle */
    guint8 closing_vscrol; /* VSCROL when ANTIC decided if this line ends its row */
    guint64 halt_time;     /* WSYNC holds the CPU's reads from here... */
    guint64 resume_time;   /* ...to here */

    guint8 fetched; /* in the latest opening cycle that was taken */

    guint8 nmi_status;
    guint8 nmi_cause;     /* this line's, as an NMIST bit */
    gboolean nmi_allowed; /* by NMIEN, a cycle ago */

    guint16 list_address;
    guint16 list_fetches[3]; /* the addresses read on this line */
    int n_list_fetches;
    guint16 scan_address;
    guint8 instruction;
    guint8 address_low;       /* the first byte of an address being fetched */
    gboolean fetches_address; /* on this line */
    gboolean waiting;         /* for vertical blank */
    int row;                  /* scan line within the instruction */
    gboolean first_row;
    gboolean last_row;
    gboolean in_scrolled_region;
    gboolean ends_scrolled_region;

    guint8 stray_slots; /* that the last line failed to stop */

    /* What comes before this is enough to undo antic_open_line(). */
    AnticPlan plan;
    guint32 plan_inputs; /* to tell when a line can keep the last one's plan */
    AnticSchedule schedule;
    guint8 late_data; /* the CPU's latest, if ANTIC sees it */
    guint8 line_buffer[ANTIC_LINE_BUFFER_SIZE];
    int unfetched_cycle; /* the first that has not been caught up with */
    int n_loaded;        /* bytes of this line so far */
    int n_shown;
    GtiaSignal signal;
} Antic;

typedef enum {
    ANTIC_STEALS = 1 << 0,
    ANTIC_RAISES_NMI = 1 << 1,
} AnticTick;

static inline guint64
antic_time (const Antic *antic)
{
    return antic->line_time + antic->cycle;
}

static inline int
antic_frame_lines (const Antic *antic)
{
    return antic->is_pal ? ANTIC_PAL_LINES : ANTIC_NTSC_LINES;
}

static inline gboolean
antic_line_is_shown (const Antic *antic)
{
    return antic->line >= ANTIC_FIRST_LINE && antic->line < ANTIC_END_LINE;
}

static inline gboolean
antic_is_wide (const Antic *antic)
{
    return (antic->registers[ANTIC_DMACTL] & 3) == 3;
}

/* Whether the board must give ANTIC `late_data`, and let it catch up, on each of this line's late
 * cycles. Only a playfield that is wide or has failed to stop can show what it fetches then. */
static inline gboolean
antic_sees_late_data (const Antic *antic)
{
    return antic->plan.odd_cycle != ANTIC_NO_CYCLE;
}

/* Starts at the top of vertical blank. */
void antic_reset (Antic *antic);

/* Runs one of the opening cycles. @memory is the whole address space. */
AnticTick antic_tick (Antic *antic, const guint8 *memory);

/* Whether the next line could raise an NMI, end the frame, or let ANTIC or @gtia see the CPU's
 * data. That changes only with a write to a chip or to `list_address`. */
gboolean antic_next_line_needs_ticks (const Antic *antic, const guint8 *memory, const Gtia *gtia);

/* Runs all the opening cycles of a line that needs no ticks, and returns how many are free. */
int antic_open_line (Antic *antic, const guint8 *memory, Gtia *gtia);

/* Makes the playfield fetches that are due before @end_cycle. */
void antic_catch_up (Antic *antic, const guint8 *memory, int end_cycle);

/* In vertical blank: a high-resolution line 247 has left the picture on, so objects still collide.
 */
gboolean antic_fails_to_blank (const Antic *antic);

/* Completes `signal` from @first_clock up to and including @last_clock. Catch up first. */
void antic_send (Antic *antic, int first_clock, int last_clock);

/* Call after the last cycle of a line, once it has been sent. */
void antic_next_line (Antic *antic);

/* Where this line's byte of @player, or of the missiles for -1, is fetched from. G_MAXUINT16 if
 * it is not. */
guint16 antic_object_address (const Antic *antic, int player);

/* The same for the glyph of the character @name. */
guint16 antic_glyph_address (const Antic *antic, guint8 name);

/* Whether the playfield's fetches on this line, if not yet made, could include @address. */
gboolean antic_playfield_reads (const Antic *antic, guint16 address);

/* It is FALSE for every address below this one. */
int antic_playfield_lowest_read (const Antic *antic);

guint8 antic_read (const Antic *antic, int reg);
void antic_write (Antic *antic, const guint8 *memory, int reg, guint8 value);
