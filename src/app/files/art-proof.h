/* A picture of the art that an import changes. */
#pragma once

#include "base/surface.h"
#include "project/project.h"

/* A grid, in which each frame for the ZX81 is above the same one for the 5200. NULL if no sheet has
 * changed. */
cairo_surface_t *art_proof_draw (const Project *before, const Project *after);
