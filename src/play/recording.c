#include "play/recording.h"

#include "machines/zx81/sound-file.h"

Recording *
recording_new (void)
{
    return g_array_new (FALSE, TRUE, sizeof (gint16));
}

void
recording_add_frame (Recording *recording, const Emulator *emulator)
{
    gsize n_samples;
    const gint16 *samples = emulator->machine->sound (emulator->state, &n_samples);

    if (n_samples > 0)
        g_array_append_vals (recording, samples, n_samples);
    else
        g_array_set_size (recording,
                          emulator->machine->seconds (emulator->state) * MACHINE_SAMPLE_RATE);
}

GBytes *
recording_to_wav (const Recording *recording)
{
    g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
    SF_INFO format = {
        .samplerate = MACHINE_SAMPLE_RATE,
        .channels = 1,
        .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    };
    SNDFILE *file = sound_file_open (G_SEEKABLE (stream), SFM_WRITE, &format);

    g_assert (file);
    sf_write_short (file, &g_array_index (recording, gint16, 0), recording->len);
    sf_close (file);
    g_output_stream_close (stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}
