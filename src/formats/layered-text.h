/* Text levels for games whose levels differ in height: each line has a row of every layer, side by
 * side, and blank lines or titles part the levels. */
#pragma once

#include "base/text.h"
#include "formats/import.h"

/* The lines have no space at either end. The error names the line. */
gboolean layered_text_read (Import *import, char **lines, GError **error);

/* Tile symbols are letters and digits, as a title's are. So a line is a row, perhaps a mistyped
 * one, if it begins with about @width symbols or more and is not an ordinary word. Returns how many
 * it begins with, or 0 if it is not a row. */
guint layered_text_row_width (const Schema *schema, const char *line, guint width);

/* Layers that @line leaves out stay as they are. */
gboolean layered_text_parse_row (Level *level, guint y, const char *line, GError **error);

/* For a line that has no level straight after it. */
void layered_text_note_title (Import *import, const char *line);
