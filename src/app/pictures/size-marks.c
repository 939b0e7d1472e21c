#include "app/pictures/size-marks.h"

#include "app/pictures/marks.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define DIMMING 0.55
#define BAR_ALPHA 0.7
#define LEAST_LABELLED_WIDTH 40

/* From yellow for the smallest to red for the largest. */
static void
draw_bar (cairo_t *cr, GdkRectangle box, double share)
{
    cairo_set_source_rgba (cr, 0, 0, 0, DIMMING);
    gdk_cairo_rectangle (cr, &box);
    cairo_fill (cr);
    cairo_set_source_rgba (cr, 1, 0.9 - 0.75 * share * share, 0.15, BAR_ALPHA);
    cairo_rectangle (cr, box.x, box.y, round (box.width * share), box.height);
    cairo_fill (cr);
}

void
size_marks_draw_level (cairo_t *cr, Editor *editor, const Level *level, GdkRectangle box,
                       GtkWidget *labeller)
{
    g_autofree char *text = NULL;
    gsize bytes;
    double share;

    if (!editor_view (editor)->sizes ||
        !overview_find_level_size (editor_overview (editor), editor_target (editor), level, &bytes,
                                   &share))
        return;
    draw_bar (cr, box, share);
    text = g_strdup_printf (_ ("%u B"), (guint) bytes);
    if (labeller && box.width >= LEAST_LABELLED_WIDTH)
        mark_label (cr, labeller, text, GRAPHENE_POINT_INIT (box.x + 2, box.y + box.height / 2.0),
                    FALSE, &(GdkRGBA){ 1, 1, 1, 1 });
}

void
size_marks_draw_rows (cairo_t *cr, Editor *editor, GdkRectangle box)
{
    const Game *game = editor_game (editor);
    const Level *level = editor_level (editor);
    const guint n_bars = MIN (level->height, (guint) box.height);
    g_autofree guint *bars = g_new0 (guint, n_bars);
    guint largest = 1;

    if (!editor_view (editor)->sizes || !game->count_row_bytes)
        return;
    for (guint y = 0; y < level->height; y++) {
        guint *bar = &bars[y * n_bars / level->height];
        const guint bytes = game->count_row_bytes (level, y);

        *bar = MAX (*bar, bytes);
        largest = MAX (largest, bytes);
    }
    for (int i = 0; i < (int) n_bars; i++) {
        const int top = i * box.height / (int) n_bars, bottom = (i + 1) * box.height / (int) n_bars;

        draw_bar (cr, (GdkRectangle){ box.x, box.y + top, box.width, bottom - top },
                  (double) bars[i] / largest);
    }
}
