/* Routes for tests, written as in games/solving/route.h. */
#pragma once

#include "games/game.h"

/* One byte of the rulebook's input bits per tick. The caller unrefs it. Aborts on anything but a
 * route. */
GByteArray *route_parse (const Game *game, const char *text);

/* The winning route for a level of a game's sample, from that game's sample-routes.txt. */
GByteArray *route_for_sample (const Project *sample, guint level);

/* A win through every room of dungeon_load_barrow(). */
GByteArray *route_for_barrow (void);
