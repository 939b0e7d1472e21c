#include "app/canvas.h"

#include "app/tile-set.h"

#include <math.h>

#define MARGIN 10
#define GHOST_ALPHA 0.65

struct _Canvas {
    Pane parent_instance;
    GtkWidget *area;
    Cell hovered; /* or NO_CELL */
};

G_DEFINE_FINAL_TYPE (Canvas, canvas, pane_get_type ())

static guint viewport_changed_signal;

/* Where the level is in the widget. */
typedef struct {
    CellSize cell;
    GdkRectangle bounds;
} Viewport;

static Viewport
find_viewport (Canvas *self)
{
    const Level *level = editor_level (pane_editor (self));
    int width = gtk_widget_get_width (self->area);
    int height = gtk_widget_get_height (self->area);
    CellSize cell = cell_size_to_fit (pane_editor (self), level->width, level->height,
                                      width - 2 * MARGIN, height - 2 * MARGIN);
    int across = cell.width * (int) level->width;
    int down = cell.height * (int) level->height;

    return (Viewport){ cell, { (width - across) / 2, (height - down) / 2, across, down } };
}

void
canvas_get_rows (Canvas *self, double *top, double *row_height)
{
    Viewport view = find_viewport (self);

    *top = view.bounds.y;
    *row_height = view.cell.height;
}

static void
announce_viewport (Canvas *self)
{
    g_signal_emit (self, viewport_changed_signal, 0);
}

static GdkRectangle
cell_bounds (const Viewport *view, Cell cell)
{
    return (GdkRectangle){ view->bounds.x + cell.x * view->cell.width,
                           view->bounds.y + cell.y * view->cell.height, view->cell.width,
                           view->cell.height };
}

static Cell
cell_at (Canvas *self, double x, double y)
{
    Viewport view = find_viewport (self);

    return (Cell){ (int) floor ((x - view.bounds.x) / view.cell.width),
                   (int) floor ((y - view.bounds.y) / view.cell.height) };
}

static void
draw_outline (cairo_t *cr, GdkRectangle around, double thickness, const GdkRGBA *colour)
{
    gdk_cairo_set_source_rgba (cr, colour);
    cairo_set_line_width (cr, thickness);
    cairo_rectangle (cr, around.x - thickness / 2, around.y - thickness / 2,
                     around.width + thickness, around.height + thickness);
    cairo_stroke (cr);
}

static void
draw_grid (cairo_t *cr, const Viewport *view)
{
    const GdkRectangle *bounds = &view->bounds;

    cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.25);
    for (int x = view->cell.width; x < bounds->width; x += view->cell.width)
        cairo_rectangle (cr, bounds->x + x, bounds->y, 1, bounds->height);
    for (int y = view->cell.height; y < bounds->height; y += view->cell.height)
        cairo_rectangle (cr, bounds->x, bounds->y + y, bounds->width, 1);
    cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    static const GdkRGBA edge = { 0.5F, 0.5F, 0.5F, 0.6F };
    static const GdkRGBA blue = { 0.21F, 0.52F, 0.89F, 1 };
    static const GdkRGBA red = { 0.93F, 0.2F, 0.23F, 1 };
    Canvas *self = data;
    Editor *editor = pane_editor (self);
    const Level *level = editor_level (editor);
    Viewport view = find_viewport (self);
    g_autoptr (TileSet) tiles = tile_set_new (editor, view.cell, self->area);

    tile_set_paint_level (tiles, cr, level, view.bounds.x, view.bounds.y);
    draw_outline (cr, view.bounds, 1, &edge);
    if (editor_shows_grid (editor))
        draw_grid (cr, &view);
    if (level_contains (level, self->hovered)) {
        GdkRectangle ghost = cell_bounds (&view, self->hovered);

        tile_set_paint_tile (tiles, cr, tool_tile (editor_tool (editor), editor_tile (editor)),
                             ghost.x, ghost.y, GHOST_ALPHA);
        draw_outline (cr, ghost, 2, &blue);
    }
    if (level_contains (level, editor_marked_cell (editor)))
        draw_outline (cr, cell_bounds (&view, editor_marked_cell (editor)), 4, &red);
}

static void
hover (Canvas *self, Cell cell)
{
    if (cell.x != self->hovered.x || cell.y != self->hovered.y)
        gtk_widget_queue_draw (self->area);
    self->hovered = cell;
    editor_point_at (pane_editor (self), cell);
}

static void
motion_cb (Canvas *self, double x, double y)
{
    if (editor_is_painting (pane_editor (self)))
        hover (self, cell_at (self, x, y));
}

static void
leave_cb (Canvas *self)
{
    hover (self, NO_CELL);
}

static void
drag_begin_cb (Canvas *self, double x, double y)
{
    gtk_widget_grab_focus (self->area);
    editor_press (pane_editor (self), cell_at (self, x, y));
}

static void
drag_update_cb (Canvas *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
    double x, y;

    if (editor_is_painting (pane_editor (self)) &&
        gtk_gesture_drag_get_start_point (gesture, &x, &y))
        editor_drag (pane_editor (self), cell_at (self, x + offset_x, y + offset_y));
}

static void
drag_end_cb (Canvas *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
    drag_update_cb (self, offset_x, offset_y, gesture);
    editor_release (pane_editor (self));
}

static void
pick_cb (Canvas *self, int n_presses, double x, double y)
{
    editor_pick (pane_editor (self), cell_at (self, x, y));
}

static void
canvas_update (Pane *pane, EditorChange change)
{
    gtk_widget_queue_draw (TILESPOOL_CANVAS (pane)->area);
    announce_viewport (TILESPOOL_CANVAS (pane));
}

static gboolean
canvas_grab_focus (GtkWidget *widget)
{
    return gtk_widget_grab_focus (TILESPOOL_CANVAS (widget)->area);
}

static void
canvas_class_init (CanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_ALL;
    TILESPOOL_PANE_CLASS (class)->update = canvas_update;
    widget_class->grab_focus = canvas_grab_focus;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("canvas.ui"));
    gtk_widget_class_bind_template_child (widget_class, Canvas, area);
    gtk_widget_class_bind_template_callback (widget_class, motion_cb);
    gtk_widget_class_bind_template_callback (widget_class, leave_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_end_cb);
    gtk_widget_class_bind_template_callback (widget_class, pick_cb);
    viewport_changed_signal = g_signal_new ("viewport-changed", G_TYPE_FROM_CLASS (class),
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
canvas_init (Canvas *self)
{
    self->hovered = NO_CELL;
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
    g_signal_connect_swapped (self->area, "resize", G_CALLBACK (announce_viewport), self);
}
