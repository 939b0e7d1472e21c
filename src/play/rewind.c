#include "play/rewind.h"

#define BLOCK_SIZE 128

struct Rewind {
    gsize note_size;
    guint8 *newest; /* the machine's state, whole; NULL before the first snapshot */

    /* Of GByteArray, newest first. Each holds the caller's note, then the offset and old contents
     * of each block that has changed since the previous snapshot. */
    GQueue snapshots;
};

Rewind *
rewind_new (gsize note_size)
{
    return g_memdup2 (&(Rewind){ note_size }, sizeof (Rewind));
}

void
rewind_free (Rewind *rewind)
{
    g_queue_clear_full (&rewind->snapshots, (GDestroyNotify) g_byte_array_unref);
    g_free (rewind->newest);
    g_free (rewind);
}

void
rewind_push (Rewind *rewind, const Emulator *emulator, const void *note)
{
    GByteArray *snapshot = g_byte_array_append (g_byte_array_new (), note, rewind->note_size);
    const guint8 *state = emulator->state;
    gsize size = emulator->machine->state_size;

    if (!rewind->newest)
        rewind->newest = g_memdup2 (state, size);
    for (guint32 offset = 0; offset < size; offset += BLOCK_SIZE) {
        gsize length = MIN (BLOCK_SIZE, size - offset);

        if (memcmp (rewind->newest + offset, state + offset, length) == 0)
            continue;
        g_byte_array_append (snapshot, (const guint8 *) &offset, sizeof offset);
        g_byte_array_append (snapshot, rewind->newest + offset, length);
        memcpy (rewind->newest + offset, state + offset, length);
    }
    g_queue_push_head (&rewind->snapshots, snapshot);
    if (rewind->snapshots.length > REWIND_MOST_SNAPSHOTS)
        g_byte_array_unref (g_queue_pop_tail (&rewind->snapshots));
}

void
rewind_pop (Rewind *rewind, Emulator *emulator, void *note)
{
    const GByteArray *snapshot = g_queue_peek_head (&rewind->snapshots);
    gsize size = emulator->machine->state_size;
    guint32 offset;

    memcpy (emulator->state, rewind->newest, size);
    memcpy (note, snapshot->data, rewind->note_size);
    if (rewind->snapshots.length == 1)
        return;
    for (gsize at = rewind->note_size; at < snapshot->len; at += sizeof offset + BLOCK_SIZE) {
        memcpy (&offset, snapshot->data + at, sizeof offset);
        memcpy (rewind->newest + offset, snapshot->data + at + sizeof offset,
                MIN (BLOCK_SIZE, size - offset));
    }
    g_byte_array_unref (g_queue_pop_head (&rewind->snapshots));
}
