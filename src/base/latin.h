/* Spells text in ASCII, for machines that have no other letters. */
#pragma once

#include <glib.h>

/* Accents are dropped, and Cyrillic, Greek and kana are romanised. The characters in @kept stay as
 * they are, and what has no spelling becomes a question mark. The caller frees the result. */
char *latin_spell (const char *text, const char *kept);
