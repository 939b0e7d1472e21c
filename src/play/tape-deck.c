#include "play/tape-deck.h"

#include "base/error.h"
#include "machines/zx81/tape.h"

#include <SDL.h>
#include <glib/gi18n-lib.h>

/* The buffer is large, since one underrun spoils the whole load. */
#define BUFFER_SAMPLES 8192

struct TapeDeck {
    SDL_AudioDeviceID device;
};

TapeDeck *
tape_deck_new (GBytes *samples, GError **error)
{
    const SDL_AudioSpec wanted = {
        .freq = ZX81_TAPE_SAMPLE_RATE,
        .format = AUDIO_U8,
        .channels = 1,
        .samples = BUFFER_SAMPLES,
    };
    TapeDeck *deck = g_new0 (TapeDeck, 1);

    SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem (SDL_INIT_AUDIO) < 0 ||
        !(deck->device = SDL_OpenAudioDevice (NULL, 0, &wanted, NULL, 0)) ||
        SDL_QueueAudio (deck->device, g_bytes_get_data (samples, NULL),
                        g_bytes_get_size (samples)) < 0) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("The sound card cannot be used (%s). Export a WAV, and play that on another "
                 "device."),
              SDL_GetError ());
        tape_deck_free (deck);
        return NULL;
    }
    SDL_PauseAudioDevice (deck->device, 0);
    return deck;
}

void
tape_deck_free (TapeDeck *deck)
{
    SDL_CloseAudioDevice (deck->device);
    SDL_QuitSubSystem (SDL_INIT_AUDIO);
    g_free (deck);
}

double
tape_deck_seconds_left (const TapeDeck *deck)
{
    return (double) SDL_GetQueuedAudioSize (deck->device) / ZX81_TAPE_SAMPLE_RATE;
}
