#include "link/add-ons/blocks.h"

#include "base/bytes.h"
#include "codecs/codec.h"
#include "machines/zx81/program.h"

/* A new block costs about as much as this many bytes in the middle of one. */
#define LONGEST_GAP 6

/* Packing is slow, and most blocks are the same from one stroke, or one try, to the next. */
#define MOST_REMEMBERED 256
static GHashTable *streams;
G_LOCK_DEFINE_STATIC (streams);

static GBytes *
recall_stream (GBytes *bytes)
{
    GBytes *stream;

    G_LOCK (streams);
    stream = streams ? g_hash_table_lookup (streams, bytes) : NULL;
    stream = stream ? g_bytes_ref (stream) : NULL;
    G_UNLOCK (streams);
    return stream;
}

static GBytes *
pack_and_remember (GBytes *bytes)
{
    GByteArray *packed = g_byte_array_new ();
    GBytes *stream;

    zx0_codec.pack (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), 1, packed);
    stream = g_byte_array_free_to_bytes (packed);
    G_LOCK (streams);
    if (!streams)
        streams =
            g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                   (GDestroyNotify) g_bytes_unref);
    if (g_hash_table_size (streams) >= MOST_REMEMBERED)
        g_hash_table_remove_all (streams);
    g_hash_table_replace (streams, g_bytes_ref (bytes), g_bytes_ref (stream));
    G_UNLOCK (streams);
    return stream;
}

void
blocks_add (GByteArray *list, guint16 address, const guint8 *bytes, gsize size)
{
    g_autoptr (GBytes) key = g_bytes_new (bytes, size);
    g_autoptr (GBytes) stream = recall_stream (key);

    if (size == 0)
        return;
    if (!stream)
        stream = pack_and_remember (key);
    append_byte (list, address >> 8);
    append_byte (list, address & 0xFF);
    g_byte_array_append (list, g_bytes_get_data (stream, NULL), g_bytes_get_size (stream));
}

void
blocks_add_changes (GByteArray *list, const GByteArray *before, const GByteArray *after)
{
    for (guint start = 0; start < before->len; start++) {
        guint end = start + 1;

        if (before->data[start] == after->data[start])
            continue;
        for (guint i = end; i < MIN (end + LONGEST_GAP + 1, before->len); i++)
            if (before->data[i] != after->data[i])
                end = i + 1;
        blocks_add (list, ZX81_CODE_ADDRESS + start, after->data + start, end - start);
        start = end;
    }
}

guint16
blocks_append (const GByteArray *list, guint16 origin, GByteArray *code)
{
    const guint16 address = origin + code->len;

    g_byte_array_append (code, list->data, list->len);
    append_byte (code, 0);
    return address;
}
