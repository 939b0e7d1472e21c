#include "games/runner/a5200/field.h"

#include "machines/a5200/runtime/runtime.h"

#include <math.h>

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

/* Of the lines from @first up to @end, the one that is most like a neighbour. */
static guint
find_spare_line (const Art *art, Sheet sheet, guint first, guint end)
{
    guint spare = first, least = G_MAXUINT;

    for (guint line = first; line + 1 < end; line++) {
        const guint count = count_differences (art, sheet, line, line + 1);

        if (count < least) {
            least = count;
            spare = line;
        }
    }
    return spare;
}

/* The lines are cut into even parts, which lose one each, so a figure keeps its proportions. */
void
runner_a5200_choose_lines (const Art *art, Sheet sheet, guint count, guint8 lines[CELL_HEIGHT])
{
    const guint n_parts = CELL_HEIGHT - count;
    guint dropped = 0;

    for (guint part = 0; part < n_parts; part++)
        dropped |= 1U << find_spare_line (art, sheet, (part * CELL_HEIGHT + n_parts - 1) / n_parts,
                                          ((part + 1) * CELL_HEIGHT + n_parts - 1) / n_parts);
    for (guint line = 0; line < CELL_HEIGHT; line++)
        if (!(dropped >> line & 1))
            *lines++ = line;
}
