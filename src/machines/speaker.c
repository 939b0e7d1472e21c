#include "machines/speaker.h"

#include "machines/machine.h"

#include <math.h>
#include <string.h>

#define PHASES 512 /* positions of a step between two samples */
#define CUTOFF_HZ 18000.0
#define LEAK 0.997F /* per sample: a high-pass at about 23 Hz */
#define FULL_SCALE 26000

/* An NTSC 5200's CPU runs at 315/176 MHz, so 13,125 cycles last as long as 352 samples. A PAL
 * one's runs at 1,773,447.5 Hz, so 709,379 cycles last as long as 19,200. A ZX81's runs
 * at 3.25 MHz, so 1,625 cycles last as long as 24. */
G_STATIC_ASSERT (MACHINE_SAMPLE_RATE == 48000);

static guint64
phases_at (const Speaker *speaker, guint64 time)
{
    if (speaker->clock == SPEAKER_ZX81)
        return time * 24 * PHASES / 1625;
    return speaker->clock == SPEAKER_5200_PAL ? time * 19200 * PHASES / 709379
                                              : time * 352 * PHASES / 13125;
}

/* A sinc under a Blackman window, scaled so that a step ends at exactly its own height. */
static void
make_kernel (float *kernel, double offset)
{
    double sum = 0;

    for (int tap = 0; tap < SPEAKER_TAPS; tap++) {
        double distance = tap + 1 - SPEAKER_TAPS / 2.0 - offset;
        double turn = 2 * G_PI * distance / SPEAKER_TAPS;
        double window = 0.42 + 0.5 * cos (turn) + 0.08 * cos (2 * turn);

        kernel[tap] =
            window * sin (2 * G_PI * distance * CUTOFF_HZ / MACHINE_SAMPLE_RATE) / distance;
        sum += kernel[tap];
    }
    for (int tap = 0; tap < SPEAKER_TAPS; tap++)
        kernel[tap] /= sum;
}

static const float *
kernel_for (guint64 phases)
{
    static float kernels[PHASES][SPEAKER_TAPS];
    static gsize ready;

    if (g_once_init_enter (&ready)) {
        for (int phase = 0; phase < PHASES; phase++)
            make_kernel (kernels[phase], (phase + 0.5) / PHASES);
        g_once_init_leave (&ready, TRUE);
    }
    return kernels[phases % PHASES];
}

static void
add_step (float *restrict changes, const float *restrict kernel, float height)
{
    for (int tap = 0; tap < SPEAKER_TAPS; tap++)
        changes[tap] += height * kernel[tap];
}

void
speaker_set_level (Speaker *speaker, guint64 time, float level)
{
    float change = level - speaker->level;

    if (change == 0)
        return;

    guint64 phases = phases_at (speaker, time);
    guint64 sample = phases / PHASES - speaker->first_sample;
    const float *kernel = kernel_for (phases);

    g_assert (sample < SPEAKER_MAX_SAMPLES);
    add_step (&speaker->changes[sample], kernel, change);
    speaker->level = level;
}

void
speaker_flush (Speaker *speaker, guint64 time)
{
    gsize n_samples = phases_at (speaker, time) / PHASES - speaker->first_sample;
    gsize n_left = G_N_ELEMENTS (speaker->changes) - n_samples;
    float output = speaker->output;

    g_assert (n_samples <= SPEAKER_MAX_SAMPLES);
    for (gsize i = 0; i < n_samples; i++) {
        output = output * LEAK + speaker->changes[i];
        speaker->samples[i] = CLAMP (output * FULL_SCALE, G_MININT16, G_MAXINT16);
    }
    /* Left to fade for ever it would become a denormal number, and those are very slow. */
    speaker->output = fabsf (output) * FULL_SCALE < 0.5F ? 0 : output;
    memmove (speaker->changes, speaker->changes + n_samples, n_left * sizeof (float));
    memset (speaker->changes + n_left, 0, n_samples * sizeof (float));
    speaker->first_sample += n_samples;
    speaker->n_samples = n_samples;
}
