#include "games/engines/run-memory.h"

static const guint radix_of_coding[] = {
    [CODING_PLAIN] = 256, [CODING_DECIMAL_DIGITS] = 10, [CODING_BCD] = 100
};

guint
counter_read (Counter counter, const Machine *machine, void *state)
{
    guint value = 0;

    for (guint i = 0; i < counter.size; i++) {
        guint8 byte = *machine_ram_at (machine, state, counter.address + i);

        value = value * radix_of_coding[counter.coding] +
                (counter.coding == CODING_BCD ? byte / 16 * 10 + byte % 16 : byte);
    }
    return value;
}

void
counter_write (Counter counter, const Machine *machine, void *state, guint value)
{
    for (guint i = counter.size; i > 0; i--, value /= radix_of_coding[counter.coding]) {
        guint part = value % radix_of_coding[counter.coding];

        *machine_ram_at (machine, state, counter.address + i - 1) =
            counter.coding == CODING_BCD ? part / 10 * 16 + part % 10 : part;
    }
}
