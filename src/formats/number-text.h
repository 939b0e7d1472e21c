/* Maps typed as rows of numbers, and the text of X and . that may give their walkability. */
#pragma once

#include "base/text.h"

/* Whether the text is a grid of numbers, large enough to be a map. */
gboolean number_text_is_map (GBytes *bytes);

gboolean number_text_is_walkability (GBytes *bytes);

/* Puts commas between numbers that only spaces separate. Returns the numbers' base. */
guint number_text_separate (const Lines *lines);

/* As CSV, with 1 for a wall and 0 for a free cell. */
GBytes *number_text_from_walkability (GBytes *bytes);

/* Reads all of @word, which may be marked as hexadecimal with 0x or $. */
gboolean number_text_parse (const char *word, gsize length, guint base, gint64 *number);
