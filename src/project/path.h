/* The geometry of a definition's path. Places are in steps from where it begins, with y down. */
#pragma once

#include "project/area.h"
#include "project/definitions.h"

/* The position after @n_steps. The path repeats, so @n_steps may exceed its length. */
Cell path_place (const Definition *definition, guint n_steps);
Cell path_end (const Definition *definition);

/* The bounding box of one pass along the path. */
Area path_bounds (const Definition *definition);

/* These add nothing beyond PATH_MAX_STEPS. @offset is to a neighbour, or zero for a wait. */
void path_add_step (Definition *definition, Cell offset);
void path_add_line (Definition *definition, Cell to);

/* Extends the path towards the pointer, lagging so that a diagonal drag gives diagonal steps. */
void path_follow (Definition *definition, double x, double y);

/* Keeps at most the first @n_steps. */
void path_shorten (Definition *definition, guint n_steps);
