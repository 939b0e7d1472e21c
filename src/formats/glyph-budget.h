/* Keeps imported tiles within the Atari 5200's one character set, so the game still exports. */
#pragma once

#include "formats/import.h"

/* @is_imported has a flag for each tile of the first layer. With @may_clear, spare tiles are
 * cleared first. If that is not enough, the imported ones share their most similar glyphs. */
void glyph_budget_fit (Import *import, const gboolean *is_imported, gboolean may_clear);
