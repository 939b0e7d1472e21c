#include "games/engines/run-memory.h"

guint
counter_radix (Counter counter)
{
    return counter.coding == CODING_DECIMAL_DIGITS ? 10 : counter.coding == CODING_BCD ? 100 : 256;
}

guint16
counter_address (Counter counter, guint rank)
{
    return counter.address + (counter.coding == CODING_LOW_FIRST ? counter.size - 1 - rank : rank);
}

guint
counter_read (Counter counter, const Machine *machine, void *state)
{
    guint value = 0;

    for (guint rank = 0; rank < counter.size; rank++) {
        guint8 byte = *machine_ram_at (machine, state, counter_address (counter, rank));

        value = value * counter_radix (counter) +
                (counter.coding == CODING_BCD ? byte / 16 * 10 + byte % 16 : byte);
    }
    return value;
}

void
counter_write (Counter counter, const Machine *machine, void *state, guint value)
{
    for (guint rank = counter.size; rank-- > 0; value /= counter_radix (counter)) {
        guint part = value % counter_radix (counter);

        *machine_ram_at (machine, state, counter_address (counter, rank)) =
            counter.coding == CODING_BCD ? part / 10 * 16 + part % 10 : part;
    }
}
