#include "games/solving/obstacle.h"

Obstacle *
obstacle_new (const char *code, const char *reason)
{
    Obstacle obstacle = { code, g_strdup (reason), g_array_new (FALSE, FALSE, sizeof (LevelCell)) };

    return g_memdup2 (&obstacle, sizeof obstacle);
}

void
obstacle_free (Obstacle *obstacle)
{
    g_free (obstacle->reason);
    g_array_unref (obstacle->marks);
    g_free (obstacle);
}

Obstacle *
obstacle_mark (Obstacle *obstacle, guint level, Cell cell)
{
    g_array_append_vals (obstacle->marks, &(LevelCell){ level, cell }, 1);
    return obstacle;
}

gboolean
obstacle_has_same_marks (const Obstacle *a, const Obstacle *b)
{
    return a->marks->len == b->marks->len &&
           (a->marks->len == 0 ||
            memcmp (a->marks->data, b->marks->data, a->marks->len * sizeof (LevelCell)) == 0);
}

Problem *
problems_add_obstacle (GPtrArray *problems, const Obstacle *obstacle)
{
    Cell cell = obstacle->marks->len ? g_array_index (obstacle->marks, LevelCell, 0).cell : NO_CELL;

    return problems_add (problems, SEVERITY_ERROR, obstacle->code, cell, "%s", obstacle->reason);
}
