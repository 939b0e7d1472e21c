#include "machines/zx81/fast/dub.h"

#include "machines/zx81/sound-file.h"
#include "machines/zx81/tape.h"

#include <math.h>

#define EAR_SECONDS 47e-6
#define EAR_THRESHOLD 0.4 /* a fifth of the swing of a full-scale edge */

/* Steps are shorter than a loader's polls. */
#define STEP_TICKS 20
#define STEP_SECONDS ((double) STEP_TICKS / SIGNAL_TICKS_PER_SECOND)
#define STEPS_PER_HISS 4 /* so the noise reaches 22 kHz */

typedef struct {
    const Dub *dub;
    const guint8 *samples;
    gsize n_samples;
    GRand *random;
    gsize n_steps;
    double level, slope, hiss;
} Deck;

static Deck
start_deck (GBytes *samples, const Dub *dub, guint32 seed)
{
    return (Deck){ dub, g_bytes_get_data (samples, NULL), g_bytes_get_size (samples),
                   g_rand_new_with_seed (seed), .level = -dub->gain };
}

static double
gaussian (GRand *random)
{
    double radius = sqrt (-2 * log ((g_rand_int (random) + 1.0) / (G_MAXUINT32 + 1.0)));

    return radius * cos (2 * G_PI * g_rand_int (random) / G_MAXUINT32);
}

/* Plays one step into @voltage. Returns FALSE at the end. */
static gboolean
step (Deck *deck, double *voltage)
{
    const Dub *dub = deck->dub;
    gsize index = deck->n_steps * (STEP_SECONDS * ZX81_TAPE_SAMPLE_RATE * dub->speed);
    double turn = 2 * G_PI * dub->cutoff_hz * STEP_SECONDS;

    if (index >= deck->n_samples)
        return FALSE;
    if (deck->n_steps++ % STEPS_PER_HISS == 0 && dub->hiss > 0)
        deck->hiss = dub->hiss * gaussian (deck->random);
    deck->slope += turn * ((deck->samples[index] ? dub->gain : -dub->gain) - deck->level -
                           G_SQRT2 * deck->slope);
    deck->level += turn * deck->slope;
    *voltage = deck->level + deck->hiss;
    return TRUE;
}

Zx81Signal *
dub_to_ear (GBytes *samples, const Dub *dub, guint32 seed)
{
    Deck deck = start_deck (samples, dub, seed);
    Zx81Signal *signal = zx81_signal_new ();
    double leak = 1 - exp (-STEP_SECONDS / EAR_SECONDS), charge = deck.level, voltage;

    while (step (&deck, &voltage)) {
        charge += leak * (voltage - charge);
        zx81_signal_append (signal, voltage - charge > EAR_THRESHOLD, STEP_TICKS);
    }
    g_rand_free (deck.random);
    return signal;
}

GBytes *
dub_to_wav (GBytes *samples, const Dub *dub, int rate, guint32 seed)
{
    Deck deck = start_deck (samples, dub, seed);
    g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (float));
    g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
    SF_INFO format = { 0, rate, 1, SF_FORMAT_WAV | SF_FORMAT_PCM_16 };
    SNDFILE *file = sound_file_open (G_SEEKABLE (stream), SFM_WRITE, &format);
    double voltage;

    while (step (&deck, &voltage))
        if (deck.n_steps * STEP_SECONDS * rate > frames->len)
            g_array_append_vals (frames, &(float){ voltage / 2 }, 1);
    sf_writef_float (file, (const void *) frames->data, frames->len);
    sf_close (file);
    g_rand_free (deck.random);
    g_output_stream_close (stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}
