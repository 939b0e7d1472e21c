#include "games/runner/a5200/field.h"

#include "machines/a5200/runtime/runtime.h"

#include <math.h>

/* Which outweighs any unevenness. */
#define COST_PER_PIXEL 1000

Field
runner_a5200_plan_field (const Schema *schema)
{
    const guint height = MIN (STATUS_TOP / schema->height, CELL_HEIGHT);
    const guint left = (A5200_CANVAS_WIDTH - schema->width * CELL_WIDTH) / 2;
    Field field = { left, height, left >= CELL_WIDTH };

    /* A shorter figure is in the last lines of its sprite. */
    for (int step = 0; step < RUNNER_STEPS_PER_CELL; step++)
        field.line_of_step[step] =
            SPRITE_TOP - (CELL_HEIGHT - height) +
            lround ((step - RUNNER_CENTRE) * (double) height / RUNNER_STEPS_PER_CELL);
    for (guint row = 0; row < schema->height; row++)
        field.line_of_row[row] = STATUS_TOP - (schema->height - row) * height;
    return field;
}

/* The pixels that differ between two lines, in all frames. */
static guint
count_differences (const Art *art, Sheet sheet, gsize first, gsize second)
{
    const SheetKind *kind = &art->kind->sheets[sheet];
    guint count = 0;

    for (guint frame = 0; frame < kind->n_frames; frame++) {
        const guint8 *pixels = art_frame (art, sheet, frame);

        for (guint x = 0; x < kind->width; x++)
            count += pixels[first * kind->width + x] != pixels[second * kind->width + x];
    }
    return count;
}

/* Leaving a line out costs least if it is like a neighbour that stays. Among equals, the best
 * choice is the one that is nearest to scaling evenly. @dropped has a bit for each line. */
static guint
weigh_choice (const Art *art, Sheet sheet, guint dropped, int count)
{
    guint cost = 0;

    for (int line = 0, n_kept = 0; line < CELL_HEIGHT; line++) {
        guint least = G_MAXUINT16;

        if (!(dropped >> line & 1)) {
            cost += ABS ((2 * line + 1) * count - (2 * n_kept + 1) * CELL_HEIGHT);
            n_kept++;
            continue;
        }
        for (int other = line - 1; other <= line + 1; other += 2)
            if (other >= 0 && other < CELL_HEIGHT && !(dropped >> other & 1))
                least = MIN (least, count_differences (art, sheet, line, other));
        cost += least * COST_PER_PIXEL;
    }
    return cost;
}

void
runner_a5200_choose_lines (const Art *art, Sheet sheet, guint count, guint8 lines[CELL_HEIGHT])
{
    guint best = 0, least = G_MAXUINT;

    for (guint dropped = 1; count < CELL_HEIGHT && dropped < 1 << CELL_HEIGHT; dropped++) {
        guint cost;

        if (__builtin_popcount (dropped) + count != CELL_HEIGHT)
            continue;
        cost = weigh_choice (art, sheet, dropped, (int) count);
        if (cost < least) {
            least = cost;
            best = dropped;
        }
    }
    for (guint line = 0; line < CELL_HEIGHT; line++)
        if (!(best >> line & 1))
            *lines++ = line;
}
