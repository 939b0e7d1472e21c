/* A way through a level: the rulebook's input bits for each tick. As text, "12R 5UF 13." holds
 * right for 12 ticks and up with fire for 5, and waits for 13 (docs/command-line.md). */
#pragma once

#include <glib.h>

/* Over nine hours of the quickest game. */
#define ROUTE_MAX_TICKS 1000000

typedef GByteArray Route;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Route, g_byte_array_unref)

Route *route_copy (const Route *route);
gboolean route_equal (const Route *a, const Route *b);
void route_hold (Route *route, guint8 input, guint n_ticks);

/* Appends the moves in @text. @keys has the letter of each input bit, from the lowest. */
gboolean route_append_text (Route *route, const char *text, const char *keys, GError **error);

/* In short lines, each ending in a newline. */
char *route_to_text (const Route *route, const char *keys);
