/* Colours the stock art, for a Chroma that has no character RAM to go with it. Titles and stories
 * always use these colours.
 *
 * Colours go by character code. So each code gets those of the art that shows it most, and the
 * commonest conflicts are settled by giving the art another code that looks the same. */
#pragma once

#include "games/engines/zx81/add-on-kit.h"

typedef struct {
    GByteArray *table;   /* blocks: the Chroma's colour table */
    GByteArray *changes; /* blocks: the art's other codes */
} Tints;

Tints *tints_pack (const AddOnKit *kit, const Looks *looks, GByteArray *program);
void tints_free (Tints *tints);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tints, tints_free)
