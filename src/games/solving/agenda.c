#include "games/solving/agenda.h"

/* A binary heap, in which each entry has its priority above its number. */
Agenda *
agenda_new (void)
{
    return g_array_new (FALSE, FALSE, sizeof (guint64));
}

void
agenda_add (Agenda *agenda, guint32 priority, guint32 number)
{
    const guint64 entry = (guint64) priority << 32 | number;
    guint64 *heap = (guint64 *) g_array_append_val (agenda, entry)->data;
    guint at = agenda->len - 1;

    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

guint32
agenda_take (Agenda *agenda)
{
    guint64 *heap = (guint64 *) agenda->data;
    const guint count = agenda->len - 1;
    const guint64 first = heap[0], last = heap[count];
    guint at = 0;

    for (guint child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    g_array_set_size (agenda, count);
    return (guint32) first;
}
