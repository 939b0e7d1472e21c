#include "app/art/art-layout.h"

#include <math.h>

#define GAP 14
#define MARGIN 14
#define LABEL_HEIGHT 22
#define LARGEST_VALUE 192 /* one character need not fill the window */
#define WORTH_WRAPPING 1.6
#define SMALLEST_EVEN_VALUE 8

static guint
count_rows (const ArtLayout *layout)
{
    return (layout->n_frames + layout->columns - 1) / layout->columns;
}

static double
share (int room, guint count)
{
    return (room - 2 * MARGIN + GAP) / (double) count - GAP;
}

/* Rounds @length down so that each value gets the same number of pixels, unless they are tiny. */
static int
even_out (double length, guint n_values)
{
    int each = (int) (length / n_values);

    return each >= SMALLEST_EVEN_VALUE ? each * (int) n_values : MAX ((int) length, 1);
}

ArtLayout
art_layout_new (const Drawing *drawing, double aspect, int width, int height)
{
    const SheetKind *kind = drawing->kind;
    ArtLayout layout = { kind->n_frames, kind->n_frames,
                         .label_height = kind->frame_names ? LABEL_HEIGHT : 0,
                         .dots_across = drawing_bounds (drawing).width,
                         .dots_down = drawing_bounds (drawing).height };
    double tallest = 0;

    g_assert (kind->n_frames > 0);
    for (ArtLayout trial = layout; trial.columns > 0; trial.columns--) {
        double tall = MIN (share (width, trial.columns) / aspect,
                           share (height, count_rows (&trial)) - layout.label_height);

        tall = MIN (tall, LARGEST_VALUE * kind->height);
        /* Named frames come in sets, which uneven rows would split. */
        if (kind->frame_names && kind->n_frames % trial.columns != 0)
            continue;
        if (tall > tallest * WORTH_WRAPPING) {
            tallest = tall;
            layout.columns = trial.columns;
        }
    }
    layout.frame_height = even_out (tallest, kind->height);
    layout.frame_width = even_out (layout.frame_height * aspect, kind->width);
    layout.left = (width + GAP - (int) layout.columns * (layout.frame_width + GAP)) / 2;
    layout.top = (height + GAP -
                  (int) count_rows (&layout) * (layout.frame_height + layout.label_height + GAP)) /
                 2;
    return layout;
}

ArtPlace
art_layout_frame (const ArtLayout *layout, guint frame)
{
    int column = (int) (frame % layout->columns), row = (int) (frame / layout->columns);

    return (ArtPlace){ layout->left + column * (layout->frame_width + GAP),
                       layout->top + row * (layout->frame_height + layout->label_height + GAP),
                       layout->frame_width, layout->frame_height };
}

ArtPlace
art_layout_dot (const ArtLayout *layout, guint frame, Cell dot)
{
    ArtPlace whole = art_layout_frame (layout, frame);
    double width = whole.width / layout->dots_across, height = whole.height / layout->dots_down;

    return (ArtPlace){ whole.x + dot.x * width, whole.y + dot.y * height, width, height };
}

int
art_layout_frame_at (const ArtLayout *layout, double x, double y)
{
    for (guint frame = 0; frame < layout->n_frames; frame++) {
        ArtPlace place = art_layout_frame (layout, frame);

        if (x >= place.x && x < place.x + place.width && y >= place.y && y < place.y + place.height)
            return (int) frame;
    }
    return -1;
}

Cell
art_layout_dot_at (const ArtLayout *layout, guint frame, double x, double y)
{
    ArtPlace first = art_layout_dot (layout, frame, (Cell){ 0, 0 });

    return (Cell){ (int) floor ((x - first.x) / first.width),
                   (int) floor ((y - first.y) / first.height) };
}
