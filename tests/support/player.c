#include "support/player.h"

guint8 *
ram_at (Emulator *emulator, guint16 address)
{
    return machine_ram_at (emulator->machine, emulator->state, address);
}

void
hold (Emulator *emulator, Controls controls, guint n_frames)
{
    for (guint frame = 0; frame < n_frames; frame++)
        emulator_run_frame (emulator, controls);
}
