/* Converts a game's sounds for machines/zx81/add-ons/sound.asm. */
#pragma once

#include "games/engines/sounds.h"

/* Appends them, and then their table, to @code, which is at @origin. Returns the table's address.
 */
guint16 ay_sounds_append (const SoundList *list, guint16 origin, GByteArray *code);
