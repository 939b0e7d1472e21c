/* The EAR socket passes only changes, through a capacitor, and reads a large enough rise as high.
 * "Large enough" is taken from the recording, as its owner would set the volume to suit. */
#include "base/error.h"
#include "machines/zx81/signal.h"
#include "machines/zx81/sound-file.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define CAPACITOR_SECONDS 47e-6 /* a 3.4 kHz high-pass filter, as measured on the ZX80 */
#define THRESHOLD_OF_PEAK 0.3F

/* The peak leaves out this many seconds of the loudest samples, which may be clicks. */
#define CLICK_SECONDS 0.1
#define N_LOUDNESSES 4096
#define MAX_SWING 2.0F

#define MIN_SAMPLE_RATE 8000
#define BLOCK_FRAMES 4096

typedef struct {
    SNDFILE *file;
    SF_INFO format;
    float *frames;
    float charge;
} Input;

static void
rewind_input (Input *input)
{
    sf_seek (input->file, 0, SF_SEEK_SET);
    input->charge = 0;
}

/* Fills @levels with the next of @channel, past the capacitor. Returns how many. */
static int
read_levels (Input *input, int channel, float levels[BLOCK_FRAMES])
{
    int n_frames = sf_readf_float (input->file, input->frames, BLOCK_FRAMES);
    float leak = 1 - exp (-1 / (CAPACITOR_SECONDS * input->format.samplerate));

    for (int i = 0; i < n_frames; i++) {
        float sample = input->frames[i * input->format.channels + channel];

        levels[i] = (sample >= -1 ? MIN (sample, 1) : -1) - input->charge;
        input->charge += leak * levels[i];
    }
    return n_frames;
}

static float
find_peak (Input *input, int channel)
{
    guint counts[N_LOUDNESSES] = { 0 };
    float levels[BLOCK_FRAMES];
    int loudness = N_LOUDNESSES;

    rewind_input (input);
    for (int n; (n = read_levels (input, channel, levels)) > 0;)
        for (int i = 0; i < n; i++)
            counts[MIN ((int) (fabsf (levels[i]) / MAX_SWING * N_LOUDNESSES), N_LOUDNESSES - 1)]++;
    for (guint louder = 0; loudness > 1 && louder < CLICK_SECONDS * input->format.samplerate;)
        louder += counts[--loudness];
    return MAX_SWING * loudness / N_LOUDNESSES;
}

/* Finds each edge to within a part of a sample, which a fast tape needs at the lower rates. */
static Zx81Signal *
listen (Input *input, int channel, float threshold)
{
    Zx81Signal *signal = zx81_signal_new ();
    double sample_ticks = (double) SIGNAL_TICKS_PER_SECOND / input->format.samplerate;
    float levels[BLOCK_FRAMES], last = 0;
    gint64 n_samples = 0, ticks = 0;

    rewind_input (input);
    for (int n; (n = read_levels (input, channel, levels)) > 0;) {
        for (int i = 0; i < n; i++) {
            gboolean is_edge = (last > threshold) != (levels[i] > threshold);
            double part = is_edge ? (threshold - last) / (levels[i] - last) : 1;
            gint64 end = ((double) n_samples++ + part) * sample_ticks;

            zx81_signal_append (signal, last > threshold, end - ticks);
            ticks = end;
            last = levels[i];
        }
    }
    return signal;
}

/* A cassette recorder is often wired to one side of a stereo input. */
static Zx81Signal *
listen_to_louder_side (Input *input)
{
    float left = find_peak (input, 0);
    float right = input->format.channels > 1 ? find_peak (input, 1) : 0;

    return listen (input, right > left, THRESHOLD_OF_PEAK * MAX (left, right));
}

Zx81Signal *
zx81_signal_from_wav (GBytes *file, GError **error)
{
    g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (file);
    Input input = { 0 };
    Zx81Signal *signal = NULL;

    if (!(input.file = sound_file_open (G_SEEKABLE (stream), SFM_READ, &input.format))) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("This is not a sound file that can be read. Save it as an ordinary WAV."));
        return NULL;
    }
    input.frames = g_new (float, (gsize) BLOCK_FRAMES *input.format.channels);
    if (input.format.samplerate >= MIN_SAMPLE_RATE)
        signal = listen_to_louder_side (&input);
    else
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("A rate of %d samples a second is too low to hold a ZX81’s pulses. Record the "
                 "tape again at 44,100."),
              input.format.samplerate);
    g_free (input.frames);
    sf_close (input.file);
    return signal;
}
