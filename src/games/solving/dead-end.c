#include "games/solving/dead-end.h"

#include "project/area.h"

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

static gboolean
step_equal (const DeadEndStep *a, const DeadEndStep *b)
{
    return g_str_equal (a->text, b->text) && a->place.level == b->place.level &&
           cell_equal (a->place.cell, b->place.cell);
}

static gboolean
dead_end_equal (const DeadEnd *a, const DeadEnd *b)
{
    if (!g_str_equal (a->summary, b->summary) || a->steps->len != b->steps->len)
        return FALSE;
    for (guint i = 0; i < a->steps->len; i++)
        if (!step_equal (&g_array_index (a->steps, DeadEndStep, i),
                         &g_array_index (b->steps, DeadEndStep, i)))
            return FALSE;
    return TRUE;
}

gboolean
dead_ends_equal (const GPtrArray *a, const GPtrArray *b)
{
    if (a->len != b->len)
        return FALSE;
    for (guint i = 0; i < a->len; i++)
        if (!dead_end_equal (a->pdata[i], b->pdata[i]))
            return FALSE;
    return TRUE;
}
