/* A computer's 6520: two ports of eight pins, of which the joysticks ground some. Its interrupt
 * lines, which serve the serial bus, are left out. */
#pragma once

#include <glib.h>

#define PIA_N_REGISTERS 4
#define PIA_FIRST_CONTROL 2 /* the ports come first */
#define PIA_SHOWS_PINS 0x04 /* in a control register; otherwise the port shows its directions */
#define PIA_WRITABLE_CONTROL 0x3f

typedef struct {
    guint8 outputs[2];
    guint8 directions[2]; /* a bit for each output */
    guint8 controls[2];
    guint8 grounded[2];
} Pia;

static inline guint8
pia_read (const Pia *pia, int reg)
{
    if (reg >= PIA_FIRST_CONTROL)
        return pia->controls[reg - PIA_FIRST_CONTROL];
    if (!(pia->controls[reg] & PIA_SHOWS_PINS))
        return pia->directions[reg];
    return (pia->outputs[reg] | ~pia->directions[reg]) & ~pia->grounded[reg];
}

static inline void
pia_write (Pia *pia, int reg, guint8 value)
{
    if (reg >= PIA_FIRST_CONTROL)
        pia->controls[reg - PIA_FIRST_CONTROL] = value & PIA_WRITABLE_CONTROL;
    else
        (pia->controls[reg] & PIA_SHOWS_PINS ? pia->outputs : pia->directions)[reg] = value;
}
