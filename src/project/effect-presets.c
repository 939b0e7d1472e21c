#include "project/effect-presets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define PITCH_OCTAVES 0.5 /* the most by which a variation moves the whole effect */
#define STEP_OCTAVES 0.15 /* and then each step */
#define LENGTH_OCTAVES 0.5
#define SLIDE_OCTAVES 0.8

const EffectPreset effect_presets[] = {
    { NC_ ("sound", "Coin"), "v10 32:4 24:16" },
    { NC_ ("sound", "Jump"), "v10 110-6:12" },
    { NC_ ("sound", "Laser"), "v9 12+9:11" },
    { NC_ ("sound", "Shot"), "noise v11 4+2:3 pure v8 30+12:8" },
    { NC_ ("sound", "Hit"), "buzz v12 12+4:4 noise v9 20+6:7" },
    { NC_ ("sound", "Explosion"), "noise v15 14+3:10 v14 44+3:28" },
    { NC_ ("sound", "Power-Up"), "v10 61:4 48:4 41:4 31:4 24:4 20:14" },
    { NC_ ("sound", "Fall"), "v8 hold 28+2:30 fade 88+4:16" },
    { NC_ ("sound", "Alarm"), "v8 hold 36:7 48:7 36:7 48:7" },
    { NC_ ("sound", "Chime"), "v10 24:7 30:7 20:20" },
    { NC_ ("sound", "Thud"), "noise v12 90+16:8" },
    { NC_ ("sound", "Whoosh"), "noise v3 hold 20-2:4 v8 fade 12-1:10" },
    { NC_ ("sound", "Click"), "noise v6 6:2" },
    { NC_ ("sound", "Buzzer"), "buzz v9 hold 18:7 24:14" },
    { NC_ ("sound", "Silence"), "" },
};

const guint n_effect_presets = G_N_ELEMENTS (effect_presets);

SoundEffect
effect_preset_get (guint index)
{
    SoundEffect effect;
    const gboolean is_valid = sound_effect_parse (&effect, effect_presets[index].steps, NULL);

    g_assert (is_valid);
    return effect;
}

static double
random_factor (GRand *random, double octaves)
{
    return exp2 (g_rand_double_range (random, -octaves, octaves));
}

/* Rounds up or down at random, so that small numbers can change too. */
static int
scale_within (GRand *random, double value, int least, int most)
{
    const int rounded = (int) floor (value + g_rand_double (random));

    return CLAMP (rounded, least, most);
}

void
sound_effect_vary (SoundEffect *effect, GRand *random)
{
    const SoundEffect before = *effect;

    while (effect->n_steps > 0 && sound_effect_equal (effect, &before)) {
        const double pitch = random_factor (random, PITCH_OCTAVES);
        const double length = random_factor (random, LENGTH_OCTAVES);

        for (SoundStep *step = effect->steps; step < effect->steps + effect->n_steps; step++) {
            const double period = step->period * pitch * random_factor (random, STEP_OCTAVES);
            const double slide = step->slide * random_factor (random, SLIDE_OCTAVES);

            step->period = scale_within (random, period, 1, STEP_MAX_PERIOD);
            step->jiffies = scale_within (random, step->jiffies * length, 1, STEP_MAX_JIFFIES);
            step->slide = scale_within (random, slide, -STEP_MAX_SLIDE, STEP_MAX_SLIDE);
        }
    }
}
