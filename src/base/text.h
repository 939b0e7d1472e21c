/* Files of text, however they were saved. */
#pragma once

#include <glib.h>

/* Enough for the most cells that a project can have, in any of the ways to write them. */
#define LEVEL_TEXT_LIMIT_MIB 16
#define LEVEL_TEXT_MOST_LINES 1000000

/* UTF-8 @bytes as a string with plain line feeds, and without a byte order mark. Anything else is
 * an error, and so is a merge marker. */
char *text_from_bytes (GBytes *bytes, GError **error);

/* The same, within the limits above, and with no-break spaces as plain ones. */
char *text_from_level_file (GBytes *bytes, GError **error);

/* Enough of the start of @bytes to detect the file's format. Stops at anything that is not text. */
char *text_from_start (GBytes *bytes);

/* The line, from 1, that @position is on. */
guint text_line_at (const char *text, const char *position);

/* Puts the line, from 1, before the message. Returns FALSE. */
gboolean text_blame_line (guint line, GError **error);

/* Fills @buffer with as many whole characters of @text as fit, and then at least one zero. The two
 * must not overlap. */
void text_copy_start (char *buffer, gsize size, const char *text);

gboolean text_equal_ignoring_case (const char *a, const char *b);

typedef struct {
    char *text;
    char **at; /* NULL-terminated pointers into `text`; lines may be changed in place */
    guint count;
} Lines;

/* These split the result of text_from_level_file() or text_from_start() into lines. */
Lines *lines_from_bytes (GBytes *bytes, GError **error);
Lines *lines_from_start (GBytes *bytes);
void lines_free (Lines *lines);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Lines, lines_free)
