#include "machines/zx81/verify.h"

#include "base/error.h"
#include "machines/zx81/fast/fast-block.h"
#include "machines/zx81/fast/fast-reader.h"
#include "machines/zx81/program.h"
#include "machines/zx81/ula.h"

#include <glib/gi18n-lib.h>

#define KEY_FRAMES 8
#define COMMAND_FRAMES 250 /* for starting up, or for NEW to clear all of the memory */

/* Sinclair's ROM makes a keyword of a command's first key. Ours ignores the keyboard. */
#define TYPED_RAMTOP_POKE "O 1 6 3 8 9 SHIFT+PERIOD 1 9 2 ENTER"
#define TYPED_NEW "A ENTER"
#define TYPED_LOAD "J SHIFT+P SHIFT+P ENTER"

static void
hold (Zx81 *zx, MachineKeys keys, int n_frames)
{
    while (n_frames--)
        ula_run (zx, keys, NO_STOP, NO_STOP);
}

static void
type_command (Zx81 *zx, const char *command)
{
    g_auto (GStrv) chords = g_strsplit (command, " ", 0);

    for (char **chord = chords; *chord; chord++) {
        g_auto (GStrv) names = g_strsplit (*chord, "+", 0);
        MachineKeys keys = 0;

        for (char **name = names; *name; name++)
            keys |= machine_find_key (&zx81_machine, *name);
        hold (zx, keys, KEY_FRAMES);
        hold (zx, 0, 2 * KEY_FRAMES);
    }
    hold (zx, 0, COMMAND_FRAMES);
}

/* Returns whether LOAD came to its end. If the tape breaks off, Sinclair's ROM starts afresh. */
static gboolean
play (Zx81 *zx, VerifyProgressFunc progress, gpointer data)
{
    const Zx81Signal *signal = zx->ear.signal;

    for (int n_after_end = 0; n_after_end < COMMAND_FRAMES;) {
        if (ula_run (zx, 0, ROM_SET_MODE, NO_STOP) != NO_STOP)
            return ula_peek_word (zx, zx->cpu.sp) == ROM_AFTER_LOAD;
        if (progress && !progress (data, (double) zx->ear.n_begun / MAX (signal->len, 1)))
            break;
        /* A machine that has stopped listening does not hold the tape up. */
        ula_is_ear_high (zx, zx->cpu.clock);
        n_after_end += zx->ear.n_begun == signal->len;
    }
    return FALSE;
}

static gboolean
compare (const Zx81 *zx, GBytes *program, GError **error)
{
    gsize size, first = 0, n_wrong = 0;
    const guint8 *wanted = g_bytes_get_data (program, &size);

    for (gsize i = 0; i < size; i++)
        if (zx->memory[ZX81_PROGRAM_ADDRESS + i] != wanted[i] && n_wrong++ == 0)
            first = i;
    return n_wrong == 0 ||
           fail (error, TILESPOOL_ERROR_INPUT,
                 ngettext ("The tape loads, but %zu byte differs from the game, at address %04zX. "
                           "If the game has changed, export it again.",
                           "The tape loads, but %zu bytes differ from the game, from address %04zX "
                           "on. If the game has changed, export it again.",
                           n_wrong),
                 n_wrong, ZX81_PROGRAM_ADDRESS + first);
}

gboolean
zx81_verify_tape (GBytes *wav, GBytes *program, GBytes *firmware, VerifyProgressFunc progress,
                  gpointer data, GError **error)
{
    g_autoptr (Zx81Signal) signal = zx81_signal_from_wav (wav, error);
    g_autofree Zx81 *zx = g_new (Zx81, 1);
    int ram_kb = zx81_program_ram_kb (program);

    if (!signal || !zx81_start_firmware (zx, firmware, ram_kb, 50, error))
        return FALSE;
    hold (zx, 0, COMMAND_FRAMES);
    if (ram_kb > 16) {
        type_command (zx, TYPED_RAMTOP_POKE);
        type_command (zx, TYPED_NEW);
    }
    type_command (zx, TYPED_LOAD);
    zx->ear = (Zx81Ear){ signal, zx->cpu.clock };
    if (!play (zx, progress, data))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The tape broke off before the ZX81 had loaded a whole program. Record or "
                        "export it again."));
    if (zx81_is_fast_loader (zx->memory + ZX81_PROGRAM_ADDRESS, ZX81_MAX_PROGRAM_SIZE) &&
        !play (zx, progress, data))
        return zx81_fast_fail (error);
    return compare (zx, program, error);
}
