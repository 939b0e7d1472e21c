/* Data for 8-bit machines, whose words have the low byte first. */
#pragma once

#include <glib.h>

static inline void
append_byte (GByteArray *data, guint8 byte)
{
    g_byte_array_append (data, &byte, 1);
}

static inline void
append_word (GByteArray *data, guint16 word)
{
    append_byte (data, word & 0xFF);
    append_byte (data, word >> 8);
}

static inline guint16
read_word (const guint8 *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

static inline void
write_word (guint8 *bytes, guint16 word)
{
    bytes[0] = word & 0xFF;
    bytes[1] = word >> 8;
}

/* The offset of a copy of @bytes in @data, at or after @first. They are appended if it has none. */
static inline guint
share_bytes (GByteArray *data, guint first, gconstpointer bytes, guint size)
{
    for (guint at = first; at + size <= data->len; at++)
        if (memcmp (data->data + at, bytes, size) == 0)
            return at;
    return g_byte_array_append (data, bytes, size)->len - size;
}
