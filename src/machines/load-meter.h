/* Measures how much of its time a program uses, without the program's help.
 *
 * A program that loops back to an address with the same registers and memory is idle. Each
 * machine's watch.c reports to the meter, which is part of the emulator's state. */
#pragma once

#include <glib.h>

#define LOAD_METER_PLACES 64

typedef struct {
    gboolean on;
    guint64 program_clocks; /* since the meter was switched on */
    guint64 idle_end;       /* program_clocks when the program was last found idle */
    guint64 memory;         /* a hash of the program's changes to RAM */
    struct {
        guint64 state;
        guint64 program_clocks;
    } visits[LOAD_METER_PLACES];

    guint64 n_clocks; /* since the last reading, with those of the game's interrupts */
    guint64 n_idle_clocks;
} LoadMeter;

static inline void
load_meter_run (LoadMeter *meter, guint n_clocks, gboolean in_interrupt)
{
    meter->n_clocks += n_clocks;
    meter->program_clocks += in_interrupt ? 0 : n_clocks;
}

/* The program, outside its interrupts and other than by a push, has written to RAM. */
void load_meter_write (LoadMeter *meter, guint16 address, guint8 old_value, guint8 new_value);

/* The program has jumped back to @address. @registers include the top of its stack. */
void load_meter_loop (LoadMeter *meter, guint16 address, const guint16 *registers,
                      gsize n_registers);

/* The share of the time that was used since the last reading, from 0 to 1. */
double load_meter_read (LoadMeter *meter);
