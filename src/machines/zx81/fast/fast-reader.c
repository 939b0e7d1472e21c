#include "machines/zx81/fast/fast-reader.h"

#include "base/error.h"
#include "machines/zx81/program.h"
#include "machines/zx81/ula.h"

#include <glib/gi18n-lib.h>

/* A damaged loader may never finish, so it gets only the time that a sound one could need: to find
 * the pilot, and then to read pulses that are, on average, well under a millisecond apart. */
#define PILOT_SECONDS 6
#define LEVELS_PER_SECOND 2500
#define MAX_SECONDS 60

gboolean
zx81_fast_fail (GError **error)
{
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The fast part of the tape is damaged or breaks off. Record or export it "
                    "again."));
}

/* Returns whether the machine came to the end of a LOAD. */
static gboolean
run_to_end_of_load (Zx81 *zx, guint seconds)
{
    while (zx->cpu.clock < (gint64) seconds * ZX81_CLOCK_HZ)
        if (ula_run (zx, 0, ROM_SET_MODE, NO_STOP) != NO_STOP)
            return ula_peek_word (zx, zx->cpu.sp) == ROM_AFTER_LOAD;
    return FALSE;
}

GBytes *
zx81_fast_read (GBytes *loader, const Zx81Signal *signal, guint position, GError **error)
{
    g_autofree Zx81 *zx = g_new (Zx81, 1);
    MachineSetup setup = { .image = loader, .ram_kb = ZX81_LARGE_RAM_SIZE / 1024 };
    guint start = MIN (position, signal->len);
    guint seconds = MIN (PILOT_SECONDS + (signal->len - start) / LEVELS_PER_SECOND, MAX_SECONDS);
    g_autoptr (GBytes) memory = NULL;

    if (!zx81_machine.boot (zx, &setup, error))
        return NULL;
    /* A machine boots to the end of one LOAD, which is the loader's own. */
    run_to_end_of_load (zx, seconds);
    zx->ear = (Zx81Ear){ signal, zx->cpu.clock, start };
    if (!run_to_end_of_load (zx, seconds)) {
        zx81_fast_fail (error);
        return NULL;
    }
    memory = g_bytes_new (zx->memory + ZX81_PROGRAM_ADDRESS,
                          ZX81_RAM_ADDRESS + ZX81_LARGE_RAM_SIZE - ZX81_PROGRAM_ADDRESS);
    return zx81_program_from_p (memory, error);
}
