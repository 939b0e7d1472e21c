#include "app/dialogs/difficulty-chart.h"

#include "app/parts/widgets.h"

#include <math.h>

#define MARGIN_LEFT 28
#define MARGIN_RIGHT 12
#define MARGIN_TOP 10
#define MARGIN_BOTTOM 24
#define RATINGS_PER_LINE 2
#define LEAST_LABEL_SPACING 40
#define AVERAGES_ACROSS                                                                            \
    16 /* each takes in the levels within this part of the game, either side                       \
        */

typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    const Difficulty *difficulties;
    guint n_levels;
    double slot_width;
} Plot;

static double
slot_width (GtkWidget *widget, guint n_levels)
{
    return (double) (gtk_widget_get_width (widget) - MARGIN_LEFT - MARGIN_RIGHT) / n_levels;
}

static double
x_of (const Plot *plot, guint level)
{
    return MARGIN_LEFT + (level + 0.5) * plot->slot_width;
}

static double
y_of (const Plot *plot, double rating)
{
    const int height = gtk_widget_get_height (plot->widget) - MARGIN_TOP - MARGIN_BOTTOM;

    return MARGIN_TOP + round (height * (1 - rating / DIFFICULTY_MOST));
}

static void
use_colour (const Plot *plot, const char *name, float alpha)
{
    GdkRGBA colour = widget_text_colour (plot->widget);

    if (name)
        gtk_style_context_lookup_color (gtk_widget_get_style_context (plot->widget), name, &colour);
    colour.alpha *= alpha;
    gdk_cairo_set_source_rgba (plot->cr, &colour);
}

static void
draw_centred_number (const Plot *plot, guint number, double x, double y)
{
    g_autofree char *text = g_strdup_printf ("%u", number);
    g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (plot->widget, text);
    int width, height;

    pango_layout_get_pixel_size (layout, &width, &height);
    use_colour (plot, NULL, 0.8F);
    cairo_move_to (plot->cr, round (x - width / 2.0), round (y - height / 2.0));
    pango_cairo_show_layout (plot->cr, layout);
}

static void
draw_axes (const Plot *plot)
{
    guint step = 1;

    for (guint rating = 0; rating <= DIFFICULTY_MOST; rating += RATINGS_PER_LINE) {
        use_colour (plot, NULL, 0.15F);
        cairo_rectangle (plot->cr, MARGIN_LEFT, y_of (plot, rating),
                         plot->slot_width * plot->n_levels, 1);
        cairo_fill (plot->cr);
        if (rating >= DIFFICULTY_LEAST)
            draw_centred_number (plot, rating, MARGIN_LEFT / 2.0, y_of (plot, rating));
    }
    /* Steps of 1, 5, 10, 50 and so on. */
    for (guint factor = 5; step * plot->slot_width < LEAST_LABEL_SPACING; factor = 10 / factor)
        step *= factor;
    for (guint number = step; number <= plot->n_levels; number += step)
        draw_centred_number (plot, number, x_of (plot, number - 1),
                             y_of (plot, 0) + MARGIN_BOTTOM / 2.0);
}

static void
draw_bars (const Plot *plot, guint current)
{
    const double width = plot->slot_width * 0.8;

    use_colour (plot, NULL, 0.1F);
    cairo_rectangle (plot->cr, x_of (plot, current) - plot->slot_width / 2, MARGIN_TOP,
                     plot->slot_width, y_of (plot, 0) - MARGIN_TOP);
    cairo_fill (plot->cr);
    for (guint level = 0; level < plot->n_levels; level++) {
        const double top = y_of (plot, plot->difficulties[level].rating);

        use_colour (plot, "accent_color", level == current ? 1 : 0.5F);
        cairo_rectangle (plot->cr, x_of (plot, level) - width / 2, top, width,
                         y_of (plot, 0) - top);
        cairo_fill (plot->cr);
    }
}

static void
draw_curve (const Plot *plot)
{
    const guint reach = plot->n_levels / AVERAGES_ACROSS;

    for (guint level = 0; level < plot->n_levels; level++) {
        double sum = 0, weights = 0;

        for (guint i = level - MIN (level, reach); i <= level + reach && i < plot->n_levels; i++) {
            const double weight = reach + 1 - fabs ((double) i - level);

            sum += weight * plot->difficulties[i].rating;
            weights += plot->difficulties[i].rating > 0 ? weight : 0;
        }
        if (plot->difficulties[level].rating > 0)
            cairo_line_to (plot->cr, x_of (plot, level), y_of (plot, sum / weights));
    }
    use_colour (plot, NULL, 1);
    cairo_set_line_join (plot->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke (plot->cr);
}

void
difficulty_chart_draw (GtkWidget *widget, cairo_t *cr, const GArray *difficulties, guint current)
{
    const Plot plot = { widget, cr, (const Difficulty *) difficulties->data, difficulties->len,
                        slot_width (widget, difficulties->len) };

    if (plot.slot_width <= 0)
        return;
    draw_axes (&plot);
    draw_bars (&plot, current);
    draw_curve (&plot);
}

guint
difficulty_chart_level_at (GtkWidget *widget, guint n_levels, double x)
{
    return (guint) CLAMP ((x - MARGIN_LEFT) / slot_width (widget, n_levels), 0, n_levels - 1);
}
