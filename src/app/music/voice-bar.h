/* Chooses the voice that a Composer edits, its instrument and volume, and the scale. */
#pragma once

#include "app/parts/widgets.h"
#include "project/composer.h"

G_DECLARE_FINAL_TYPE (VoiceBar, voice_bar, TILESPOOL, VOICE_BAR, GtkBox)

void voice_bar_start (VoiceBar *self, Composer *composer);
