#include "formats/midi/patterns.h"

#define COMFORTABLE_STEPS 32 /* as many as are easy to edit side by side */

static void
cut_every (const LongPattern *whole, guint n_steps, Tune *tune)
{
    tune->n_steps = n_steps;
    tune->n_patterns = tune->order_length = 0;
    for (guint first = 0; first < whole->n_steps && tune->order_length < TUNE_MAX_ORDER;
         first += n_steps) {
        Pattern pattern = { 0 };
        guint index = 0;

        for (Voice voice = 0; voice < N_VOICES; voice++)
            memcpy (pattern.notes[voice], whole->notes[voice] + first,
                    MIN (n_steps, whole->n_steps - first));
        while (index < tune->n_patterns &&
               memcmp (&tune->patterns[index], &pattern, sizeof pattern) != 0)
            index++;
        if (index == TUNE_MAX_PATTERNS)
            break;
        tune->patterns[index] = pattern;
        tune->n_patterns = MAX (tune->n_patterns, index + 1);
        tune->order[tune->order_length++] = index;
    }
    tune->loop = whole->loop_step < tune_length (tune) ? (int) (whole->loop_step / n_steps) : 0;
}

/* In order of weight: what is lost, a gap at the end or a misplaced loop, and then how much there
 * is to edit. */
static guint64
find_cost (const LongPattern *whole, const Tune *tune)
{
    const guint64 n_lost = whole->n_steps - MIN (tune_length (tune), whole->n_steps);
    const guint64 misses_loop =
        whole->loop_step % tune->n_steps != 0 || tune_length (tune) > whole->n_steps;
    const guint work = tune->n_patterns * tune->n_steps + tune->order_length * 12;
    const gboolean is_awkward =
        tune->n_steps > COMFORTABLE_STEPS || tune->n_steps < whole->bar_steps;

    return n_lost << 32 | misses_loop << 31 | (is_awkward ? 2 * work : work);
}

void
patterns_cut (const LongPattern *whole, Tune *tune)
{
    guint64 least_cost = G_MAXUINT64;
    guint best = 1;

    for (guint n_steps = 1; n_steps <= MIN (TUNE_MAX_STEPS, whole->n_steps); n_steps++) {
        const guint n_bars = n_steps / whole->bar_steps;
        const gboolean is_phrase = n_steps % whole->bar_steps == 0 && (n_bars & (n_bars - 1)) == 0;

        if (!is_phrase && whole->bar_steps % n_steps != 0)
            continue;
        cut_every (whole, n_steps, tune);
        if (find_cost (whole, tune) < least_cost) {
            least_cost = find_cost (whole, tune);
            best = n_steps;
        }
    }
    cut_every (whole, best, tune);
}
