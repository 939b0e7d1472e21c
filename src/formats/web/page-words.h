/* Everything that a player reads in a page, in the exporter's language. */
#pragma once

#include "games/game.h"

/* HTML, which the table frees, by the names of the blanks in page.html. */
GHashTable *page_words_new (const Project *project, TargetId target);
