/* Finds the levels among the lines of a text file. That takes care because an editor that trims
 * trailing spaces makes an empty row look just like the blank line between two levels. */
#pragma once

#include "formats/import.h"

typedef enum {
    LINE_BLANK = 'b',
    LINE_ROW = 'r',
    LINE_TITLE = 't',
} LineKind;

/* @kinds is a string with a LineKind for each line. With @padded, no blank line is a row.
 * Returns the line (a guint from 0) of every row of every level, @height to a level, or fails
 * naming the lines that do not make levels, or make them in more than one way. */
GArray *text_layout_find_rows (const char *kinds, guint height, gboolean padded, GError **error);

/* The title above @line, with only blank lines between; or "". */
const char *text_layout_title_above (const char *kinds, char **lines, guint line);

/* Lists the titles that are not above any level. */
void text_layout_note_spare_titles (Import *import, const char *kinds, char **lines);
