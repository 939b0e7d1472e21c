/* The AY-3-8912 sound chip of a ZON-X or ZXpand, at half the CPU's clock. Times are in CPU clocks.
 * Private to this folder. */
#pragma once

#include "machines/speaker.h"

#define AY_N_REGISTERS 16
#define AY_N_CHANNELS 3
#define AY_N_COUNTERS (AY_N_CHANNELS + 2) /* the tones, the noise and the envelope */

typedef struct {
    guint8 selected; /* past the last register, the chip ignores writes */
    guint8 registers[AY_N_REGISTERS];
    gint64 tick;                 /* how far the chip has run */
    guint counts[AY_N_COUNTERS]; /* ticks since each counter last fired */
    guint8 tones;                /* each channel's square wave, in one bit */
    guint32 noise;               /* a 17-bit shift register */
    guint envelope_step;         /* since the shape was set */
    Speaker speaker;
} Ay;

/* Switches on, in silence, at time 0. */
void ay_init (Ay *ay);

/* Writes the register that is `selected`. */
void ay_write (Ay *ay, gint64 now, guint8 value);

/* Leaves the sound since the last call in `speaker`. */
void ay_end_frame (Ay *ay, gint64 now);
