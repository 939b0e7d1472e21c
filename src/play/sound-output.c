#include "play/sound-output.h"

#include "machines/machine.h"

#include <SDL.h>

#define BUFFER_SAMPLES 512
#define CUSHION_SAMPLES (MACHINE_SAMPLE_RATE / 30)
#define MAX_QUEUED_SAMPLES (MACHINE_SAMPLE_RATE / 8)

struct SoundOutput {
    gboolean started;
    SDL_AudioDeviceID device; /* 0 if there is none */
};

SoundOutput *
sound_output_new (void)
{
    return g_new0 (SoundOutput, 1);
}

void
sound_output_free (SoundOutput *output)
{
    if (output->started) {
        SDL_CloseAudioDevice (output->device);
        SDL_QuitSubSystem (SDL_INIT_AUDIO);
    }
    g_free (output);
}

static void
start (SoundOutput *output)
{
    const SDL_AudioSpec wanted = {
        .freq = MACHINE_SAMPLE_RATE,
        .format = AUDIO_S16SYS,
        .channels = 1,
        .samples = BUFFER_SAMPLES,
    };

    SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_InitSubSystem (SDL_INIT_AUDIO);
    output->device = SDL_OpenAudioDevice (NULL, 0, &wanted, NULL, 0);
    output->started = TRUE;
    SDL_PauseAudioDevice (output->device, 0);
}

void
sound_output_play (gpointer output, const gint16 *samples, gsize n_samples)
{
    static const gint16 cushion[CUSHION_SAMPLES];
    SoundOutput *self = output;
    gsize queued;

    if (!self->started)
        start (self);
    queued = SDL_GetQueuedAudioSize (self->device) / sizeof *samples;
    /* The card's clock drifts from the game's: pad an empty queue, and skip a full one. */
    if (queued == 0)
        SDL_QueueAudio (self->device, cushion, sizeof cushion);
    if (queued < MAX_QUEUED_SAMPLES)
        SDL_QueueAudio (self->device, samples, n_samples * sizeof *samples);
}
