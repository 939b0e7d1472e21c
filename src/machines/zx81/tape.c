#include "machines/zx81/tape.h"

#include "base/error.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/program.h"
#include "machines/zx81/signal.h"
#include "machines/zx81/sound-file.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define DEFAULT_NAME "GAME"
#define MAX_NAME_LENGTH 127
#define END_OF_NAME 0x80

/* Lengths are in TZX's ticks, and are those of the ROM's SAVE. */
#define HIGH_TICKS 530
#define LOW_TICKS 520
#define GAP_TICKS 4689

#define LEAD_IN_MS 2000
#define LEAD_OUT_MS 1000
#define TICKS_PER_MS (SIGNAL_TICKS_PER_SECOND / 1000)

/* A 0 is four pulses and a 1 is nine. A phase is the high or the low half of a pulse. */
#define MAX_PHASES 18

#define TZX_GENERALIZED_DATA 0x19
#define TZX_PAUSE_MS 3000

/* The length of one of @bit's phases, of which the even ones are high; 0 after the last. */
static int
phase_ticks (int bit, int phase)
{
    int last = bit ? MAX_PHASES - 1 : 7;

    if (phase >= last)
        return phase == last ? GAP_TICKS : 0;
    return phase % 2 ? LOW_TICKS : HIGH_TICKS;
}

static void
append_bytes (GByteArray *array, GBytes *bytes)
{
    g_byte_array_append (array, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static GByteArray *
tape_name (const char *title)
{
    GByteArray *name = zx81_codes_from_text (title);

    /* An inverse block would end the name early. */
    for (guint i = 0; i < name->len; i++)
        name->data[i] &= ~END_OF_NAME;
    while (name->len > 0 && name->data[0] == ZX81_SPACE)
        g_byte_array_remove_index (name, 0);
    g_byte_array_set_size (name, MIN (name->len, ZX81_COLUMNS));
    while (name->len > 0 && name->data[name->len - 1] == ZX81_SPACE)
        g_byte_array_set_size (name, name->len - 1);
    if (name->len == 0) {
        g_byte_array_unref (name);
        name = zx81_codes_from_text (DEFAULT_NAME);
    }
    name->data[name->len - 1] |= END_OF_NAME;
    return name;
}

GBytes *
zx81_tape_p81 (GBytes *program, const char *name)
{
    GByteArray *tape = tape_name (name);

    append_bytes (tape, program);
    return g_byte_array_free_to_bytes (tape);
}

GBytes *
zx81_program_from_p81 (GBytes *file, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data (file, &size);

    for (gsize i = 0; i < MIN (size, MAX_NAME_LENGTH); i++) {
        if (data[i] & END_OF_NAME) {
            g_autoptr (GBytes) rest = g_bytes_new_from_bytes (file, i + 1, size - i - 1);

            return zx81_program_from_p (rest, error);
        }
    }
    fail (error, TILESPOOL_ERROR_INPUT,
          _ ("The file does not start with a program’s name, as a .p81 file does. If it is a "
             "plain ZX81 program, rename it to end in .p."));
    return NULL;
}

static void
append_little_endian (GByteArray *array, guint32 value, int size)
{
    guint32 bytes = GUINT32_TO_LE (value);

    g_byte_array_append (array, (const guint8 *) &bytes, size);
}

/* A "generalized data" block. */
void
zx81_tzx_append (GByteArray *file, const TzxSymbols *symbols, GBytes *data, int pause_ms)
{
    g_autoptr (GByteArray) block = g_byte_array_new ();
    guint symbols_per_byte = 8 / g_bit_storage (symbols->n_symbols - 1);

    append_little_endian (block, pause_ms, 2);
    append_little_endian (block, 0, 4); /* no pilot symbols, */
    append_little_endian (block, 0, 2); /* and no table of them */
    append_little_endian (block, symbols_per_byte * g_bytes_get_size (data), 4);
    append_little_endian (block, symbols->n_phases, 1);
    append_little_endian (block, symbols->n_symbols, 1);
    for (int symbol = 0; symbol < symbols->n_symbols; symbol++) {
        append_little_endian (block, 3, 1); /* the symbol starts high */
        for (int phase = 0; phase < symbols->n_phases; phase++)
            append_little_endian (block, symbols->ticks[symbol * symbols->n_phases + phase], 2);
    }
    append_bytes (block, data);

    append_little_endian (file, TZX_GENERALIZED_DATA, 1);
    append_little_endian (file, block->len, 4);
    g_byte_array_append (file, block->data, block->len);
}

GByteArray *
zx81_tzx_new (GBytes *program, const char *name, int pause_ms)
{
    /* The signature, and version 1.20. */
    static const guint8 header[] = { 'Z', 'X', 'T', 'a', 'p', 'e', '!', 0x1A, 1, 20 };
    g_autoptr (GBytes) tape = zx81_tape_p81 (program, name);
    GByteArray *file = g_byte_array_append (g_byte_array_new (), header, sizeof header);
    guint16 ticks[2 * MAX_PHASES];

    for (int i = 0; i < 2 * MAX_PHASES; i++)
        ticks[i] = phase_ticks (i / MAX_PHASES, i % MAX_PHASES);
    zx81_tzx_append (file, &(TzxSymbols){ 2, MAX_PHASES, ticks }, tape, pause_ms);
    return file;
}

GBytes *
zx81_tape_tzx (GBytes *program, const char *name)
{
    return g_byte_array_free_to_bytes (zx81_tzx_new (program, name, TZX_PAUSE_MS));
}

typedef struct {
    gint64 ticks;
    GByteArray *samples; /* NULL to measure only */
} Recording;

static void
record_level (Recording *recording, gboolean high, int ticks)
{
    GByteArray *samples = recording->samples;

    recording->ticks += ticks;
    if (!samples)
        return;

    guint start = samples->len;

    g_byte_array_set_size (samples,
                           recording->ticks * ZX81_TAPE_SAMPLE_RATE / SIGNAL_TICKS_PER_SECOND);
    memset (samples->data + start, high ? G_MAXUINT8 : 0, samples->len - start);
}

/* Silence is at the low level, since around zero a player's dither would read as pulses. */
static gint64
record (GBytes *program, const char *name, int lead_in_ms, int lead_out_ms, GByteArray *samples)
{
    g_autoptr (GBytes) tape = zx81_tape_p81 (program, name);
    gsize size;
    const guint8 *data = g_bytes_get_data (tape, &size);
    Recording recording = { .samples = samples };

    record_level (&recording, FALSE, lead_in_ms * TICKS_PER_MS);
    for (gsize i = 0; i < 8 * size; i++) {
        int bit = data[i / 8] >> (7 - i % 8) & 1;

        for (int phase = 0; phase_ticks (bit, phase); phase++)
            record_level (&recording, phase % 2 == 0, phase_ticks (bit, phase));
    }
    record_level (&recording, FALSE, lead_out_ms * TICKS_PER_MS);
    return recording.ticks;
}

double
zx81_tape_seconds (GBytes *program, const char *name)
{
    return (double) record (program, name, LEAD_IN_MS, LEAD_OUT_MS, NULL) / SIGNAL_TICKS_PER_SECOND;
}

char *
zx81_tape_dup_time (double seconds)
{
    guint whole = lround (seconds);

    if (whole < 60)
        return g_strdup_printf (_ ("%u s"), whole);
    return g_strdup_printf (_ ("%u min %u s"), whole / 60, whole % 60);
}

GByteArray *
zx81_tape_record (GBytes *program, const char *name, int lead_in_ms, int lead_out_ms)
{
    GByteArray *samples = g_byte_array_new ();

    record (program, name, lead_in_ms, lead_out_ms, samples);
    return samples;
}

GBytes *
zx81_tape_samples (GBytes *program, const char *name)
{
    return g_byte_array_free_to_bytes (zx81_tape_record (program, name, LEAD_IN_MS, LEAD_OUT_MS));
}

GBytes *
zx81_tape_wav (GBytes *program, const char *name)
{
    g_autoptr (GBytes) samples = zx81_tape_samples (program, name);

    return zx81_wav_from_samples (samples);
}

GBytes *
zx81_wav_from_samples (GBytes *samples)
{
    g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
    SF_INFO format = {
        .samplerate = ZX81_TAPE_SAMPLE_RATE,
        .channels = 1,
        .format = SF_FORMAT_WAV | SF_FORMAT_PCM_U8,
    };
    SNDFILE *file = sound_file_open (G_SEEKABLE (stream), SFM_WRITE, &format);

    g_assert (file);
    sf_write_raw (file, g_bytes_get_data (samples, NULL), g_bytes_get_size (samples));
    sf_close (file);
    g_output_stream_close (stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}
