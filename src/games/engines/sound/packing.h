/* Tunes and effects as the players read them. docs/internals/sounds.md gives the formats. Each
 * function appends to @code, which is at @origin, and returns the address to play. */
#pragma once

#include "games/engines/sound/chips.h"
#include "project/sound-effect.h"

#define AY_PERIODS_PER_SECOND 101562.5
#define JIFFIES_PER_SECOND 60

/* The channel after the voices'. POKEY lends it to the melody, and an AY lacks it. */
#define SPARE_CHANNEL N_VOICES

guint16 tune_pack (SoundChip chip, const Tune *tune, guint first_step, guint16 origin,
                   GByteArray *code);

/* @channel is the Voice whose channel it borrows, or SPARE_CHANNEL. */
guint16 effect_pack (SoundChip chip, const SoundEffect *effect, guint channel, guint16 origin,
                     GByteArray *code);

/* The number by which a player knows that channel. */
guint8 chip_channel_code (SoundChip chip, guint channel);
