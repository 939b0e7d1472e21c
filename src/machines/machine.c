#include "machines/machine.h"

#include "machines/a5200/a5200.h"
#include "machines/a800/a800.h"
#include "machines/zx81/zx81.h"

static const Machine *const machines[N_MACHINES] = {
    [MACHINE_ZX81] = &zx81_machine,
    [MACHINE_A5200] = &a5200_machine,
    [MACHINE_A800] = &a800_machine,
};

const Machine *
machine_get (MachineId id)
{
    g_assert (id < N_MACHINES);
    return machines[id];
}

void
machine_run_frame (const Machine *machine, void *state, MachineKeys keys)
{
    machine->run (state, keys, NO_STOP, NO_STOP);
}

gboolean
machine_run_to (const Machine *machine, void *state, MachineKeys keys, guint16 address)
{
    return machine->run (state, keys, address, NO_STOP) != NO_STOP;
}

guint8 *
machine_ram_at (const Machine *machine, void *state, guint16 address)
{
    gsize size;
    guint8 *ram = machine->ram (state, &size);

    g_assert (address >= machine->ram_address && (gsize) (address - machine->ram_address) < size);
    return ram + (address - machine->ram_address);
}

MachineKeys
machine_find_key (const Machine *machine, const char *name)
{
    for (int key = 0; machine->key_names[key]; key++)
        if (g_ascii_strcasecmp (machine->key_names[key], name) == 0)
            return (MachineKeys) 1 << key;
    return 0;
}
