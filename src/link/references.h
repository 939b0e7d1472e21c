/* Finds where a finished program mentions an address. Its bytes are searched, not disassembled, so
 * a match can be chance: the stronger the kind, the less likely that is. */
#pragma once

#include "machines/machine.h"

typedef struct {
    Cpu cpu;
    guint8 *bytes;
    guint origin; /* the address of the first byte */
    guint end;    /* and of the one after the last */
} ProgramImage;

typedef enum {
    REFERENCE_NONE,
    REFERENCE_WORD, /* its two bytes */
    REFERENCE_LOAD, /* instructions that put it in registers */
} Reference;

static inline guint8 *
program_image_at (const ProgramImage *image, guint address)
{
    return image->bytes + (address - image->origin);
}

/* The strongest Reference to each of the 65,536 addresses, for the caller to free. The bytes from
 * @skip up to @skip_end are data, and are not searched. */
guint8 *references_find (const ProgramImage *image, guint skip, guint skip_end);

/* How many of @addresses, of guint, stand as words in a row at @table, from the first. */
guint references_measure_table (const ProgramImage *image, const GArray *addresses, guint table);

/* The most that references_measure_table() gives anywhere in the image. */
guint references_longest_table (const ProgramImage *image, const GArray *addresses);
