/* The optional part that animates a dungeon's tiles on the ZX81: see animated-cells.asm. */
#pragma once

#include "games/engines/engine.h"

extern const PartKind dungeon_zx81_animation;

void dungeon_zx81_append_animation (const Project *project, const EngineOptions *options,
                                    GByteArray *program);

/* The address of the four frames of a @tile that the room at @position can show, or 0 if it is
 * still. @program must have the part. */
guint16 dungeon_zx81_find_frames (GByteArray *program, guint position, guint tile);
