/* Replacing one tile with another in every level of a project. */
#pragma once

#include "project/project.h"

typedef struct {
    guint layer;
    guint8 old_tile;
    guint8 new_tile; /* if it is unique, only the first old tile of each level gives way to it */
} Replacement;

typedef struct {
    guint n_cells;
    guint n_levels;
} ReplacementCount;

ReplacementCount replacement_count (Replacement replacement, const Project *project);
void replacement_apply (Replacement replacement, Project *project);
