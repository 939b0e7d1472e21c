#include "machines/zx81/fast/fast-tape.h"

#include "base/bytes.h"
#include "machines/zx81/fast/symbols.h"
#include "machines/zx81/signal.h"
#include "machines/zx81/tape.h"

#include <string.h>

#define LEAD_IN_MS 500
#define LEAD_OUT_MS 200

/* The pilot lasts a quarter of a second, several times as long as BASIC takes to start the loader.
 */
#define PILOT_BYTE 0xFF
#define PILOT_SIZE 128

#define N_SYMBOLS 4

/* All that follows the loader. A period ends only with the next pulse, so there is a spare byte. */
static GBytes *
frame_block (GBytes *block)
{
    GByteArray *framed = g_byte_array_set_size (g_byte_array_new (), PILOT_SIZE);

    memset (framed->data, PILOT_BYTE, PILOT_SIZE);
    append_byte (framed, ZX81_FAST_SYNC_BYTE);
    g_byte_array_append (framed, g_bytes_get_data (block, NULL), g_bytes_get_size (block));
    append_byte (framed, 0);
    return g_byte_array_free_to_bytes (framed);
}

static guint16
ticks_of (int n_samples)
{
    return (gint64) n_samples * SIGNAL_TICKS_PER_SECOND / ZX81_TAPE_SAMPLE_RATE;
}

GBytes *
zx81_fast_tape_tzx (GBytes *program, const char *name)
{
    g_auto (FastParts) parts = zx81_fast_parts (program);
    g_autoptr (GBytes) framed = frame_block (parts.block);
    GByteArray *file = zx81_tzx_new (parts.loader, name, 0);
    guint16 phases[N_SYMBOLS][2];

    for (int symbol = 0; symbol < N_SYMBOLS; symbol++) {
        phases[symbol][0] = ticks_of (ZX81_FAST_PULSE_SAMPLES);
        phases[symbol][1] = ticks_of (zx81_fast_period (symbol << 6, 0)) - phases[symbol][0];
    }
    zx81_tzx_append (file, &(TzxSymbols){ N_SYMBOLS, 2, *phases }, framed, LEAD_OUT_MS);
    return g_byte_array_free_to_bytes (file);
}

static void
append_level (GByteArray *samples, gboolean high, guint n_samples)
{
    g_byte_array_set_size (samples, samples->len + n_samples);
    memset (samples->data + samples->len - n_samples, high ? G_MAXUINT8 : 0, n_samples);
}

GBytes *
zx81_fast_tape_samples (GBytes *program, const char *name)
{
    g_auto (FastParts) parts = zx81_fast_parts (program);
    g_autoptr (GBytes) framed = frame_block (parts.block);
    gsize size;
    const guint8 *data = g_bytes_get_data (framed, &size);
    GByteArray *samples = zx81_tape_record (parts.loader, name, LEAD_IN_MS, 0);

    for (gsize i = 0; i < size; i++) {
        for (int pulse = 0; pulse < ZX81_FAST_PULSES_PER_BYTE; pulse++) {
            append_level (samples, TRUE, ZX81_FAST_PULSE_SAMPLES);
            append_level (samples, FALSE,
                          zx81_fast_period (data[i], pulse) - ZX81_FAST_PULSE_SAMPLES);
        }
    }
    append_level (samples, FALSE, LEAD_OUT_MS * ZX81_TAPE_SAMPLE_RATE / 1000);
    return g_byte_array_free_to_bytes (samples);
}

GBytes *
zx81_fast_tape_wav (GBytes *program, const char *name)
{
    g_autoptr (GBytes) samples = zx81_fast_tape_samples (program, name);

    return zx81_wav_from_samples (samples);
}

double
zx81_fast_tape_seconds (GBytes *program, const char *name)
{
    g_autoptr (GBytes) samples = zx81_fast_tape_samples (program, name);

    return (double) g_bytes_get_size (samples) / ZX81_TAPE_SAMPLE_RATE;
}
