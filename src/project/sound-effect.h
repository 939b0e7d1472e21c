/* A sound effect, which names no sound chip: a few steps, and sliders that bend them all. It has no
 * pointers, so assignment copies it. docs/formats.md gives the notation of the steps. */
#pragma once

#include <glib.h>

#define EFFECT_MAX_STEPS 12
#define STEP_MAX_JIFFIES 127
#define STEP_MAX_PERIOD 256
#define STEP_MAX_SLIDE 99
#define PERIODS_PER_SECOND 31960.5

typedef enum {
    WAVE_PURE,
    WAVE_BUZZ,
    WAVE_NOISE,
    N_WAVES
} Wave;

typedef struct {
    guint jiffies; /* sixtieths of a second, from 1 */
    guint period;  /* of the pitch, in 1 / PERIODS_PER_SECOND, from 1 */
    int slide;     /* added to the period in each jiffy */
    Wave wave;
    guint volume;   /* up to 15 */
    gboolean fades; /* by 1 in every other jiffy */
} SoundStep;

typedef enum {
    SLIDER_PITCH,  /* in semitones */
    SLIDER_SWEEP,  /* above 0, each step slides further upwards */
    SLIDER_LENGTH, /* each 4 doubles it */
    SLIDER_VOLUME,
    N_SLIDERS
} Slider;

/* A slider goes from -most to most. At 0 it changes nothing. */
typedef struct {
    const char *key;
    const char *name; /* marked for translation */
    int most;
} SliderKind;

extern const SliderKind slider_kinds[N_SLIDERS];

typedef struct {
    guint n_steps; /* 0 for silence */
    SoundStep steps[EFFECT_MAX_STEPS];
    int sliders[N_SLIDERS];
} SoundEffect;

/* Reads steps such as "noise v10 13+5:18", and puts the sliders at 0. */
gboolean sound_effect_parse (SoundEffect *effect, const char *text, GError **error);
char *sound_effect_dup_steps (const SoundEffect *effect);

gboolean sound_effect_equal (const SoundEffect *a, const SoundEffect *b);

/* The steps as they are heard: the sliders are applied, and no slide leaves the range of periods.
 */
SoundEffect sound_effect_flatten (const SoundEffect *effect);
