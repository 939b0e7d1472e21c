#include "app/parts/swatches.h"

#include "machines/a5200/palette.h"

#include <glib/gi18n-lib.h>

#define N_BRIGHTNESSES 8

void
swatch_paint (cairo_t *cr, guint32 rgb)
{
    cairo_set_source_rgb (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0);
    cairo_paint (cr);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer rgb)
{
    swatch_paint (cr, GPOINTER_TO_UINT (rgb));
}

GtkWidget *
swatch_new (guint32 rgb, int width, int height)
{
    GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width,
                                      "content-height", height, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (rgb),
                                    NULL);
    gtk_widget_add_css_class (swatch, "swatch");
    return swatch;
}

GtkFlowBox *
swatches_new (const char *name, guint columns)
{
    GtkWidget *swatches =
        g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "min-children-per-line", columns,
                      "max-children-per-line", columns, "valign", GTK_ALIGN_START, NULL);

    widget_set_accessible_name (swatches, name);
    gtk_widget_add_css_class (swatches, "swatches");
    return GTK_FLOW_BOX (swatches);
}

void
swatches_add (GtkFlowBox *swatches, guint value, const char *name, GtkWidget *picture)
{
    GtkWidget *child =
        g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", picture, "tooltip-text", name, NULL);

    g_object_set_data (G_OBJECT (child), "value", GUINT_TO_POINTER (value));
    widget_set_accessible_name (child, name);
    gtk_flow_box_append (swatches, child);
}

guint
swatches_value (GtkFlowBoxChild *child)
{
    return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (child), "value"));
}

GtkWidget *
swatches_select (GtkFlowBox *swatches, guint value)
{
    GtkFlowBoxChild *child;

    for (int i = 0; (child = gtk_flow_box_get_child_at_index (swatches, i)); i++) {
        if (swatches_value (child) == value) {
            gtk_flow_box_select_child (swatches, child);
            break;
        }
    }
    return GTK_WIDGET (child);
}

GtkFlowBox *
swatches_new_colours (int width, int height)
{
    GtkFlowBox *swatches = swatches_new (_ ("Colours"), N_BRIGHTNESSES);

    for (guint colour = 0; colour < A5200_N_COLORS; colour += 2) {
        g_autofree char *name = dup_colour_name (colour);

        swatches_add (swatches, colour, name, swatch_new (a5200_palette ()[colour], width, height));
    }
    return swatches;
}

char *
dup_colour_name (guint colour)
{
    static const char *const hues[] = {
        N_ ("Grey"),  N_ ("Gold"),     N_ ("Orange"),    N_ ("Red"),
        N_ ("Pink"),  N_ ("Magenta"),  N_ ("Purple"),    N_ ("Indigo"),
        N_ ("Blue"),  N_ ("Sky blue"), N_ ("Turquoise"), N_ ("Sea green"),
        N_ ("Green"), N_ ("Lime"),     N_ ("Olive"),     N_ ("Amber"),
    };

    return g_strdup_printf (_ ("%s, brightness %u ($%02X)"), _ (hues[colour >> 4 & 0xF]),
                            (colour & 0xF) / 2 + 1, colour);
}
