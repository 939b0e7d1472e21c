/* Recognises level data inside a finished program. */
#pragma once

#include "games/game.h"
#include "link/references.h"

typedef struct {
    GArray *starts; /* of guint: the address of each level's stream. Empty if there is none */
    guint index;    /* the address of a trained codec's index */
    guint end;      /* the address after the last stream */
} HeldLevels;

/* The whole levels of @project's game that @codec reads from @address on, up to @limit. */
HeldLevels held_levels_read (const ProgramImage *image, guint address, guint limit,
                             const Project *project, const Codec *codec);

void held_levels_clear (HeldLevels *levels);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HeldLevels, held_levels_clear)

/* The address where @image seems to keep its levels, if the evidence for it is better than for
 * @address, where @held was read. Otherwise 0. */
guint held_levels_find_elsewhere (const ProgramImage *image, guint address, const HeldLevels *held,
                                  const Project *project, const Codec *codec);
