/* Ready-made sound effects, and random variations on any effect. */
#pragma once

#include "project/sound-effect.h"

typedef struct {
    const char *name; /* marked for translation, in the context "sound" */
    const char *steps;
} EffectPreset;

extern const EffectPreset effect_presets[];
extern const guint n_effect_presets;

SoundEffect effect_preset_get (guint index);

/* Makes a different sound of the same family, unless @effect is silence. The sliders stay. */
void sound_effect_vary (SoundEffect *effect, GRand *random);
