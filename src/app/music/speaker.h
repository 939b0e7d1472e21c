/* Plays one tune, note or effect at a time through an emulated sound chip.
 *
 * Emits "changed" when the chip changes, and "moved" when a tune starts, stops or reaches another
 * step. */
#pragma once

#include "play/listening.h"

#include <glib-object.h>

#define NOT_PLAYING (-1)

G_DECLARE_FINAL_TYPE (Speaker, speaker, TILESPOOL, SPEAKER, GObject)

Speaker *speaker_new (void);

SoundChip speaker_chip (Speaker *self);
void speaker_set_chip (Speaker *self, SoundChip chip);

void speaker_play_tune (Speaker *self, const Tune *tune, guint first_step);
void speaker_play_note (Speaker *self, const Tune *tune, Voice voice, guint note);
void speaker_play_effect (Speaker *self, const SoundEffect *effect);
void speaker_stop (Speaker *self);

/* The step that the tune has reached, or NOT_PLAYING. */
int speaker_step (Speaker *self);
