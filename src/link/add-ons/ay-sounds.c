#include "link/add-ons/ay-sounds.h"

#include "base/bytes.h"

#include <math.h>

#define AY_PERIODS_PER_SECOND 101562.5
#define LONGEST_TONE 0x3FF
#define BUZZ_FACTOR 4 /* POKEY's buzz sounds about two octaves below its pure tone */

/* These are eight times the chip's periods, of which it has fewer for noise than POKEY has. */
#define NOISE_FACTOR 2.5
#define SHORTEST_NOISE 8
#define LONGEST_NOISE 0xFF

#define FADING 0x80
#define NOISE 0x800
#define VOLUME_SHIFT 12
#define CHANNEL_SIZE 6
#define NO_VOICE 0xFF

static int
convert_period (Wave wave, int period)
{
    const double tone = period * AY_PERIODS_PER_SECOND / PERIODS_PER_SECOND;

    if (wave == WAVE_NOISE)
        return CLAMP ((int) lround (period * NOISE_FACTOR), SHORTEST_NOISE, LONGEST_NOISE);
    return CLAMP ((int) lround (wave == WAVE_BUZZ ? BUZZ_FACTOR * tone : tone), 1, LONGEST_TONE);
}

static void
append_voice (GByteArray *code, guint voice, const GArray *steps)
{
    /* The chip has three channels. The bass is seldom heard during play, so it shares one. */
    static const guint8 channels[N_VOICES] = {
        [VOICE_BASS] = 1, [VOICE_OTHERS] = 1, [VOICE_PLAYER] = 2
    };

    append_byte (code, channels[voice] * CHANNEL_SIZE);
    for (guint i = 0; i < steps->len; i++) {
        const SoundStep *step = &g_array_index (steps, SoundStep, i);
        const int jiffies = (int) step->jiffies, period = (int) step->period;
        const int first = convert_period (step->wave, period);
        const int last = convert_period (step->wave, period + step->slide * jiffies);

        append_byte (code, jiffies | (step->fades ? FADING : 0));
        append_word (code,
                     first | (step->wave == WAVE_NOISE ? NOISE : 0) | step->volume << VOLUME_SHIFT);
        append_byte (code, CLAMP ((last - first) / jiffies, G_MININT8, G_MAXINT8));
    }
    append_byte (code, 0);
}

/* The ZX81 has no key for music, and no time for the sounds that the 5200's engines start. */
static gboolean
is_played (const SoundList *list, guint number)
{
    return number != SOUND_MUSIC_ON && (number < FIRST_OWN_SOUND || number == list->scripted);
}

guint16
ay_sounds_append (const SoundList *list, guint16 origin, GByteArray *code)
{
    Sound *sounds = sounds_load (list);
    g_autoptr (GByteArray) table = g_byte_array_new ();

    for (guint i = 0; i <= MAX (FIRST_OWN_SOUND - 1, list->scripted); i++) {
        const guint start = code->len;

        for (guint voice = 0; voice < N_VOICES && is_played (list, i); voice++)
            if (sounds[i].voices[voice])
                append_voice (code, voice, sounds[i].voices[voice]);
        append_word (table, code->len > start ? origin + start : 0);
        if (code->len > start)
            append_byte (code, NO_VOICE);
    }
    sounds_free (sounds);
    g_byte_array_append (code, table->data, table->len);
    return origin + code->len - table->len;
}
