/* POKEY: four timers that make sound and interrupts, the noise generators, and the scanning of
 * the controllers' pots and keypads. Times are CPU cycles since power-on, and never go back. */
#pragma once

#include "machines/a5200/pokey-scan.h"
#include "machines/a5200/pokey-serial.h"
#include "machines/speaker.h"

/* Registers to write */
enum {
    POKEY_AUDF1 = 0x0, /* each channel has an AUDF and an AUDC */
    POKEY_AUDC1 = 0x1,
    POKEY_AUDCTL = 0x8,
    POKEY_STIMER = 0x9,
    POKEY_SKRES = 0xa,
    POKEY_POTGO = 0xb,
    POKEY_SEROUT = 0xd,
    POKEY_IRQEN = 0xe,
    POKEY_SKCTL = 0xf,
    POKEY_N_REGISTERS,
};

/* Registers to read */
enum {
    POKEY_POT0 = 0x0,
    POKEY_ALLPOT = 0x8,
    POKEY_KBCODE = 0x9,
    POKEY_RANDOM = 0xa,
    POKEY_IRQST = 0xe,
    POKEY_SKSTAT = 0xf,
};

#define POKEY_N_CHANNELS 4
#define POKEY_NEVER G_MAXUINT64

typedef struct {
    guint64 fire_time; /* POKEY_NEVER while its clock is stopped or is another timer */
    int count;         /* the ticks left, in that case */
    guint8 output;
    guint8 high_pass; /* XORed with the output */
} PokeyChannel;

typedef struct {
    guint8 registers[POKEY_N_REGISTERS];
    PokeyChannel channels[POKEY_N_CHANNELS];
    guint64 time;       /* everything up to and including this cycle has happened */
    guint64 start_time; /* when SKCTL last released the slow clocks and the noise */
    guint64 stop_time;  /* when it last held them */
    guint64 scan_time;  /* the next step of the scan */
    guint8 pending;     /* IRQST, but 1 for pending */
    guint64 irq_time;   /* when the CPU's line went or will go low; POKEY_NEVER if it is high */
    gboolean overrun;
    PokeySerial serial;
    PokeyScan scan;
    Speaker speaker;
} Pokey;

void pokey_reset (Pokey *pokey);

/* Runs up to and including cycle @time. Do this before changing `scan.inputs`. */
void pokey_run (Pokey *pokey, guint64 time);

/* `irq_time` cannot change before this cycle, except by a write or new `scan.inputs`. */
guint64 pokey_next_irq_chance (const Pokey *pokey);

/* Once the CPU's line is low, only the serial port can raise it unasked: not before this cycle. */
guint64 pokey_next_serial_step (const Pokey *pokey);

guint8 pokey_read (Pokey *pokey, guint64 time, int reg);
void pokey_write (Pokey *pokey, guint64 time, int reg, guint8 value);
