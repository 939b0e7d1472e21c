/* Chooses the copies of a ZX0 stream. Whatever lies between two copies is literals. */
#pragma once

#include <glib.h>

#define ZX0_OFFSET_STEP 128 /* an offset is a number of these, less seven bits */
#define ZX0_END_MARK 256    /* in place of that number */
#define ZX0_MAX_OFFSET ((ZX0_END_MARK - 1) * ZX0_OFFSET_STEP)

typedef struct {
    guint end;
    guint length;
    guint offset;
} Zx0Copy;

static inline guint
zx0_gamma_bits (guint number)
{
    return 2 * g_bit_storage (number) - 1;
}

static inline guint
zx0_offset_steps (guint offset)
{
    return (offset - 1) / ZX0_OFFSET_STEP + 1;
}

/* Returns Zx0Copies, from the last to the first. The parse is not optimal, but its time is in
 * proportion to @size. @width is the length of a row. */
GArray *zx0_parse_quickly (const guint8 *bytes, guint size, guint width);
