/* GTIA: lays players and missiles over ANTIC's playfield, notes collisions and picks the colours.
 *
 * It draws a scan line in stretches. The caller draws up to the moment of each register access
 * first, so the result is the same as drawing one colour clock at a time. */
#pragma once

#include <glib.h>

/* Positions in a line are in colour clocks, two to a CPU cycle and two pixels each. */
enum {
    GTIA_LINE_CLOCKS = 228,
    GTIA_FIRST_CLOCK = 34, /* horizontal blank covers the rest */
    GTIA_END_CLOCK = 222,
    GTIA_ROW_PIXELS = 2 * (GTIA_END_CLOCK - GTIA_FIRST_CLOCK),
};

/* Registers to write */
enum {
    GTIA_HPOSP0 = 0x00,
    GTIA_HPOSM0 = 0x04,
    GTIA_SIZEP0 = 0x08,
    GTIA_SIZEM = 0x0c,
    GTIA_GRAFP0 = 0x0d,
    GTIA_GRAFM = 0x11,
    GTIA_COLPM0 = 0x12,
    GTIA_COLPF0 = 0x16,
    GTIA_COLBK = 0x1a,
    GTIA_PRIOR = 0x1b,
    GTIA_VDELAY = 0x1c,
    GTIA_GRACTL = 0x1d,
    GTIA_HITCLR = 0x1e,
    GTIA_CONSOL = 0x1f,
    GTIA_N_REGISTERS,
};

enum {
    GTIA_GRACTL_MISSILES = 0x01,
    GTIA_GRACTL_PLAYERS = 0x02,
    GTIA_GRACTL_LATCH = 0x04,
};

/* Registers to read */
enum {
    GTIA_M0PF = 0x00,
    GTIA_P0PF = 0x04,
    GTIA_M0PL = 0x08,
    GTIA_P0PL = 0x0c,
    GTIA_TRIG0 = 0x10,
    GTIA_PAL = 0x14,
};

/* What ANTIC sends for each colour clock: background, or GTIA_PLAYFIELD plus two bits. The bits
 * are the playfield colour's number or, on a high-resolution line, two pixels. */
enum {
    GTIA_BACKGROUND = 0,
    GTIA_PLAYFIELD = 4,
    GTIA_N_CODES = 8,
};

typedef struct {
    gboolean hires;
    int first_clock, end_clock;          /* all the codes outside these are background */
    guint8 codes[GTIA_LINE_CLOCKS + 48]; /* a scrolled playfield runs past the end */
} GtiaSignal;

/* Players 0-3, then missiles 0-3. */
#define GTIA_N_OBJECTS 8

typedef struct {
    gboolean is_pal;
    guint8 registers[GTIA_N_REGISTERS];
    guint8 collisions[GTIA_TRIG0];
    struct {
        guint8 bits;  /* still to be shown, from the top */
        guint8 phase; /* colour clocks spent on the current bit */
    } shifters[GTIA_N_OBJECTS];
    guint8 triggers; /* a bit for each lower button that is down */
    guint8 latched_triggers;
    guint8 console_keys; /* a bit for each of a computer's Start, Select and Option that is down */
    gboolean hires;
    int clock;             /* the first one not yet drawn */
    int cycles_since_halt; /* counting the line's first halted cycle as 1 */
} Gtia;

/* Draws the current line up to @end_clock, into a @row of GTIA_ROW_PIXELS colour bytes. Needs
 * @signal up to and including @end_clock. */
void gtia_draw (Gtia *gtia, const GtiaSignal *signal, int end_clock, guint8 *row);

guint8 gtia_read (const Gtia *gtia, int reg);
void gtia_write (Gtia *gtia, int reg, guint8 value);

/* The colour clocks that a write to @reg takes to reach the picture. */
int gtia_write_delay (int reg);

/* Shows GTIA the bus on one of the opening cycles of scan line @line, and whether ANTIC had it. */
void gtia_watch_bus (Gtia *gtia, int line, gboolean halted, guint8 data);

/* The same for all the opening cycles, if ANTIC fetches each object that GTIA takes. The players'
 * bytes follow @missiles, @stride apart. */
void gtia_take_objects (Gtia *gtia, int line, const guint8 *missiles, int stride);

void gtia_next_line (Gtia *gtia);
void gtia_set_triggers (Gtia *gtia, guint8 down);
