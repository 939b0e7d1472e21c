/* Packs a game's pixel art for machines/zx81/add-ons/characters.asm. */
#pragma once

#include "games/engines/zx81/looks.h"
#include "link/layout.h"

#define FULL_DETAIL 100

/* Lists of blocks. */
typedef struct {
    GByteArray *scenery; /* with the part itself */
    GByteArray *figures;
    GByteArray *palette; /* only for a machine that has a Chroma too */
    GByteArray *changes; /* to the program */
} Characters;

/* Keeps @detail_percent of the scenery's glyphs. Returns NULL if the game's text leaves too few
 * codes for its art. */
Characters *characters_pack (const Layout *layout, const Engine *engine, const Looks *looks,
                             guint detail_percent);
void characters_free (Characters *characters);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Characters, characters_free)
