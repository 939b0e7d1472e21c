/* .xex files: segments to load, and the addresses of routines to call during and after loading. */
#pragma once

#include <glib.h>

/* A segment that writes one of these words asks for a call at once, or for a jump at the end. */
#define XEX_INITAD 0x02E2
#define XEX_RUNAD 0x02E0

typedef struct {
    guint16 address;
    gsize size;
    const guint8 *data;
} XexSegment;

/* An array of at least one XexSegment, which point into @file. */
GArray *xex_list_segments (GBytes *file, GError **error);

/* The first segment begins the file. */
void xex_append_segment (GByteArray *file, XexSegment segment);
void xex_append_word (GByteArray *file, guint16 address, guint16 word);
