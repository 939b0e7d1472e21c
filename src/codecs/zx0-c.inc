/* SPDX-License-Identifier: MIT-0 */

static const unsigned char *ts_stream;
static unsigned char ts_bits, ts_mask;

static unsigned char
ts_read_bit (void)
{
    ts_mask >>= 1;
    if (!ts_mask) {
        ts_mask = 0x80;
        ts_bits = *ts_stream++;
    }
    return (ts_bits & ts_mask) != 0;
}

/* An interlaced Elias gamma number, whose first bit has been read. */
static unsigned
ts_read_number (unsigned char done, unsigned char invert)
{
    unsigned number = 1;

    for (; !done; done = ts_read_bit ())
        number = number << 1 | (ts_read_bit () ^ invert);
    return number;
}

/* Unpacks one ZX0 (version 2) stream, which marks its own end, and returns the next level's. */
const unsigned char *
ts_unpack (const unsigned char *stream, unsigned char *grid, unsigned cells)
{
    unsigned offset = 1, length;
    unsigned char new_offset = 0, low;

    (void) cells;
    ts_stream = stream;
    ts_mask = 0;
    for (;;) {
        if (!new_offset) {
            for (length = ts_read_number (ts_read_bit (), 0); length > 0; length--)
                *grid++ = *ts_stream++;
            new_offset = ts_read_bit ();
        }
        if (new_offset) {
            offset = ts_read_number (ts_read_bit (), 1);
            if (offset == 256)
                return ts_stream;
            low = *ts_stream++;
            offset = offset * 128 - (low >> 1);
            length = ts_read_number (low & 1, 0) + 1;
        } else {
            length = ts_read_number (ts_read_bit (), 0);
        }
        for (; length > 0; length--, grid++)
            *grid = *(grid - offset);
        new_offset = ts_read_bit ();
    }
}
