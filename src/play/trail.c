#include "play/trail.h"

#include "games/rulebook.h"

#include <math.h>

struct Trail {
    GArray *steps;   /* of TrailStep */
    GArray *origins; /* of Trial, without runs */
};

static void
step_clear (gpointer data)
{
    g_clear_pointer (&((TrailStep *) data)->run, g_bytes_unref);
}

Trail *
trail_new (void)
{
    Trail trail = { g_array_new (FALSE, FALSE, sizeof (TrailStep)),
                    g_array_new (FALSE, FALSE, sizeof (Trial)) };

    g_array_set_clear_func (trail.steps, step_clear);
    g_array_set_clear_func (trail.origins, (GDestroyNotify) trial_clear);
    return g_memdup2 (&trail, sizeof trail);
}

void
trail_free (Trail *trail)
{
    g_array_unref (trail->steps);
    g_array_unref (trail->origins);
    g_free (trail);
}

guint
trail_length (const Trail *trail)
{
    return trail->steps->len;
}

const TrailStep *
trail_step (const Trail *trail, guint index)
{
    return &g_array_index (trail->steps, TrailStep, index);
}

void
trail_truncate (Trail *trail, guint length)
{
    g_array_set_size (trail->steps, MIN (length, trail->steps->len));
}

void
trail_set_origin (Trail *trail, const Played *played, Cell start)
{
    guint length = trail_length (trail);
    Trial origin = { start, NULL, project_copy (played->project), played->index };

    g_array_set_size (trail->origins, length ? trail_step (trail, length - 1)->origin + 1 : 0);
    g_array_append_val (trail->origins, origin);
}

void
trail_append (Trail *trail, TrailStep step)
{
    step.origin = trail->origins->len - 1;
    g_array_append_val (trail->steps, step);
}

int
trail_find_step (const Trail *trail, guint level, double x, double y, double reach)
{
    int nearest = NO_STEP;

    for (guint i = 0; i < trail_length (trail); i++) {
        const TrailStep *step = trail_step (trail, i);
        double distance = hypot (step->place.x - x, step->place.y - y);

        if (step->run && step->place.level == level && distance <= reach) {
            reach = distance;
            nearest = (int) i;
        }
    }
    return nearest;
}

Trial
trail_dup_trial (const Trail *trail, guint index)
{
    const TrailStep *step = trail_step (trail, index);
    Trial trial = g_array_index (trail->origins, Trial, step->origin);

    trial.run = step->run;
    return trial_copy (&trial);
}

static Route *
dup_route_from (const Trail *trail, guint first)
{
    Route *route = g_byte_array_new ();

    for (guint i = first; i < trail_length (trail); i++)
        if (trail_step (trail, i)->place.outcome == OUTCOME_PLAYING)
            route_hold (route, trail_step (trail, i)->input, 1);
    return route;
}

/* The game began with one of the last few lives. */
gboolean
trail_offer_proof (const Trail *trail, Proofs *proofs, const Project *project, guint level)
{
    guint first = trail_length (trail);

    if (first == 0 || trail_step (trail, first - 1)->place.outcome != OUTCOME_WON)
        return FALSE;
    for (guint n_lives = 0; first-- > 0 && n_lives < project->lives;) {
        g_autoptr (Route) route = NULL;

        if (!trail_step (trail, first)->begins_life)
            continue;
        n_lives++;
        route = dup_route_from (trail, first);
        if (proofs_offer (proofs, project, level, route))
            return TRUE;
    }
    return FALSE;
}
