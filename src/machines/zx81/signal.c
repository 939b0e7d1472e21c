#include "machines/zx81/signal.h"

#include "base/bytes.h"
#include "base/error.h"
#include "machines/zx81/fast/fast-block.h"
#include "machines/zx81/fast/fast-reader.h"
#include "machines/zx81/tape.h"

#include <glib/gi18n-lib.h>

#define MAX_LEVELS (1 << 24)

/* A bit is a burst of pulses. As in LOAD, the burst's length tells a 0 from a 1. */
#define TICKS(microseconds) ((microseconds) * (SIGNAL_TICKS_PER_SECOND / 1000) / 1000)
#define QUIET_TICKS TICKS (400)
#define ZERO_TICKS TICKS (600)
#define ONE_TICKS TICKS (1900)
#define SILENCE_TICKS TICKS (10000)

/* Anything shorter is a noise, and not a damaged program. */
#define MIN_RECORDING_SIZE 32

Zx81Signal *
zx81_signal_new (void)
{
    return g_array_new (FALSE, TRUE, sizeof (guint32));
}

void
zx81_signal_append (Zx81Signal *signal, gboolean high, guint32 ticks)
{
    if (ticks == 0 || signal->len >= MAX_LEVELS)
        return;
    while (signal->len == 0 || (signal->len % 2 == 0) != high)
        g_array_set_size (signal, signal->len + 1);

    guint32 *last = &g_array_index (signal, guint32, signal->len - 1);

    *last += MIN (ticks, G_MAXUINT32 - *last);
}

/* The bytes from *@position, a high level, to the next silence. Moves *@position past that, and
 * appends to @byte_ends the position after each byte. */
static GBytes *
read_recording (const Zx81Signal *signal, guint *position, GArray *byte_ends)
{
    GByteArray *bytes = g_byte_array_new ();
    guint64 burst = 0;
    guint32 low = 0;
    guint bits = 1; /* a marker bit, whose position counts the bits read */

    for (; *position < signal->len && low < SILENCE_TICKS; *position += 2) {
        burst += g_array_index (signal, guint32, *position);
        low = *position + 1 < signal->len ? g_array_index (signal, guint32, *position + 1)
                                          : SILENCE_TICKS;
        if (low < QUIET_TICKS) {
            burst += low;
            continue;
        }
        if (burst >= ZERO_TICKS)
            bits = bits << 1 | (burst >= ONE_TICKS);
        if (bits > G_MAXUINT8) {
            append_byte (bytes, bits);
            bits = 1;
            g_array_append_vals (byte_ends, &(guint){ *position + 2 }, 1);
        }
        burst = 0;
    }
    return g_byte_array_free_to_bytes (bytes);
}

/* @program, which is a part of @recording; or, if it is a fast loader, what it loads. */
static GBytes *
follow_loader (GBytes *program, GBytes *recording, const GArray *byte_ends,
               const Zx81Signal *signal, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data (program, &size);
    gsize name_size = data - (const guint8 *) g_bytes_get_data (recording, NULL);

    if (!zx81_is_fast_loader (data, size))
        return g_bytes_ref (program);
    return zx81_fast_read (program, signal, g_array_index (byte_ends, guint, name_size + size - 1),
                           error);
}

/* Takes @signal, which may be NULL after a failure. */
static GBytes *
find_program (Zx81Signal *signal, GError **error)
{
    g_autoptr (Zx81Signal) owned = signal;
    gsize longest = 0;

    if (!owned)
        return NULL;
    for (guint position = 1; position < owned->len;) {
        g_autoptr (GArray) byte_ends = g_array_new (FALSE, FALSE, sizeof (guint));
        g_autoptr (GBytes) recording = read_recording (owned, &position, byte_ends);
        gsize size = g_bytes_get_size (recording);
        g_autoptr (GBytes) program =
            size < MIN_RECORDING_SIZE ? NULL : zx81_program_from_p81 (recording, NULL);

        if (program)
            return follow_loader (program, recording, byte_ends, owned, error);
        longest = MAX (longest, size);
    }
    if (longest < MIN_RECORDING_SIZE)
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("No ZX81 program can be heard on this tape. Choose a recording of one."));
    else
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("The tape has no whole ZX81 program: its longest recording breaks off after %zu "
                 "bytes. Record or export it again."),
              longest);
    return NULL;
}

GBytes *
zx81_program_from_wav (GBytes *file, GError **error)
{
    return find_program (zx81_signal_from_wav (file, error), error);
}

GBytes *
zx81_program_from_tzx (GBytes *file, GError **error)
{
    return find_program (zx81_signal_from_tzx (file, error), error);
}
