#include "machines/zx81/tape.h"

#include "base/error.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/program.h"
#include "machines/zx81/signal.h"
#include "machines/zx81/sound-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define DEFAULT_NAME "GAME"
#define MAX_NAME_LENGTH 127
#define END_OF_NAME 0x80

/* Lengths are in TZX's ticks, and are those of the ROM's SAVE. */
#define HIGH_TICKS 530
#define LOW_TICKS 520
#define GAP_TICKS 4689
#define LEAD_IN_TICKS (2 * SIGNAL_TICKS_PER_SECOND)
#define LEAD_OUT_TICKS SIGNAL_TICKS_PER_SECOND

/* A 0 is four pulses and a 1 is nine. A phase is the high or the low half of a pulse. */
#define MAX_PHASES 18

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

/* The body of a "generalized data" block whose two symbols are the tape's 0 and 1. */
static GBytes *
tzx_block (GBytes *tape)
{
    GByteArray *block = g_byte_array_new ();

    append_little_endian (block, TZX_PAUSE_MS, 2);
    append_little_endian (block, 0, 4); /* no pilot symbols, */
    append_little_endian (block, 0, 2); /* and no table of them */
    append_little_endian (block, 8 * g_bytes_get_size (tape), 4);
    append_little_endian (block, MAX_PHASES, 1);
    append_little_endian (block, 2, 1);
    for (int bit = 0; bit < 2; bit++) {
        append_little_endian (block, 3, 1); /* the symbol starts high */
        for (int phase = 0; phase < MAX_PHASES; phase++)
            append_little_endian (block, phase_ticks (bit, phase), 2);
    }
    append_bytes (block, tape);
    return g_byte_array_free_to_bytes (block);
}

GBytes *
zx81_tape_tzx (GBytes *program, const char *name)
{
    /* The signature, version 1.20, and the block's type. */
    static const guint8 header[] = { 'Z', 'X', 'T', 'a', 'p', 'e', '!', 0x1A, 1, 20, 0x19 };
    g_autoptr (GBytes) tape = zx81_tape_p81 (program, name);
    g_autoptr (GBytes) block = tzx_block (tape);
    GByteArray *file = g_byte_array_new ();

    g_byte_array_append (file, header, sizeof header);
    append_little_endian (file, g_bytes_get_size (block), 4);
    append_bytes (file, block);
    return g_byte_array_free_to_bytes (file);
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
record (GBytes *program, const char *name, GByteArray *samples)
{
    g_autoptr (GBytes) tape = zx81_tape_p81 (program, name);
    gsize size;
    const guint8 *data = g_bytes_get_data (tape, &size);
    Recording recording = { .samples = samples };

    record_level (&recording, FALSE, LEAD_IN_TICKS);
    for (gsize i = 0; i < 8 * size; i++) {
        int bit = data[i / 8] >> (7 - i % 8) & 1;

        for (int phase = 0; phase_ticks (bit, phase); phase++)
            record_level (&recording, phase % 2 == 0, phase_ticks (bit, phase));
    }
    record_level (&recording, FALSE, LEAD_OUT_TICKS);
    return recording.ticks;
}

double
zx81_tape_seconds (GBytes *program, const char *name)
{
    return (double) record (program, name, NULL) / SIGNAL_TICKS_PER_SECOND;
}

GBytes *
zx81_tape_samples (GBytes *program, const char *name)
{
    GByteArray *samples = g_byte_array_new ();

    record (program, name, samples);
    return g_byte_array_free_to_bytes (samples);
}

GBytes *
zx81_tape_wav (GBytes *program, const char *name)
{
    g_autoptr (GBytes) samples = zx81_tape_samples (program, name);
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
