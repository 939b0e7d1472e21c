/* Packs a game's sounds for the cartridge's player (machines/a5200/runtime/sound.s). */
#pragma once

#include "games/engines/sounds.h"

/* Returns the address, low byte first, of a table with SOUND_MAX_VOICES words for each sound. Each
 * word is the address of a voice's steps, or 0. */
guint16 pokey_sounds_append (const SoundList *list, GByteArray *program);
