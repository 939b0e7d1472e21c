#include "app/canvas/strip.h"

#include "app/parts/widgets.h"

#include <math.h>

typedef struct {
    Canvas *canvas;
} StripPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (Strip, strip, pane_get_type ())

enum {
    PROP_CANVAS = 1
};

static GtkWidget *
area_of (gpointer strip)
{
    return adw_bin_get_child (strip);
}

Canvas *
strip_canvas (gpointer strip)
{
    StripPrivate *private = strip_get_instance_private (strip);

    return private->canvas;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer strip)
{
    TILESPOOL_STRIP_GET_CLASS (strip)->draw (strip, cr, width, height);
}

static void
drag_to (Strip *self, double y)
{
    if (editor_is_painting (pane_editor (self)))
        TILESPOOL_STRIP_GET_CLASS (self)->drag (self, y);
}

static void
drag_begin_cb (Strip *self, double x, double y)
{
    drag_to (self, y);
    canvas_show_moment (strip_canvas (self));
}

static void
drag_update_cb (Strip *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
    double x, y;

    if (gtk_gesture_drag_get_start_point (gesture, &x, &y))
        drag_to (self, y + offset_y);
}

void
strip_set_up (gpointer strip, int width, const char *name, const char *tooltip)
{
    GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_IMG, "content-width", width, NULL);
    GtkGesture *drag = gtk_gesture_drag_new ();

    widget_set_accessible_name (area, name);
    gtk_widget_set_tooltip_text (area, tooltip);
    gtk_widget_set_cursor_from_name (area, "ns-resize");
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, strip, NULL);
    g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), strip);
    g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), strip);
    gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
    gtk_widget_add_css_class (strip, "canvas");
    adw_bin_set_child (strip, area);
}

void
strip_refresh (gpointer strip)
{
    gtk_widget_set_visible (strip, editor_has_tall_levels (pane_editor (strip)));
    gtk_widget_queue_draw (area_of (strip));
}

void
strip_centre_frame (gpointer strip, double y)
{
    const Level *level = editor_level (pane_editor (strip));

    editor_set_frame (pane_editor (strip),
                      (int) lround (level->height - y - level->schema->screen_rows / 2));
}

void
strip_drag_frame (Strip *strip, double y)
{
    const Viewport *view = canvas_viewport (strip_canvas (strip));

    strip_centre_frame (strip, (y - view->bounds.y) / view->cell.height);
}

void
strip_use_ink (gpointer strip, cairo_t *cr, double alpha)
{
    GdkRGBA ink = widget_text_colour (strip);

    cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, ink.alpha * alpha);
}

static void
strip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    StripPrivate *private = strip_get_instance_private (TILESPOOL_STRIP (object));

    private->canvas = g_value_get_object (value);
    canvas_attach_companion (private->canvas, area_of (object));
}

static void
strip_class_init (StripClass *class)
{
    G_OBJECT_CLASS (class)->set_property = strip_set_property;
    g_object_class_install_property (
        G_OBJECT_CLASS (class), PROP_CANVAS,
        g_param_spec_object ("canvas", NULL, NULL, canvas_get_type (), G_PARAM_WRITABLE));
}

static void
strip_init (Strip *self)
{
}
