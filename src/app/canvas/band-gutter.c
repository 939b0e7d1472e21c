#include "app/canvas/band-gutter.h"

#include "app/canvas/band-popover.h"
#include "app/canvas/canvas.h"
#include "app/parts/widgets.h"
#include "machines/a5200/palette.h"
#include "project/bands.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NO_ROW (-1)
#define STRIP_WIDTH 6
#define MARKER_HEIGHT 16
#define MARKER_POINT 7
#define HUE_TURN 0x50

/* The colour that the strip and markers show, and that a new band changes: the first that is not
 * the background. */
#define MAIN_COLOUR 1

struct _BandGutter {
    Pane parent_instance;
    GtkWidget *area;
    Canvas *canvas;
    GtkWidget *popover;
    int hovered_row;
    int cursor_row;
    int grabbed_row; /* the band being dragged, which is drawn at cursor_row meanwhile */
};

G_DEFINE_FINAL_TYPE (BandGutter, band_gutter, pane_get_type ())

enum {
    PROP_CANVAS = 1
};

static const Level *
current_level (BandGutter *self)
{
    return editor_level (pane_editor (self));
}

static gboolean
has_band (BandGutter *self, int row)
{
    return row != NO_ROW && level_find_band (current_level (self), row);
}

static guint8
main_colour_at (BandGutter *self, guint row)
{
    const Project *project = editor_project (pane_editor (self));

    return level_colour_at (current_level (self),
                            project_art (project, project->schema->bands->art), MAIN_COLOUR, row);
}

static double
top_of_row (BandGutter *self, int row)
{
    const Viewport *view = canvas_viewport (self->canvas);

    return view->bounds.y + row * view->cell.height;
}

static int
nearest_row (BandGutter *self, double y)
{
    return canvas_row_at (self->canvas, y);
}

static gboolean
is_in_view (BandGutter *self, int row)
{
    return top_of_row (self, row) > -MARKER_HEIGHT &&
           top_of_row (self, row) < gtk_widget_get_height (self->area);
}

static void
set_source_colour (cairo_t *cr, guint8 colour)
{
    guint32 rgb = a5200_palette ()[colour];

    cairo_set_source_rgb (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0);
}

/* A flag whose top edge is the line where the colours change. */
static void
trace_marker (BandGutter *self, cairo_t *cr, int row, int width)
{
    double top = round (top_of_row (self, row)) + 0.5;

    cairo_move_to (cr, 3.5, top);
    cairo_line_to (cr, width - 0.5, top);
    cairo_line_to (cr, width - MARKER_POINT - 0.5, top + MARKER_HEIGHT);
    cairo_line_to (cr, 3.5, top + MARKER_HEIGHT);
    cairo_close_path (cr);
}

static void
draw_plus (BandGutter *self, cairo_t *cr, int row, int width)
{
    double x = round ((width - MARKER_POINT) / 2.0) + 2.5;
    double y = round (top_of_row (self, row)) + MARKER_HEIGHT / 2.0 + 0.5;

    trace_marker (self, cr, row, width);
    cairo_move_to (cr, x - 3.5, y);
    cairo_line_to (cr, x + 3.5, y);
    cairo_move_to (cr, x, y - 3.5);
    cairo_line_to (cr, x, y + 3.5);
    cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    BandGutter *self = data;
    const GArray *bands = current_level (self)->bands;
    gboolean has_cursor = gtk_widget_has_visible_focus (self->area);
    int offered_row = has_cursor ? self->cursor_row : self->hovered_row;
    GdkRGBA ink = widget_text_colour (self->area);

    for (int row = nearest_row (self, 0); bands->len > 0 && row <= nearest_row (self, height);
         row++) {
        set_source_colour (cr, main_colour_at (self, row));
        cairo_rectangle (cr, 3, floor (top_of_row (self, row)), STRIP_WIDTH,
                         ceil (top_of_row (self, row + 1) - top_of_row (self, row)));
        cairo_fill (cr);
    }
    for (guint i = 0; i < bands->len; i++) {
        int row = (int) g_array_index (bands, Band, i).row;
        int shown_row = row == self->grabbed_row ? self->cursor_row : row;

        if (!is_in_view (self, shown_row))
            continue;
        trace_marker (self, cr, shown_row, width);
        set_source_colour (cr, main_colour_at (self, row));
        cairo_fill_preserve (cr);
        gdk_cairo_set_source_rgba (cr, &ink);
        cairo_set_line_width (cr, shown_row == offered_row ? 2.5 : 1);
        cairo_stroke (cr);
    }

    /* If the level has no bands, a faint marker at the top shows what the strip is for. */
    ink.alpha *= offered_row == NO_ROW ? 0.35F : 1;
    gdk_cairo_set_source_rgba (cr, &ink);
    cairo_set_line_width (cr, 1);
    if (offered_row == NO_ROW && bands->len == 0)
        draw_plus (self, cr, nearest_row (self, canvas_viewport (self->canvas)->cell.height - 1),
                   width);
    else if (offered_row != NO_ROW && self->grabbed_row == NO_ROW &&
             !has_band (self, offered_row) && is_in_view (self, offered_row))
        draw_plus (self, cr, offered_row, width);
}

static void
put_cursor (BandGutter *self, int row)
{
    g_autofree char *description = NULL;

    self->cursor_row = CLAMP (row, 0, (int) current_level (self)->height - 1);
    description = g_strdup_printf (
        has_band (self, self->cursor_row) ? _ ("Row %u, where a band begins") : _ ("Row %u"),
        level_row_number (current_level (self), self->cursor_row));
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->area),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    gtk_widget_queue_draw (self->area);
}

/* Removes the band on @old_row (or NO_ROW) and adds @band (or NULL), as one undo step. */
static void
change_band (BandGutter *self, int old_row, const Band *band)
{
    Editor *editor = pane_editor (self);
    Level *level = project_edit_level (editor_edit (editor), editor_level_index (editor));

    if (old_row != NO_ROW)
        level_remove_band (level, old_row);
    if (band)
        level_set_band (level, *band);
    editor_commit (editor, editor_level_index (editor));
}

static void
move_band (BandGutter *self, int from, int to)
{
    Band band = *level_find_band (current_level (self), from);

    band.row = to;
    change_band (self, from, &band);
}

/* Opens the cursor's band, adding one if need be, on the machine that can show it. */
static void
open_band (BandGutter *self)
{
    Editor *editor = pane_editor (self);
    GdkRectangle marker = { 0, (int) top_of_row (self, self->cursor_row),
                            gtk_widget_get_width (self->area), MARKER_HEIGHT };

    g_object_set (editor, "machine", target_for_art (editor_project (editor)->schema->bands->art),
                  NULL);
    if (!has_band (self, self->cursor_row)) {
        Band band = band_new (self->cursor_row);

        band.colours[MAIN_COLOUR] = main_colour_at (self, band.row) + HUE_TURN;
        change_band (self, NO_ROW, &band);
    }
    g_clear_pointer (&self->popover, gtk_widget_unparent);
    self->popover = band_popover_new (editor, self->cursor_row, MAIN_COLOUR);
    gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
    gtk_popover_set_pointing_to (GTK_POPOVER (self->popover), &marker);
    /* The tooltip would otherwise cover the popover. */
    g_object_bind_property (self->popover, "visible", self->area, "has-tooltip",
                            G_BINDING_INVERT_BOOLEAN);
    g_signal_connect_object (self->popover, "closed", G_CALLBACK (gtk_widget_grab_focus),
                             self->area, G_CONNECT_SWAPPED);
    gtk_popover_popup (GTK_POPOVER (self->popover));
}

static void
motion_cb (BandGutter *self, double x, double y)
{
    if (!editor_is_painting (pane_editor (self)) || self->hovered_row == nearest_row (self, y))
        return;
    self->hovered_row = nearest_row (self, y);
    gtk_widget_queue_draw (self->area);
}

static void
leave_cb (BandGutter *self)
{
    self->hovered_row = NO_ROW;
    gtk_widget_queue_draw (self->area);
}

static void
drag_begin_cb (BandGutter *self, double x, double y)
{
    gtk_widget_grab_focus (self->area);
    put_cursor (self, nearest_row (self, y));
    self->grabbed_row = self->cursor_row;
}

static void
drag_update_cb (BandGutter *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
    double y;
    int row;

    if (self->grabbed_row == NO_ROW || !gtk_gesture_drag_get_start_point (gesture, NULL, &y))
        return;
    row = nearest_row (self, y + offset_y);
    if (row == self->grabbed_row || !has_band (self, row))
        put_cursor (self, row);
}

static void
drag_end_cb (BandGutter *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
    int from = self->grabbed_row;

    drag_update_cb (self, offset_x, offset_y, gesture);
    self->grabbed_row = NO_ROW;
    if (has_band (self, from) && from != self->cursor_row)
        move_band (self, from, self->cursor_row);
    else if (from != NO_ROW)
        open_band (self);
}

static gboolean
key_pressed_cb (BandGutter *self, guint key, guint keycode, GdkModifierType modifiers)
{
    int from = self->cursor_row;

    if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        put_cursor (self, from + (key == GDK_KEY_Up ? -1 : 1));
        if (!is_in_view (self, self->cursor_row))
            canvas_centre_on_row (self->canvas, self->cursor_row);
        if (modifiers & GDK_SHIFT_MASK && has_band (self, from) &&
            !has_band (self, self->cursor_row))
            move_band (self, from, self->cursor_row);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space) {
        open_band (self);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        change_band (self, from, NULL);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

/* Brings the cursor into view, so that the arrow keys start from a visible row. */
static void
focus_enter_cb (BandGutter *self)
{
    if (!is_in_view (self, self->cursor_row))
        put_cursor (self, nearest_row (self, gtk_widget_get_height (self->area) / 2.0));
}

static void
band_gutter_update (Pane *pane, EditorChange change)
{
    BandGutter *self = TILESPOOL_BAND_GUTTER (pane);

    self->grabbed_row = NO_ROW;
    put_cursor (self, self->cursor_row);
    /* The popover lists one game's colours, which may not suit the new document. */
    if (change & CHANGE_SHAPE)
        g_clear_pointer (&self->popover, gtk_widget_unparent);
    if (self->popover &&
        (change & (CHANGE_LEVEL | CHANGE_MODE) || !has_band (self, self->cursor_row)))
        gtk_popover_popdown (GTK_POPOVER (self->popover));
}

static void
band_gutter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    BandGutter *self = TILESPOOL_BAND_GUTTER (object);

    self->canvas = g_value_get_object (value);
    canvas_attach_companion (self->canvas, self->area);
}

static void
band_gutter_dispose (GObject *object)
{
    g_clear_pointer (&TILESPOOL_BAND_GUTTER (object)->popover, gtk_widget_unparent);
    G_OBJECT_CLASS (band_gutter_parent_class)->dispose (object);
}

static void
band_gutter_class_init (BandGutterClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS (class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_MODE;
    TILESPOOL_PANE_CLASS (class)->update = band_gutter_update;
    object_class->set_property = band_gutter_set_property;
    object_class->dispose = band_gutter_dispose;
    g_object_class_install_property (
        object_class, PROP_CANVAS,
        g_param_spec_object ("canvas", NULL, NULL, canvas_get_type (), G_PARAM_WRITABLE));
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("band-gutter.ui"));
    gtk_widget_class_bind_template_child (widget_class, BandGutter, area);
    gtk_widget_class_bind_template_callback (widget_class, motion_cb);
    gtk_widget_class_bind_template_callback (widget_class, leave_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_end_cb);
    gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
    gtk_widget_class_bind_template_callback (widget_class, focus_enter_cb);
}

static void
band_gutter_init (BandGutter *self)
{
    self->hovered_row = NO_ROW;
    self->grabbed_row = NO_ROW;
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
    g_signal_connect (self->area, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}
