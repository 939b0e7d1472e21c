/* Reads an ANTIC display list for people. */
#pragma once

#include <glib.h>

/* One instruction, or several in a row that are the same byte. */
typedef struct {
    guint16 address;
    guint8 bytes[3];
    guint n_bytes;
    guint repeats;
    guint first_line; /* the scan line, counted from the start of the list */
    guint n_lines;    /* in all */
} ListRun;

#define LIST_INTERRUPT 0x80

/* The ListRuns from @address up to the first jump, or the end of @memory. */
GArray *display_list_read (const guint8 *memory, gsize size, guint16 address);

gsize display_list_size (const GArray *runs);

/* As in "Mode E, from $2000". */
char *list_run_dup_meaning (const ListRun *run);
