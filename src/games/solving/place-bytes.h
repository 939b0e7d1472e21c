/* The few bytes of a game's state that say where the player is. A web page records them at each
 * tick, and so needs to know nothing of the game. */
#pragma once

#include "games/game.h"

/* Their offsets, of guint, in a game of these @levels. Sets @outcome to the outcome's offset. */
GArray *place_bytes_find (const Project *project, const Playlist *levels, guint *outcome);
