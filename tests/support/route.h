/* A way through a level, as text: "12R 5UF 1Z 13." holds right for 12 ticks and up with fire for 5,
 * digs left, and waits for 13. L, R, U and D are directions; Z and X dig left and right. */
#pragma once

#include "project/project.h"

/* One byte of the rulebook's input bits per tick. The caller unrefs it. Aborts on anything but a
 * route. */
GByteArray *route_parse (const char *text);

/* The winning route for a level of a game's sample, from that game's sample-routes.txt. */
GByteArray *route_for_sample (const Project *sample, guint level);
