/* A way through a runner level, as text: "12R 5U 1Z 13." holds right for 12 ticks and up for 5,
 * digs left, and waits for 13. L, R, U and D are directions; Z and X dig left and right. */
#pragma once

#include <glib.h>

/* One byte of INPUT bits per tick. The caller unrefs it. Aborts on anything but a route. */
GByteArray *route_parse (const char *text);

/* The winning route for a level of the sample game, from sample-routes.txt. */
GByteArray *route_for_sample (guint level);
