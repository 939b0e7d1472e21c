#include "games/art/resampling.h"

#define LEAST_ROUNDED_SCALE 3

typedef struct {
    const guint8 *values;
    int width;
    int height;
} Frame;

static guint8
value_at (const Frame *frame, int x, int y)
{
    const gboolean is_inside = x >= 0 && x < frame->width && y >= 0 && y < frame->height;

    return is_inside ? frame->values[y * frame->width + x] : 0;
}

static int
count_differences (const Frame *frame, int y, int other_y)
{
    int count = 0;

    for (int x = 0; x < frame->width; x++)
        count += value_at (frame, x, y) != value_at (frame, x, other_y);
    return count;
}

/* Of the two neighbouring lines that are most alike, the emptier goes. */
static void
drop_line (const Frame *frame, GArray *lines)
{
    const int *ys = (const int *) lines->data;
    guint pair = 0;

    for (guint i = 1; i + 1 < lines->len; i++)
        if (count_differences (frame, ys[i], ys[i + 1]) <
            count_differences (frame, ys[pair], ys[pair + 1]))
            pair = i;
    g_array_remove_index (lines, pair + (count_differences (frame, ys[pair + 1], -1) <
                                         count_differences (frame, ys[pair], -1)));
}

/* The end of a wide pixel at a corner takes the value around it, which turns steps into slopes. */
static guint8
round_corner (const Frame *frame, int x, int y, int side)
{
    const guint8 beside = value_at (frame, x + side, y);
    const gboolean is_above = value_at (frame, x, y - 1) == beside;
    const gboolean is_below = value_at (frame, x, y + 1) == beside;
    const gboolean is_thin = value_at (frame, x - side, y) == beside;

    return is_above != is_below && !is_thin ? beside : value_at (frame, x, y);
}

void
resample_frame (const SheetKind *from, const guint8 *values, gboolean mirrored, const SheetKind *to,
                guint8 *result)
{
    const Frame frame = { values, (int) from->width, (int) from->height };
    const int width = (int) to->width, scale = width / frame.width;
    const int top = MIN (0, frame.height - (int) to->height) / 2;
    g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));

    for (int y = top; y < MAX (frame.height, top + (int) to->height); y++)
        g_array_append_val (lines, y);
    while (lines->len > to->height)
        drop_line (&frame, lines);
    for (guint line = 0; line < lines->len; line++, result += width) {
        for (int column = 0; column < width; column++) {
            const int x = (2 * column + 1) * frame.width / (2 * width);
            const int y = g_array_index (lines, int, line);
            const int side = scale < LEAST_ROUNDED_SCALE
                                 ? 0
                                 : (column % scale == scale - 1) - (column % scale == 0);

            result[mirrored ? width - 1 - column : column] = round_corner (&frame, x, y, side);
        }
    }
}

static gboolean
is_column_blank (const SheetKind *kind, const guint8 *sheet, guint x)
{
    for (gsize i = x; i < sheet_size (kind); i += kind->width)
        if (sheet[i])
            return FALSE;
    return TRUE;
}

void
resample_piece (const SheetKind *from, const guint8 *sheet, guint frame, const SheetKind *to,
                guint8 *result)
{
    const guint left = is_column_blank (from, sheet, 0);
    const guint right = is_column_blank (from, sheet, from->width - 1);
    const SheetKind cut = { .width = from->width - left - right, .height = to->height };
    const guint8 *first = sheet + frame * sheet_frame_size (from) + left;
    g_autofree guint8 *values = g_malloc (sheet_frame_size (&cut));

    for (gsize y = 0; y < cut.height; y++)
        memcpy (values + y * cut.width, first + y * from->height / cut.height * from->width,
                cut.width);
    resample_frame (&cut, values, FALSE, to, result);
}
