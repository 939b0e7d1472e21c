/* The Atari 5200's lettering, to and from the glyphs of an Atari font. */
#pragma once

#include "formats/import.h"

#define ATARI_GLYPH_SIZE 8
#define ATARI_FONT_SIZE 1024

/* Whether the glyphs for A to Z look like those letters. */
gboolean font_has_latin_capitals (const guint8 *font);

/* Whether @font has letters, of any alphabet, in the positions of A to Z. */
gboolean font_is_text (const guint8 *font);

void font_read_lettering (Import *import, const guint8 *font);
GBytes *font_write_lettering (const Project *project);
