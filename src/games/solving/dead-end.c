#include "games/solving/dead-end.h"

static void
step_clear (gpointer step)
{
    g_free (((DeadEndStep *) step)->text);
}

static void
dead_end_free (gpointer data)
{
    DeadEnd *dead_end = data;

    g_free (dead_end->summary);
    g_array_unref (dead_end->steps);
    g_free (dead_end);
}

GPtrArray *
dead_ends_new (void)
{
    return g_ptr_array_new_with_free_func (dead_end_free);
}

DeadEnd *
dead_ends_add (GPtrArray *dead_ends, char *summary)
{
    DeadEnd *dead_end = g_new (DeadEnd, 1);

    dead_end->summary = summary;
    dead_end->steps = g_array_new (FALSE, FALSE, sizeof (DeadEndStep));
    g_array_set_clear_func (dead_end->steps, step_clear);
    g_ptr_array_add (dead_ends, dead_end);
    return dead_end;
}

void
dead_end_add_step (DeadEnd *dead_end, char *text, LevelCell place)
{
    DeadEndStep step = { .place = place };

    step.text = text;
    g_array_append_val (dead_end->steps, step);
}
