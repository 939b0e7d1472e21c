/* Which bits of the state a game's password holds (adventure/quest.h has the format). */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"

/* Whether the adventure is long enough to need a password. */
gboolean dungeon_wants_password (const Project *project);

/* The description for a game of these @rooms, or NULL if the password would be too long. */
GByteArray *password_describe (const Blueprint *blueprint, const Playlist *rooms);
