/* The optional part that animates a dungeon's tiles on the 5200. */
#pragma once

#include "games/engines/engine.h"

extern const PartKind dungeon_a5200_animation;

/* As cart/room-animation.s says. A plain dungeon's glyphs are those of @set. */
void dungeon_a5200_append_animation (const GlyphSet *set, const Project *project,
                                     const EngineOptions *options, GByteArray *program);
