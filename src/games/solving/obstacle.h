/* A proof that a level cannot be won. */
#pragma once

#include "games/problem.h"

typedef struct {
    guint level;
    Cell cell;
} LevelCell;

typedef struct {
    const char *code; /* stable, for scripts */
    char *reason;     /* translated */
    GArray *marks;    /* of LevelCell: what to point at, if anything */
} Obstacle;

Obstacle *obstacle_new (const char *code, const char *reason);
void obstacle_free (Obstacle *obstacle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Obstacle, obstacle_free)

/* Returns @obstacle. */
Obstacle *obstacle_mark (Obstacle *obstacle, guint level, Cell cell);

gboolean obstacle_has_same_marks (const Obstacle *a, const Obstacle *b);

/* As an error at its first mark. */
Problem *problems_add_obstacle (GPtrArray *problems, const Obstacle *obstacle);
