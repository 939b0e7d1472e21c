#include "base/bytes.h"
#include "games/engines/sound/packing.h"

#include <math.h>

#define FADING 0x80

#define AY_LONGEST_TONE 0x3FF
#define AY_BUZZ_FACTOR 4 /* POKEY's buzz sounds about two octaves below its pure tone */
#define AY_NOISE 0x800
#define AY_VOLUME_SHIFT 12
#define AY_CHANNEL_SIZE 24

/* These are eight times the chip's periods, of which it has fewer for noise than POKEY has. */
#define AY_NOISE_FACTOR 2.5
#define AY_SHORTEST_NOISE 8
#define AY_LONGEST_NOISE 0xFF

guint8
chip_channel_code (SoundChip chip, guint channel)
{
    if (chip == CHIP_AY)
        return AY_CHANNEL_SIZE * (channel == SPARE_CHANNEL ? VOICE_HARMONY : channel);
    return channel == SPARE_CHANNEL ? 0 : 2 * (channel + 1);
}

static void
append_pokey_step (GByteArray *code, const SoundStep *step)
{
    static const guint8 distortions[N_WAVES] = {
        [WAVE_PURE] = 0xA0, [WAVE_BUZZ] = 0xC0, [WAVE_NOISE] = 0x80
    };

    append_byte (code, step->period - 1);
    append_byte (code, step->slide);
    append_byte (code, distortions[step->wave] | step->volume);
}

static int
find_ay_period (Wave wave, int period)
{
    const double tone = period * AY_PERIODS_PER_SECOND / PERIODS_PER_SECOND;

    if (wave == WAVE_NOISE)
        return CLAMP ((int) lround (period * AY_NOISE_FACTOR), AY_SHORTEST_NOISE, AY_LONGEST_NOISE);
    return CLAMP ((int) lround (wave == WAVE_BUZZ ? AY_BUZZ_FACTOR * tone : tone), 1,
                  AY_LONGEST_TONE);
}

static void
append_ay_step (GByteArray *code, const SoundStep *step)
{
    const int jiffies = (int) step->jiffies, period = (int) step->period;
    const int first = find_ay_period (step->wave, period);
    const int last = find_ay_period (step->wave, period + step->slide * jiffies);

    append_word (code, first | (step->wave == WAVE_NOISE ? AY_NOISE : 0) |
                           step->volume << AY_VOLUME_SHIFT);
    append_byte (code, CLAMP ((last - first) / jiffies, G_MININT8, G_MAXINT8));
}

guint16
effect_pack (SoundChip chip, const SoundEffect *effect, guint channel, guint16 origin,
             GByteArray *code)
{
    const SoundEffect flat = sound_effect_flatten (effect);
    const guint16 address = origin + code->len;

    append_byte (code, chip_channel_code (chip, channel));
    for (const SoundStep *step = flat.steps; step < flat.steps + flat.n_steps; step++) {
        append_byte (code, step->jiffies | (step->fades ? FADING : 0));
        if (chip == CHIP_AY)
            append_ay_step (code, step);
        else
            append_pokey_step (code, step);
    }
    append_byte (code, 0);
    return address;
}
