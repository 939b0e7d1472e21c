/* Text levels for games whose levels differ in height: each line has a row of every layer, side by
 * side, and blank lines or titles part the levels. */
#pragma once

#include "project/project.h"

/* Appends the levels in @text to @project. The error names the line. */
gboolean layered_text_read (Project *project, const char *text, GError **error);
