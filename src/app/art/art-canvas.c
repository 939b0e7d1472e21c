#include "app/art/art-canvas.h"

#include "app/art/art-keys.h"
#include "app/art/art-layout.h"
#include "app/parts/widgets.h"
#include "app/pictures/sheet-picture.h"
#include "machines/a5200/runtime/lettering.h"
#include "machines/zx81/charset.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_ZOOM 4
#define SMALLEST_GRID 6
#define LABEL_DROP 5 /* clear of the outline around the current frame */

struct _ArtCanvas {
    GtkDrawingArea parent_instance;
    ArtEditor *editor;
    int zoom;
};

G_DEFINE_FINAL_TYPE (ArtCanvas, art_canvas, GTK_TYPE_DRAWING_AREA)

static ArtLayout
find_layout (ArtCanvas *self)
{
    Drawing drawing = art_editor_drawing (self->editor, 0);

    return art_layout_new (
        &drawing,
        sheet_picture_aspect (art_editor_editor (self->editor), art_editor_sheet (self->editor)),
        gtk_widget_get_width (GTK_WIDGET (self)), gtk_widget_get_height (GTK_WIDGET (self)));
}

/* For typing in pixels, the cursor is as tall as a letter. */
static ArtPlace
cursor_place (ArtCanvas *self, const ArtLayout *layout)
{
    const Cell cursor = art_editor_cursor (self->editor);
    ArtPlace place = art_layout_dot (layout, art_editor_frame (self->editor), cursor);

    if (art_editor_pen (self->editor).tool == ART_TOOL_TEXT &&
        art_editor_kind (self->editor)->medium == MEDIUM_PIXELS)
        place.height *= MIN (A5200_GLYPH_HEIGHT, layout->dots_down - cursor.y);
    return place;
}

static void
outline (cairo_t *cr, ArtPlace place, double outset, double line_width)
{
    cairo_rectangle (cr, round (place.x) - outset, round (place.y) - outset,
                     round (place.width) + 2 * outset, round (place.height) + 2 * outset);
    cairo_set_line_width (cr, line_width);
    cairo_stroke (cr);
}

static void
draw_grid (cairo_t *cr, const ArtLayout *layout, guint frame)
{
    ArtPlace whole = art_layout_frame (layout, frame);
    ArtPlace dot = art_layout_dot (layout, frame, (Cell){ 0, 0 });

    cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.35);
    outline (cr, whole, -0.5, 1);
    if (MIN (dot.width, dot.height) < SMALLEST_GRID)
        return;
    for (int x = 1; x < layout->dots_across; x++)
        cairo_rectangle (cr, round (whole.x + x * dot.width), whole.y, 1, whole.height);
    for (int y = 1; y < layout->dots_down; y++)
        cairo_rectangle (cr, whole.x, round (whole.y + y * dot.height), whole.width, 1);
    cairo_fill (cr);
}

/* A light line beside a dark one, so that it shows on any colour. */
static void
mark_characters (cairo_t *cr, const ArtLayout *layout, guint frame)
{
    const ArtPlace whole = art_layout_frame (layout, frame);
    const ArtPlace dot = art_layout_dot (layout, frame, (Cell){ 0, 0 });

    for (int is_light = 0; is_light <= 1; is_light++) {
        for (int x = ZX81_GLYPH_SIZE; x < layout->dots_across; x += ZX81_GLYPH_SIZE)
            cairo_rectangle (cr, round (whole.x + x * dot.width) - is_light, whole.y, 1,
                             whole.height);
        for (int y = ZX81_GLYPH_SIZE; y < layout->dots_down; y += ZX81_GLYPH_SIZE)
            cairo_rectangle (cr, whole.x, round (whole.y + y * dot.height) - is_light, whole.width,
                             1);
        cairo_set_source_rgba (cr, is_light, is_light, is_light, 0.8);
        cairo_fill (cr);
    }
}

static void
draw_frame (ArtCanvas *self, cairo_t *cr, const ArtLayout *layout, guint frame)
{
    Drawing drawing = art_editor_drawing (self->editor, frame);
    ArtPlace place = art_layout_frame (layout, frame);
    g_autoptr (cairo_surface_t) native =
        sheet_picture_new (art_editor_art (self->editor), drawing.kind, drawing.values);
    g_autoptr (cairo_surface_t) stretched =
        pixels_stretch (native, layout->frame_width, layout->frame_height,
                        gtk_widget_get_scale_factor (GTK_WIDGET (self)));

    cairo_set_source_surface (cr, stretched, place.x, place.y);
    cairo_paint (cr);
    draw_grid (cr, layout, frame);
    if (drawing.kind->medium == MEDIUM_CHROMA)
        mark_characters (cr, layout, frame);
}

static void
draw_label (ArtCanvas *self, cairo_t *cr, const ArtLayout *layout, guint frame)
{
    const ArtPlace place = art_layout_frame (layout, frame);
    const GdkRGBA colour = widget_text_colour (gtk_widget_get_parent (GTK_WIDGET (self)));
    g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (
        GTK_WIDGET (self), _ (art_editor_kind (self->editor)->frame_names[frame]));

    pango_layout_set_width (text, layout->frame_width * PANGO_SCALE);
    pango_layout_set_alignment (text, PANGO_ALIGN_CENTER);
    pango_layout_set_ellipsize (text, PANGO_ELLIPSIZE_MIDDLE);
    gdk_cairo_set_source_rgba (cr, &colour);
    cairo_move_to (cr, place.x, place.y + place.height + LABEL_DROP);
    pango_cairo_show_layout (cr, text);
    cairo_new_path (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    ArtCanvas *self = TILESPOOL_ART_CANVAS (area);
    ArtLayout layout = find_layout (self);
    GdkRGBA accent;

    for (guint frame = 0; frame < layout.n_frames; frame++)
        draw_frame (self, cr, &layout, frame);
    for (guint frame = 0; layout.label_height && frame < layout.n_frames; frame++)
        draw_label (self, cr, &layout, frame);
    accent = widget_text_colour (GTK_WIDGET (self));
    gdk_cairo_set_source_rgba (cr, &accent);
    if (layout.n_frames > 1)
        outline (cr, art_layout_frame (&layout, art_editor_frame (self->editor)), 3, 2);
    outline (cr, cursor_place (self, &layout), -1, 2);
    cairo_set_source_rgb (cr, 1, 1, 1);
    if (cursor_place (self, &layout).height > 2 * SMALLEST_GRID)
        outline (cr, cursor_place (self, &layout), -2.5, 1);
}

static GtkScrollable *
viewport_of (ArtCanvas *self)
{
    return GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self)));
}

static void
reveal_cursor (ArtCanvas *self)
{
    ArtLayout layout = find_layout (self);
    ArtPlace place = cursor_place (self, &layout);
    const int margin = 24;

    gtk_adjustment_clamp_page (gtk_scrollable_get_hadjustment (viewport_of (self)),
                               place.x - margin, place.x + place.width + margin);
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (viewport_of (self)),
                               place.y - margin, place.y + place.height + margin);
}

void
art_canvas_zoom (ArtCanvas *self, int step)
{
    GtkWidget *view = GTK_WIDGET (viewport_of (self));
    int times;

    self->zoom = CLAMP (self->zoom + step, 1, MAX_ZOOM);
    times = self->zoom > 1 ? self->zoom : 0;
    g_object_set (self, "content-width", times * gtk_widget_get_width (view), "content-height",
                  times * gtk_widget_get_height (view), NULL);
}

static void
drag_begin_cb (ArtCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    ArtLayout layout = find_layout (self);
    int frame = art_layout_frame_at (&layout, x, y);

    gtk_widget_grab_focus (GTK_WIDGET (self));
    art_editor_release (self->editor);
    if (frame < 0)
        return;
    art_editor_move (self->editor, frame, art_layout_dot_at (&layout, frame, x, y));
    if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY)
        art_editor_pick (self->editor);
    else if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY &&
             art_editor_can_draw (self->editor))
        art_editor_press (self->editor);
}

static void
drag_update_cb (ArtCanvas *self, double across, double down, GtkGestureDrag *gesture)
{
    ArtLayout layout = find_layout (self);
    guint frame = art_editor_frame (self->editor);
    Cell cursor = art_editor_cursor (self->editor), dot;
    double x, y;

    gtk_gesture_drag_get_start_point (gesture, &x, &y);
    dot = art_layout_dot_at (&layout, frame, x + across, y + down);
    if (art_editor_is_pressed (self->editor) && !cell_equal (dot, cursor))
        art_editor_move (self->editor, frame, dot);
}

static void
release_cb (ArtCanvas *self)
{
    art_editor_release (self->editor);
}

static gboolean
key_pressed_cb (ArtCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
    gboolean handled = art_keys_handle (self->editor, key, modifiers);

    if (handled)
        reveal_cursor (self);
    return handled;
}

static void
art_canvas_update (gpointer owner, ArtChange change)
{
    ArtCanvas *self = owner;

    if (change & ART_CHANGE_SHEET && self->zoom > 1)
        art_canvas_zoom (self, -MAX_ZOOM);
    gtk_widget_queue_draw (owner);
}

ArtCanvas *
art_canvas_new (ArtEditor *editor)
{
    ArtCanvas *self = g_object_new (art_canvas_get_type (), "focusable", TRUE, NULL);

    self->editor = editor;
    art_editor_watch (editor, self, art_canvas_update);
    return self;
}

static void
art_canvas_class_init (ArtCanvasClass *class)
{
    gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
art_canvas_init (ArtCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET (self);
    GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
    GtkEventController *keys = gtk_event_controller_key_new ();
    GtkEventController *focus = gtk_event_controller_focus_new ();

    self->zoom = 1;
    g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
    g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
    g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (release_cb), self);
    g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
    g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_cb), self);
    gtk_widget_add_controller (widget, drag);
    gtk_widget_add_controller (widget, keys);
    gtk_widget_add_controller (widget, focus);
    gtk_widget_add_css_class (widget, "art-canvas");
    widget_set_accessible_name (self, _ ("Art canvas"));
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
