/* Appends the tilesets that a game's stages use, as cart/tiles.s reads them. */
#pragma once

#include "games/engines/engine.h"

extern const PartKind scroller_a5200_animation;

/* Returns the address of the list of runs. Nothing is appended that @program has already, at or
 * after the offset @first. */
guint16 scroller_a5200_append_tilesets (const Project *project, const EngineOptions *options,
                                        const GlyphSet *set, guint first, GByteArray *program);
