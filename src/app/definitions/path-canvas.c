#include "app/definitions/path-canvas.h"

#include "app/canvas/path-picture.h"
#include "app/canvas/pose-picture.h"
#include "app/parts/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FRAME_MILLISECONDS 50

typedef enum {
    GESTURE_NONE,
    GESTURE_AT_START, /* a drag from there begins afresh, and a click closes the loop */
    GESTURE_DRAWING,
} Gesture;

struct _PathCanvas {
    GtkDrawingArea parent_instance;
    DefinitionEditor *editor;
    PathFrame frame; /* stays put under the pointer during a drag */
    cairo_surface_t *field;
    GArray *poses; /* NULL until they are next drawn */
    Gesture gesture;
    gint64 set_off_microseconds;
    guint timer;
};

G_DEFINE_FINAL_TYPE (PathCanvas, path_canvas, GTK_TYPE_DRAWING_AREA)

static gboolean
is_animated (PathCanvas *self)
{
    return self->gesture == GESTURE_NONE && adw_get_enable_animations (GTK_WIDGET (self));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    PathCanvas *self = TILESPOOL_PATH_CANVAS (area);
    PathScale scale = path_frame_fit (&self->frame, GTK_WIDGET (self));
    Definition definition = definition_editor_get (self->editor);
    gint64 elapsed = is_animated (self) ? g_get_monotonic_time () - self->set_off_microseconds : 0;
    const Pose *pose;
    GdkRGBA accent;

    if (!self->field)
        self->field = path_picture_new_field (self->editor);
    if (!self->poses)
        self->poses = path_picture_rehearse (self->editor, &self->frame);
    pose = rehearsal_pose_at (self->poses, editor_project (definition_editor_editor (self->editor)),
                              (double) elapsed / G_USEC_PER_SEC);
    accent = widget_text_colour (GTK_WIDGET (self));
    path_picture_draw_field (cr, self->field, &self->frame, &scale);
    if (pose)
        path_picture_draw_pose (cr, self->editor, pose, &scale);
    if (definition_editor_needs_path (self->editor))
        path_picture_draw_path (cr, &definition, &scale, &accent);
}

static void
path_canvas_update (gpointer owner, DefinitionChange change)
{
    PathCanvas *self = owner;
    gboolean has_path = layer_kind_find_path (definition_editor_kind (self->editor)) != NULL;

    gtk_widget_set_visible (owner, has_path);
    if (change & DEFINITION_CHANGE_TILE)
        self->gesture = GESTURE_NONE;
    if (has_path && self->gesture == GESTURE_NONE) {
        self->frame = path_frame_find (self->editor);
        self->set_off_microseconds = g_get_monotonic_time ();
        g_clear_pointer (&self->field, cairo_surface_destroy);
        g_clear_pointer (&self->poses, g_array_unref);
    }
    gtk_widget_queue_draw (owner);
}

/* In steps from the path's start. Returns the nearest place. */
static Cell
find_pointer (PathCanvas *self, GtkGestureDrag *drag, double *x, double *y)
{
    PathScale scale = path_frame_fit (&self->frame, GTK_WIDGET (self));
    double across, down;

    gtk_gesture_drag_get_start_point (drag, x, y);
    gtk_gesture_drag_get_offset (drag, &across, &down);
    *x = (*x + across - scale.x) / scale.step_width;
    *y = (*y + down - scale.y) / scale.step_height;
    return (Cell){ (int) lround (*x), (int) lround (*y) };
}

static void
drag_update_cb (PathCanvas *self, double across, double down, GtkGestureDrag *drag)
{
    Definition definition = definition_editor_get (self->editor);
    double x, y;
    Cell place = find_pointer (self, drag, &x, &y);

    if (self->gesture == GESTURE_AT_START && !cell_equal (place, (Cell){ 0, 0 })) {
        path_shorten (&definition, 0);
        self->gesture = GESTURE_DRAWING;
    }
    if (self->gesture != GESTURE_DRAWING)
        return;
    path_follow (&definition, x, y);
    definition_editor_draft (self->editor, &definition);
}

static void
drag_begin_cb (PathCanvas *self, double x, double y, GtkGestureDrag *drag)
{
    gtk_widget_grab_focus (GTK_WIDGET (self));
    self->gesture = cell_equal (find_pointer (self, drag, &x, &y), (Cell){ 0, 0 })
                        ? GESTURE_AT_START
                        : GESTURE_DRAWING;
    drag_update_cb (self, 0, 0, drag);
}

static void
drag_end_cb (PathCanvas *self, double x, double y, GtkGestureDrag *drag)
{
    Definition definition = definition_editor_get (self->editor);

    if (self->gesture == GESTURE_NONE)
        return;
    path_add_line (&definition, find_pointer (self, drag, &x, &y));
    self->gesture = GESTURE_NONE;
    definition_editor_draft (self->editor, &definition);
    definition_editor_commit (self->editor);
}

static gboolean
key_pressed_cb (PathCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
    /* In the order of a numeric keypad's digits. */
    static const guint keys[][2] = {
        { GDK_KEY_KP_End, GDK_KEY_z },       { GDK_KEY_KP_Down, GDK_KEY_Down },
        { GDK_KEY_KP_Page_Down, GDK_KEY_c }, { GDK_KEY_KP_Left, GDK_KEY_Left },
        { GDK_KEY_KP_Begin, GDK_KEY_space }, { GDK_KEY_KP_Right, GDK_KEY_Right },
        { GDK_KEY_KP_Home, GDK_KEY_q },      { GDK_KEY_KP_Up, GDK_KEY_Up },
        { GDK_KEY_KP_Page_Up, GDK_KEY_e },
    };
    Definition definition = definition_editor_get (self->editor);

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (key == GDK_KEY_BackSpace || key == GDK_KEY_Delete)
        return gtk_widget_activate_action (
            GTK_WIDGET (self), key == GDK_KEY_Delete ? "path.clear" : "path.take-back", NULL);
    for (int i = 0; i < (int) G_N_ELEMENTS (keys); i++) {
        if (key == keys[i][0] || gdk_keyval_to_lower (key) == keys[i][1] ||
            gdk_keyval_to_unicode (key) == (guint) ('1' + i)) {
            path_add_step (&definition, (Cell){ i % 3 - 1, 1 - i / 3 });
            definition_editor_set (self->editor, &definition);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean
animate (gpointer self)
{
    if (is_animated (self))
        gtk_widget_queue_draw (self);
    return G_SOURCE_CONTINUE;
}

GtkWidget *
path_canvas_new (DefinitionEditor *editor)
{
    PathCanvas *self = g_object_new (path_canvas_get_type (), "focusable", TRUE, NULL);

    self->editor = editor;
    definition_editor_watch (editor, self, path_canvas_update);
    return GTK_WIDGET (self);
}

static void
path_canvas_map (GtkWidget *widget)
{
    GTK_WIDGET_CLASS (path_canvas_parent_class)->map (widget);
    TILESPOOL_PATH_CANVAS (widget)->timer = g_timeout_add (FRAME_MILLISECONDS, animate, widget);
}

static void
path_canvas_unmap (GtkWidget *widget)
{
    PathCanvas *self = TILESPOOL_PATH_CANVAS (widget);

    g_clear_handle_id (&self->timer, g_source_remove);
    g_clear_pointer (&self->field, cairo_surface_destroy);
    g_clear_pointer (&self->poses, g_array_unref);
    GTK_WIDGET_CLASS (path_canvas_parent_class)->unmap (widget);
}

static void
path_canvas_class_init (PathCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    widget_class->map = path_canvas_map;
    widget_class->unmap = path_canvas_unmap;
    gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
path_canvas_init (PathCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET (self);
    GtkGesture *drag = gtk_gesture_drag_new ();
    GtkEventController *keys = gtk_event_controller_key_new ();

    g_object_connect (drag, "swapped-signal::drag-begin", drag_begin_cb, self,
                      "swapped-signal::drag-update", drag_update_cb, self,
                      "swapped-signal::drag-end", drag_end_cb, self, NULL);
    g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
    gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
    gtk_widget_add_controller (widget, keys);
    gtk_widget_add_css_class (widget, "path-canvas");
    widget_set_accessible_name (self, _ ("Path canvas"));
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
