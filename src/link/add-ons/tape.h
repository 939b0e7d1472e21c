/* Lays out a tape that has some Extras. docs/internals/add-ons.md has a picture of one. */
#pragma once

#include "link/add-ons/characters.h"
#include "link/add-ons/tints.h"

/* The art is NULL where the extras do not need it. */
typedef struct {
    const Layout *layout;
    const LinkJob *job;
    const Tints *tints;
    const Characters *characters;
} TapeMaterials;

/* The .p, or NULL if it would not fit. */
GBytes *tape_build_with_extras (const TapeMaterials *materials, Extras extras);

/* What EXTRA_SOUND takes, but for a few bytes at each hook. */
gsize tape_sound_size (const LinkJob *job);
