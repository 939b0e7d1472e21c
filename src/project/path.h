/* The geometry of a definition's path. Places are in steps from where it begins, with y down. */
#pragma once

#include "project/area.h"
#include "project/definitions.h"

/* Where it is after @n_steps, which may be more than it has, as it repeats. */
Cell path_place (const Definition *definition, guint n_steps);
Cell path_end (const Definition *definition);

/* Of one pass. */
Area path_bounds (const Definition *definition);

/* These add nothing beyond PATH_MAX_STEPS. @offset is to a neighbour, or zero for a wait. */
void path_add_step (Definition *definition, Cell offset);
void path_add_line (Definition *definition, Cell to);

/* Follows a pointer, lagging a little so that a slanting drag makes no staircase. */
void path_follow (Definition *definition, double x, double y);

/* Keeps at most the first @n_steps. */
void path_shorten (Definition *definition, guint n_steps);
