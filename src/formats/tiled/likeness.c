#include "formats/tiled/likeness.h"

#define SAMPLES 4 /* each way, for a pixel of the thumbnail */
#define MOST_CANDIDATES 400
#define MOST_VOTERS 2000
#define MOST_ID_DISTANCE 1000

/* The penalty for swapping a wall and a floor: their cells need painting, which takes memory. */
#define WALL_DISTANCE 40000

void
likeness_set_picture (Likeness *likeness, const Cutout *picture)
{
    const int side = LIKENESS_SIDE * SAMPLES;
    guint sums[G_N_ELEMENTS (likeness->thumbnail)] = { 0 };

    for (int i = 0; i < side * side; i++) {
        const guint32 pixel = cutout_sample (picture, i % side, i / side, side, side);
        const int place = i / side / SAMPLES * LIKENESS_SIDE + i % side / SAMPLES;

        for (int channel = 0; channel < 3; channel++)
            sums[3 * place + channel] += pixel >> 8 * channel & 0xFF;
    }
    for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
        likeness->thumbnail[i] = sums[i] / (SAMPLES * SAMPLES);
}

static guint
measure_distance (const Likeness *a, const Likeness *b)
{
    guint sum = MIN (MAX (a->id, b->id) - MIN (a->id, b->id), MOST_ID_DISTANCE);

    for (guint i = 0; i < G_N_ELEMENTS (a->thumbnail); i++)
        sum += (a->thumbnail[i] - b->thumbnail[i]) * (a->thumbnail[i] - b->thumbnail[i]);
    return sum + (a->is_wall != b->is_wall ? WALL_DISTANCE : 0);
}

static const Likeness *
likeness_at (const GArray *list, guint index)
{
    return &g_array_index (list, Likeness, index);
}

guint
likeness_find_nearest (const Likeness *likeness, const GArray *others)
{
    guint nearest = 0, least = G_MAXUINT;

    for (guint i = 0; i < others->len; i++) {
        const guint distance = measure_distance (likeness, likeness_at (others, i));

        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* Greedy k-medoids: each round takes the candidate that most lowers the error over all cells. */
void
likeness_choose (const GArray *wanted, const GArray *kept, guint count, guint8 *is_chosen)
{
    const gsize n_candidates = MIN (wanted->len, MOST_CANDIDATES),
                n_voters = MIN (wanted->len, MOST_VOTERS);
    g_autofree guint *distances = g_new (guint, n_candidates * n_voters);
    g_autofree guint *errors = g_new (guint, n_voters);

    for (gsize voter = 0; voter < n_voters; voter++) {
        const Likeness *likeness = likeness_at (wanted, voter);

        errors[voter] =
            kept->len ? measure_distance (
                            likeness, likeness_at (kept, likeness_find_nearest (likeness, kept)))
                      : G_MAXINT;
        for (gsize candidate = 0; candidate < n_candidates; candidate++)
            distances[candidate * n_voters + voter] =
                measure_distance (likeness, likeness_at (wanted, candidate));
    }
    for (guint round = 0; round < MIN (count, n_candidates); round++) {
        gint64 most = -1;
        gsize best = 0;

        for (gsize candidate = 0; candidate < n_candidates; candidate++) {
            const guint *row = distances + candidate * n_voters;
            gint64 gain = 0;

            for (gsize voter = 0; voter < n_voters; voter++)
                gain += (gint64) (errors[voter] - MIN (errors[voter], row[voter])) *
                        likeness_at (wanted, voter)->count;
            if (!is_chosen[candidate] && gain > most) {
                most = gain;
                best = candidate;
            }
        }
        is_chosen[best] = TRUE;
        for (gsize voter = 0; voter < n_voters; voter++)
            errors[voter] = MIN (errors[voter], distances[best * n_voters + voter]);
    }
}
