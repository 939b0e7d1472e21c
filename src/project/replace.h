/* Replacing one tile with another in every level of a project. For the first layer, that means
 * every level that has the tileset in use. */
#pragma once

#include "project/project.h"

typedef struct {
    guint layer;
    guint8 old_tile;
    guint8 new_tile; /* a unique tile replaces only the first match in each level */
} Replacement;

typedef struct {
    guint n_cells;
    guint n_levels;
} ReplacementCount;

ReplacementCount replacement_count (Replacement replacement, const Project *project);
void replacement_apply (Replacement replacement, Project *project);
