/* Text for games of rooms: either one room after another, or a map of a whole dungeon, as the Video
 * Game Level Corpus keeps them (docs/dungeon.md). */
#pragma once

#include "project/project.h"

/* Appends the rooms in @text to @project, clear of those it has. The error names the line. */
gboolean room_text_read (Project *project, const char *text, GError **error);
