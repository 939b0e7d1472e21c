#include "games/engines/a5200/pokey-sounds.h"

#include "base/bytes.h"
#include "machines/a5200/runtime/rom.h"

#define FADING 0x80

static void
append_voice (GByteArray *program, guint voice, const GArray *steps)
{
    static const guint8 distortions[N_WAVES] = {
        [WAVE_PURE] = 0xA0, [WAVE_BUZZ] = 0xC0, [WAVE_NOISE] = 0x80
    };

    append_byte (program, voice);
    for (guint i = 0; i < steps->len; i++) {
        const SoundStep *step = &g_array_index (steps, SoundStep, i);

        g_assert (step->jiffies < FADING && step->period <= 256 && step->volume < 16);
        append_byte (program, step->jiffies | (step->fades ? FADING : 0));
        append_byte (program, step->period - 1);
        append_byte (program, step->slide);
        append_byte (program, distortions[step->wave] | step->volume);
    }
    append_byte (program, 0);
}

guint16
pokey_sounds_append (const SoundList *list, GByteArray *program)
{
    Sound *sounds = sounds_load (list);
    guint16 table[N_SOUNDS][SOUND_MAX_VOICES] = { 0 }, address;

    for (guint i = 0; i < N_SOUNDS; i++) {
        for (guint voice = 0, n_used = 0; voice < N_VOICES; voice++) {
            if (!sounds[i].voices[voice])
                continue;
            g_assert (n_used < SOUND_MAX_VOICES);
            table[i][n_used++] = a5200_end_address (program);
            append_voice (program, voice, sounds[i].voices[voice]);
        }
    }
    sounds_free (sounds);
    address = a5200_end_address (program);
    g_byte_array_append (program, (const guint8 *) table, sizeof table);
    return address;
}
