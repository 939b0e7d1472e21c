/* Text for games of rooms: either one room after another, or a map of a whole dungeon, as the Video
 * Game Level Corpus keeps them (docs/importing.md). */
#pragma once

#include "formats/import.h"

/* The lines have no space at either end. The error names the line. */
gboolean room_text_read (Import *import, char **lines, GError **error);
