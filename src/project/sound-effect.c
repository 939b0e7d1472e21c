#include "project/sound-effect.h"

#include "project/refusals.h"
#include "project/tune.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define LENGTHS_PER_DOUBLING 4.0

const SliderKind slider_kinds[N_SLIDERS] = {
    [SLIDER_PITCH] = { "pitch", N_ ("Pitch"), 24 },
    [SLIDER_SWEEP] = { "sweep", N_ ("Sweep"), 10 },
    [SLIDER_LENGTH] = { "length", N_ ("Length"), 8 },
    [SLIDER_VOLUME] = { "volume", N_ ("Volume"), 8 },
};

static const char *const wave_keys[N_WAVES] = { "pure", "buzz", "noise" };
static const SoundStep first_settings = { .volume = 9, .fades = TRUE };

/* Moves @text past the number. One that is out of range comes out as just beyond it. */
static int
read_number (const char **text, int least, int most)
{
    const gint64 number = g_ascii_strtoll (*text, (char **) text, 10);

    return (int) CLAMP (number, least - 1, most + 1);
}

static gboolean
read_step (const char *word, SoundStep *step)
{
    const guint note = note_parse (&word);
    const int period = note ? (int) lround (PERIODS_PER_SECOND / note_hertz (note))
                            : read_number (&word, 1, STEP_MAX_PERIOD);

    step->period = period;
    step->slide = read_number (&word, -STEP_MAX_SLIDE, STEP_MAX_SLIDE);
    if (*word++ != ':')
        return FALSE;
    step->jiffies = read_number (&word, 1, STEP_MAX_JIFFIES);
    return !*word && period > 0 && period <= STEP_MAX_PERIOD &&
           ABS (step->slide) <= STEP_MAX_SLIDE && step->jiffies > 0 &&
           step->jiffies <= STEP_MAX_JIFFIES;
}

static gboolean
read_setting (const char *word, SoundStep *step)
{
    for (Wave wave = 0; wave < N_WAVES; wave++) {
        if (g_str_equal (word, wave_keys[wave])) {
            step->wave = wave;
            return TRUE;
        }
    }
    if (g_str_equal (word, "fade") || g_str_equal (word, "hold")) {
        step->fades = *word == 'f';
        return TRUE;
    }
    if (*word++ != 'v' || !g_ascii_isdigit (*word))
        return FALSE;
    step->volume = read_number (&word, 0, MAX_VOLUME);
    return !*word && step->volume <= MAX_VOLUME;
}

gboolean
sound_effect_parse (SoundEffect *effect, const char *text, GError **error)
{
    g_auto (GStrv) words = g_strsplit (text, " ", -1);
    SoundStep step = first_settings;

    *effect = (SoundEffect){ 0 };
    for (char **word = words; *word; word++) {
        if (!**word || read_setting (*word, &step))
            continue;
        if (**word == 'v' || !read_step (*word, &step))
            return refuse_unknown_word (*word, error);
        if (effect->n_steps == EFFECT_MAX_STEPS)
            return refuse_long_list (EFFECT_MAX_STEPS, error);
        effect->steps[effect->n_steps++] = step;
    }
    return TRUE;
}

char *
sound_effect_dup_steps (const SoundEffect *effect)
{
    GString *text = g_string_new (NULL);
    const SoundStep *last = &first_settings;

    for (const SoundStep *step = effect->steps; step < effect->steps + effect->n_steps;
         last = step++) {
        if (step->wave != last->wave)
            g_string_append_printf (text, "%s ", wave_keys[step->wave]);
        if (step->volume != last->volume)
            g_string_append_printf (text, "v%u ", step->volume);
        if (step->fades != last->fades)
            g_string_append (text, step->fades ? "fade " : "hold ");
        g_string_append_printf (text, "%u", step->period);
        if (step->slide)
            g_string_append_printf (text, "%+d", step->slide);
        g_string_append_printf (text, ":%u ", step->jiffies);
    }
    return g_strchomp (g_string_free (text, FALSE));
}

gboolean
sound_effect_equal (const SoundEffect *a, const SoundEffect *b)
{
    return a->n_steps == b->n_steps &&
           memcmp (a->steps, b->steps, a->n_steps * sizeof (SoundStep)) == 0 &&
           memcmp (a->sliders, b->sliders, sizeof a->sliders) == 0;
}

static int
round_between (double value, int least, int most)
{
    return CLAMP ((int) lround (value), least, most);
}

SoundEffect
sound_effect_flatten (const SoundEffect *effect)
{
    const double deeper = exp2 (-effect->sliders[SLIDER_PITCH] / 12.0);
    const double longer = exp2 (effect->sliders[SLIDER_LENGTH] / LENGTHS_PER_DOUBLING);
    SoundEffect flat = { effect->n_steps };

    for (guint i = 0; i < effect->n_steps; i++) {
        SoundStep step = effect->steps[i];
        const int period = round_between (step.period * deeper, 1, STEP_MAX_PERIOD);
        const int jiffies = round_between (step.jiffies * longer, 1, STEP_MAX_JIFFIES);
        const int n_slides = MAX (jiffies - 1, 1);

        step.period = period;
        step.jiffies = jiffies;
        step.slide = round_between (step.slide * deeper / longer - effect->sliders[SLIDER_SWEEP],
                                    MAX ((1 - period) / n_slides, -STEP_MAX_SLIDE),
                                    MIN ((STEP_MAX_PERIOD - period) / n_slides, STEP_MAX_SLIDE));
        if (step.volume)
            step.volume =
                round_between ((int) step.volume + effect->sliders[SLIDER_VOLUME], 1, MAX_VOLUME);
        flat.steps[i] = step;
    }
    return flat;
}
