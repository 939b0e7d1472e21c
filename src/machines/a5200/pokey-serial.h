/* The sending half of POKEY's serial port. Nothing is connected to it, but its line steers two-tone
 * mode, and it asks for interrupts. All zero is idle. */
#pragma once

#include <glib.h>

#define POKEY_SERIAL_BITS 10 /* a start bit, a byte and a stop bit */

typedef struct {
    guint16 low_bits; /* of those being sent, from the one on the line up */
    guint8 n_bits;    /* left to send, with that one */
    guint8 next_byte;
    guint8 has_next_byte;
    guint8 clock; /* a timer flips it, and a bit is sent as it rises */
} PokeySerial;

static inline gboolean
pokey_serial_has_work (const PokeySerial *serial)
{
    return serial->n_bits || serial->has_next_byte;
}

static inline gboolean
pokey_serial_line_is_low (const PokeySerial *serial)
{
    return serial->low_bits & 1;
}

/* Flips the clock. Returns whether `next_byte` was taken. */
static inline gboolean
pokey_serial_step (PokeySerial *serial)
{
    serial->clock ^= 1;
    if (!serial->clock)
        return FALSE;
    serial->low_bits >>= 1;
    if (serial->n_bits)
        serial->n_bits--;
    if (serial->n_bits || !serial->has_next_byte)
        return FALSE;
    serial->low_bits = (guint8) ~serial->next_byte << 1 | 1;
    serial->n_bits = POKEY_SERIAL_BITS;
    serial->has_next_byte = FALSE;
    return TRUE;
}
