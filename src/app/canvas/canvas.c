#include "app/canvas/canvas.h"

#include "app/canvas/canvas-keys.h"
#include "app/canvas/motion.h"
#include "app/canvas/other-rooms.h"
#include "app/canvas/room-edges.h"
#include "app/canvas/run-marks.h"
#include "app/canvas/thing-marks.h"
#include "app/canvas/tile-clock.h"
#include "app/prompts/dialogs.h"
#include "games/room-edits.h"
#include "project/rooms.h"
#include "project/shape.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MARGIN 10
#define SCREENS_IN_VIEW 2      /* of a tall level, when it fits */
#define ROOMS_IN_VIEW 4        /* each way, while painting across them */
#define MAP_COLUMNS_IN_VIEW 96 /* of a large map, in characters */
#define MAP_ROWS_IN_VIEW 64
#define BUTTON_SPACE 24 /* around those rooms, besides the margin */
#define CELLS_PER_NOTCH 2
#define OFF_THE_MAP ((Cell){ G_MININT16, G_MININT16 }) /* NO_CELL could be in another room */

struct _Canvas {
    Pane parent_instance;
    GtkWidget *area;
    GtkScrollbar *across;
    GtkScrollbar *down;
    Scene scene;
    Motion *motion;
    TileClock clock;
    Viewport view;
    Viewport announced;
    Cell place;               /* of the room that `view` is for */
    graphene_point_t pointer; /* where it was last seen */
    gboolean pointer_leads;   /* set while the pointer changes the editor: see canvas_update() */
    gboolean is_placing;      /* set while the canvas scrolls itself, so the frame stays put */
    gboolean space_is_down;
    gboolean is_panning;
    double zoom_notches; /* touchpad scrolling that is not yet a whole zoom step */
};

G_DEFINE_FINAL_TYPE (Canvas, canvas, pane_get_type ())

static guint viewport_changed_signal;

const Viewport *
canvas_viewport (Canvas *self)
{
    return &self->view;
}

int
canvas_row_at (Canvas *self, double y)
{
    return (int) CLAMP (floor ((y - self->view.bounds.y) / self->view.cell.height), 0,
                        editor_level (pane_editor (self))->height - 1);
}

void
canvas_show_moment (Canvas *self)
{
    motion_follow (self->motion, pane_editor (self), CHANGE_FRAME);
}

static void
redraw_all (Canvas *self)
{
    scene_invalidate (&self->scene);
    gtk_widget_queue_draw (self->area);
}

/* Where the level begins along one axis: centred if it fits, or else as scrolled. */
static int
find_start (GtkScrollbar *bar)
{
    GtkAdjustment *range = gtk_scrollbar_get_adjustment (bar);

    return MARGIN - (int) lround (gtk_adjustment_get_value (range));
}

/* Moves the frame with the scrolling, so that the preview shows rows that are on the canvas. */
static void
keep_frame_in_view (Canvas *self)
{
    Editor *editor = pane_editor (self);
    const Viewport *view = &self->view;
    double bottom = view->bounds.y + view->bounds.height, row_height = view->cell.height;
    int lowest = (int) ceil ((bottom - gtk_widget_get_height (self->area)) / row_height);
    int highest = (int) floor (bottom / row_height - editor_project (editor)->schema->screen_rows);

    self->is_placing = TRUE;
    editor_set_frame (editor,
                      CLAMP (editor_frame (editor), MIN (lowest, highest), MAX (lowest, highest)));
    self->is_placing = FALSE;
}

static void
scrolled_cb (Canvas *self)
{
    self->view.bounds.x = find_start (self->across);
    self->view.bounds.y = find_start (self->down);
    redraw_all (self);
    if (memcmp (&self->view, &self->announced, sizeof self->view) == 0)
        return;
    self->announced = self->view;
    g_signal_emit (self, viewport_changed_signal, 0);
    if (!self->is_placing && editor_document (pane_editor (self)))
        keep_frame_in_view (self);
}

/* Scrolls so that the level begins at @start. What is shown begins @before pixels ahead of it, and
 * is @length long. If that fits it is centred, and cannot scroll. */
static void
configure_axis (GtkScrollbar *bar, int space, int before, int length, int cell, double start)
{
    int whole = length + 2 * MARGIN, spare = MAX (space - whole, 0);
    int lower = -spare / 2 - before;
    gboolean scrolls = whole > space;

    gtk_adjustment_configure (gtk_scrollbar_get_adjustment (bar), MARGIN - start, lower,
                              lower + spare + whole, cell, space, space);
    /* GTK forbids showing or hiding a widget during size allocation. */
    gtk_widget_set_opacity (GTK_WIDGET (bar), scrolls);
    gtk_widget_set_can_target (GTK_WIDGET (bar), scrolls);
}

static CellSize
find_cell_size (Editor *editor, int width, int height)
{
    const Level *level = editor_level (editor);
    guint n_rows = editor_has_tall_levels (editor) ? SCREENS_IN_VIEW * level->schema->least_height
                                                   : level->height;
    guint fringe = 2 * room_edges_depth (editor);
    const Area places = editor_grid (editor)->places;
    const Shape *shape = level->schema->shape;

    if (schema_is_free (level->schema))
        return cell_size_zoom (
            editor, cell_size_to_fit (
                        editor, MIN (level->width, MAP_COLUMNS_IN_VIEW / shape->tile_width),
                        MIN (level->height, MAP_ROWS_IN_VIEW / shape->tile_height), width, height));
    return cell_size_zoom (
        editor,
        cell_size_to_fit (editor, MIN (places.width, ROOMS_IN_VIEW) * level->width + fringe,
                          MIN (places.height, ROOMS_IN_VIEW) * n_rows + fringe, width, height));
}

/* While painting across rooms, the picture stays still when another room becomes current. */
static void
follow_room (Canvas *self)
{
    const Cell place = editor_level (pane_editor (self))->room.place;

    if (editor_painter (pane_editor (self))->crosses_rooms) {
        self->view.bounds.x += (place.x - self->place.x) * self->view.bounds.width;
        self->view.bounds.y += (place.y - self->place.y) * self->view.bounds.height;
    }
    self->place = place;
}

/* What is at @anchor stays there, as far as the level's edges allow. If the height has changed, it
 * is the rows counted from the bottom that stay. */
static void
lay_out (Canvas *self, graphene_point_t anchor)
{
    const Level *level = editor_level (pane_editor (self));
    int width = gtk_widget_get_width (self->area);
    int height = gtk_widget_get_height (self->area);
    const int fringe = room_edges_depth (pane_editor (self));
    const int space = editor_painter (pane_editor (self))->crosses_rooms ? BUTTON_SPACE : 0;
    const Area all = editor_grid (pane_editor (self))->bounds;
    Viewport old = self->view;
    CellSize cell = find_cell_size (pane_editor (self), width - 2 * (MARGIN + space),
                                    height - 2 * (MARGIN + space));
    double below = (double) old.bounds.y + old.bounds.height - anchor.y;

    self->is_placing = TRUE;
    self->view.cell = cell;
    self->view.bounds = viewport_rectangle (&self->view, level_bounds (level));
    configure_axis (self->across, width, (fringe - all.x) * cell.width + space,
                    (all.width + 2 * fringe) * cell.width + 2 * space, cell.width,
                    anchor.x - ((double) anchor.x - old.bounds.x) * cell.width / old.cell.width);
    configure_axis (self->down, height, (fringe - all.y) * cell.height + space,
                    (all.height + 2 * fringe) * cell.height + 2 * space, cell.height,
                    anchor.y + below * cell.height / old.cell.height - self->view.bounds.height);
    scrolled_cb (self);
    self->is_placing = FALSE;
}

static void
reveal_frame (Canvas *self)
{
    int start = self->view.bounds.y;
    double top, bottom;

    if (!editor_has_tall_levels (pane_editor (self)))
        return;
    viewport_find_frame (&self->view, pane_editor (self), &top, &bottom);
    self->is_placing = TRUE;
    gtk_adjustment_clamp_page (gtk_scrollbar_get_adjustment (self->down), top - start,
                               bottom - start + 2 * MARGIN);
    self->is_placing = FALSE;
}

void
canvas_centre_on_row (Canvas *self, double y)
{
    gtk_adjustment_set_value (gtk_scrollbar_get_adjustment (self->down),
                              MARGIN + y * self->view.cell.height -
                                  gtk_widget_get_height (self->area) / 2.0);
}

static void
resize_cb (Canvas *self)
{
    if (!editor_document (pane_editor (self)))
        return;
    lay_out (self, GRAPHENE_POINT_INIT (MARGIN, MARGIN));
    reveal_frame (self);
}

static void
scroll_by (GtkScrollbar *bar, double distance)
{
    GtkAdjustment *range = gtk_scrollbar_get_adjustment (bar);

    gtk_adjustment_set_value (range, gtk_adjustment_get_value (range) + distance);
}

static void
reveal_span (GtkScrollbar *bar, int index, int size)
{
    gtk_adjustment_clamp_page (gtk_scrollbar_get_adjustment (bar), index * size,
                               (index + 1) * size + 2 * MARGIN);
}

static void
reveal (Canvas *self, Cell cell)
{
    if (!area_contains (editor_grid (pane_editor (self))->bounds, cell))
        return;
    reveal_span (self->across, cell.x, self->view.cell.width);
    reveal_span (self->down, cell.y, self->view.cell.height);
}

static void
reveal_room (Canvas *self)
{
    const Area own = editor_grid (pane_editor (self))->own;

    reveal (self, area_cell (own, area_n_cells (own) - 1));
    reveal (self, area_cell (own, 0));
}

static Cell
cell_under_pointer (Canvas *self)
{
    const Viewport *view = &self->view;

    return (Cell){ (int) floor (((double) self->pointer.x - view->bounds.x) / view->cell.width),
                   (int) floor (((double) self->pointer.y - view->bounds.y) / view->cell.height) };
}

static void
point_at (Canvas *self, Cell cell)
{
    self->pointer_leads = TRUE;
    editor_point_at (pane_editor (self), cell);
    self->pointer_leads = FALSE;
}

static void
follow_pointer (Canvas *self)
{
    point_at (self, cell_under_pointer (self));
}

static void
enter_pointed_room (Canvas *self)
{
    self->pointer_leads = TRUE;
    if (editor_find_cursor (pane_editor (self), &(Cell){ 0 }))
        editor_enter_pointed_room (pane_editor (self));
    self->pointer_leads = FALSE;
}

static void
add_open_room (Canvas *self, Cell place)
{
    Editor *editor = pane_editor (self);
    g_autoptr (GError) error = NULL;

    if (game_add_open_room (editor_edit (editor), editor_level (editor)->room.map, place, &error)) {
        editor_commit (editor, project_n_levels (editor_project (editor)) - 1);
    } else {
        editor_commit (editor, editor_level_index (editor));
        dialogs_show_error (self, _ ("Could Not Add a Room"), error);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    Canvas *self = data;

    scene_draw (&self->scene, cr, pane_editor (self), &self->view, self->area);
    motion_draw (self->motion, cr, &self->view, self->scene.tiles);
}

static int
find_trail_step (Canvas *self, gboolean anywhere)
{
    if (editor_shows_things (pane_editor (self)) && !anywhere)
        return NO_STEP;
    return run_marks_find_step (pane_editor (self), &self->view, self->pointer.x, self->pointer.y,
                                anywhere);
}

static const char *
find_edge_action (Canvas *self, Side *side)
{
    return room_edges_find_action (pane_editor (self), &self->view, self->pointer.x,
                                   self->pointer.y, side);
}

static gboolean
is_on_link_handle (Canvas *self)
{
    return thing_marks_has_handle_at (pane_editor (self), &self->view, self->pointer);
}

static void
show_hand (Canvas *self)
{
    const char *name = NULL;
    Side side;

    if (self->is_panning)
        name = "grabbing";
    else if (self->space_is_down)
        name = "grab";
    else if (editor_is_painting (pane_editor (self)) && is_on_link_handle (self))
        name = "crosshair";
    else if (editor_is_painting (pane_editor (self)) &&
             (find_edge_action (self, &side) ||
              other_rooms_find_button (pane_editor (self), &self->view, self->pointer,
                                       &(Cell){ 0 }) ||
              (editor_painter (pane_editor (self))->drag == DRAG_NONE &&
               find_trail_step (self, FALSE) != NO_STEP)))
        name = "pointer";
    if (name || gtk_widget_get_cursor (self->area))
        gtk_widget_set_cursor_from_name (self->area, name);
}

static void
motion_cb (Canvas *self, double x, double y)
{
    graphene_point_t point = GRAPHENE_POINT_INIT (x, y);

    /* GTK repeats the last motion event after a relayout, which would undo an arrow key's move. */
    if (self->is_panning || graphene_point_equal (&point, &self->pointer))
        return;
    self->pointer = point;
    follow_pointer (self);
    show_hand (self);
}

static void
leave_cb (Canvas *self)
{
    point_at (self, OFF_THE_MAP);
}

/* Picking selects, even while a type is chosen. */
static void
press_thing (Canvas *self, gboolean picks, GdkModifierType state)
{
    Arranger *arranger = editor_arranger (pane_editor (self));

    if (picks)
        arranger_choose_kind (arranger, NULL);
    thing_marks_press (pane_editor (self), cell_under_pointer (self),
                       (state & GDK_SHIFT_MASK) != 0);
}

static void
drag_to_pointer (Canvas *self)
{
    follow_pointer (self);
    painter_drag (editor_painter (pane_editor (self)), cell_under_pointer (self));
    arranger_drag (editor_arranger (pane_editor (self)), cell_under_pointer (self));
}

static void
drag_begin_cb (Canvas *self, double x, double y, GtkGestureSingle *gesture)
{
    Painter *painter = editor_painter (pane_editor (self));
    guint button = gtk_gesture_single_get_current_button (gesture);
    GdkModifierType state =
        gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
    gboolean picks = button == GDK_BUTTON_SECONDARY || state & GDK_ALT_MASK;
    int step;
    const char *edge_action;
    Cell place;
    Side side;

    gtk_widget_grab_focus (self->area);
    self->pointer = GRAPHENE_POINT_INIT (x, y);
    self->is_panning = button == GDK_BUTTON_MIDDLE || self->space_is_down;
    show_hand (self);
    follow_pointer (self);
    if (self->is_panning)
        return;
    if (!is_on_link_handle (self))
        enter_pointed_room (self);
    if (!picks && is_on_link_handle (self))
        arranger_press_handle (editor_arranger (pane_editor (self)));
    else if (!picks &&
             other_rooms_find_button (pane_editor (self), &self->view, self->pointer, &place))
        add_open_room (self, place);
    else if (!picks && (edge_action = find_edge_action (self, &side)))
        gtk_widget_activate_action (self->area, edge_action, "s", side_key (side));
    else if (!picks && (step = find_trail_step (self, (state & GDK_CONTROL_MASK) != 0)) != NO_STEP)
        editor_play_from_step (pane_editor (self), step);
    else if (editor_shows_things (pane_editor (self)))
        press_thing (self, picks, state);
    else if (picks || button == GDK_BUTTON_PRIMARY)
        painter_press (painter, picks ? &pick_tool : painter->tool, cell_under_pointer (self),
                       (state & GDK_SHIFT_MASK) != 0);
}

static void
drag_update_cb (Canvas *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
    Editor *editor = pane_editor (self);
    graphene_point_t before = self->pointer;
    double x, y;

    if (!editor_is_painting (editor) || !gtk_gesture_drag_get_start_point (gesture, &x, &y))
        return;
    self->pointer = GRAPHENE_POINT_INIT (x + offset_x, y + offset_y);
    if (self->is_panning) {
        scroll_by (self->across, before.x - self->pointer.x);
        scroll_by (self->down, before.y - self->pointer.y);
    } else {
        drag_to_pointer (self);
        if (!gtk_widget_contains (self->area, self->pointer.x, self->pointer.y))
            reveal (self, area_clamp (editor_grid (editor)->bounds, cell_under_pointer (self)));
    }
}

static void
drag_end_cb (Canvas *self)
{
    canvas_keys_release (TILESPOOL_PANE (self));
    self->is_panning = FALSE;
    show_hand (self);
}

static void
zoom_by_wheel (Canvas *self, double notches)
{
    double steps;

    self->zoom_notches = modf (self->zoom_notches + notches, &steps);
    self->pointer_leads = TRUE;
    editor_zoom_by (pane_editor (self), (int) steps);
    self->pointer_leads = FALSE;
}

static int
find_scroll_unit (Canvas *self, GtkEventControllerScroll *controller)
{
    return gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
               ? CELLS_PER_NOTCH * self->view.cell.height
               : 1;
}

static gboolean
scroll_cb (Canvas *self, double across, double down, GtkEventControllerScroll *controller)
{
    GdkModifierType state =
        gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
    int notch = CELLS_PER_NOTCH * self->view.cell.height;
    int unit = find_scroll_unit (self, controller);

    if (state & GDK_CONTROL_MASK) {
        zoom_by_wheel (self, -down * unit / notch);
    } else {
        scroll_by (state & GDK_SHIFT_MASK ? self->down : self->across, across * unit);
        scroll_by (state & GDK_SHIFT_MASK ? self->across : self->down, down * unit);
    }
    drag_to_pointer (self);
    return GDK_EVENT_STOP;
}

static gboolean
companion_scroll_cb (Canvas *self, double across, double down, GtkEventControllerScroll *controller)
{
    scroll_by (self->down, down * find_scroll_unit (self, controller));
    return GDK_EVENT_STOP;
}

void
canvas_attach_companion (Canvas *self, GtkWidget *widget)
{
    GtkEventController *wheel =
        gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

    g_signal_connect_object (wheel, "scroll", G_CALLBACK (companion_scroll_cb), self,
                             G_CONNECT_SWAPPED);
    gtk_widget_add_controller (widget, wheel);
    g_signal_connect_object (self, "viewport-changed", G_CALLBACK (gtk_widget_queue_draw), widget,
                             G_CONNECT_SWAPPED);
}

static void
hold_space (Canvas *self, gboolean down)
{
    self->space_is_down = down;
    show_hand (self);
}

static gboolean
key_pressed_cb (Canvas *self, guint key)
{
    if (key == GDK_KEY_space)
        hold_space (self, TRUE);
    return key == GDK_KEY_space;
}

static void
key_released_cb (Canvas *self, guint key)
{
    if (key == GDK_KEY_space)
        hold_space (self, FALSE);
}

static void
focus_leave_cb (Canvas *self)
{
    hold_space (self, FALSE);
}

/* The point that a zoom keeps still: the pointer if it zoomed, else the cursor or the middle. */
static graphene_point_t
find_anchor (Canvas *self)
{
    Cell cursor = editor_pointed_cell (pane_editor (self));
    GdkRectangle box = { 0, 0, gtk_widget_get_width (self->area),
                         gtk_widget_get_height (self->area) };

    if (self->pointer_leads)
        return self->pointer;
    if (!cell_equal (cursor, NO_CELL))
        box = viewport_rectangle (&self->view, area_between (cursor, cursor));
    return GRAPHENE_POINT_INIT (box.x + box.width / 2.0, box.y + box.height / 2.0);
}

/* The canvas takes the focus for a selection, a paste or a problem, so that its keys work on it. */
static void
canvas_update (Pane *pane, EditorChange change)
{
    Canvas *self = TILESPOOL_CANVAS (pane);
    Editor *editor = pane_editor (self);
    Cell cursor;

    motion_follow (self->motion, editor, change);
    if (change == CHANGE_OVERVIEW && editor_level (editor)->objects->len == 0)
        return;                   /* only things have their problems marked */
    if (change & CHANGE_DOCUMENT) /* the minimap takes its place */
        gtk_widget_set_visible (GTK_WIDGET (self->down), !editor_has_tall_levels (editor));
    follow_room (self);
    if (change &
        ~(CHANGE_BRUSH | CHANGE_CURSOR | CHANGE_FRAME | CHANGE_RUN_MARKS | CHANGE_OVERVIEW))
        lay_out (self, find_anchor (self));
    if (change & CHANGE_SHAPE && schema_is_free (editor_project (editor)->schema))
        reveal (self, (Cell){ 0, 0 });
    if (change & (CHANGE_LEVEL | CHANGE_MACHINE) || (change == CHANGE_FRAME && !self->is_placing))
        reveal_frame (self);
    if (change & CHANGE_LEVEL && editor_painter (editor)->crosses_rooms && !self->pointer_leads)
        reveal_room (self);
    if (change & CHANGE_FRAME)
        g_signal_emit (self, viewport_changed_signal, 0);
    if (change == CHANGE_VIEW)
        keep_frame_in_view (self);
    if (change == CHANGE_CURSOR && !self->pointer_leads) {
        if (editor_find_cursor (editor, &cursor))
            reveal (self, cursor);
        else if (!cell_equal (editor_marked_cell (editor), NO_CELL))
            reveal (self, editor_marked_cell (editor));
        gtk_widget_grab_focus (self->area);
    }
    if (change == CHANGE_BRUSH && painter_has_selection (editor_painter (editor)))
        gtk_widget_grab_focus (self->area);
    if (change & (CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_MACHINE | CHANGE_CURSOR) &&
        !(change & CHANGE_DOCUMENT))
        tile_clock_wind (&self->clock, &self->scene, editor, self->area);
    gtk_widget_queue_draw (self->area);
}

/* Without this, Shift+Tab would stop on the pane, which hands the focus straight back. */
static gboolean
canvas_focus (GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static gboolean
canvas_grab_focus (GtkWidget *widget)
{
    return gtk_widget_grab_focus (TILESPOOL_CANVAS (widget)->area);
}

static void
canvas_unmap (GtkWidget *widget)
{
    tile_clock_stop (&TILESPOOL_CANVAS (widget)->clock);
    GTK_WIDGET_CLASS (canvas_parent_class)->unmap (widget);
}

static void
canvas_finalize (GObject *object)
{
    scene_clear (&TILESPOOL_CANVAS (object)->scene);
    motion_free (TILESPOOL_CANVAS (object)->motion);
    G_OBJECT_CLASS (canvas_parent_class)->finalize (object);
}

static void
canvas_class_init (CanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = canvas_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_ALL & ~CHANGE_VERDICTS;
    TILESPOOL_PANE_CLASS (class)->update = canvas_update;
    widget_class->unmap = canvas_unmap;
    widget_class->focus = canvas_focus;
    widget_class->grab_focus = canvas_grab_focus;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("canvas.ui"));
    gtk_widget_class_bind_template_child (widget_class, Canvas, area);
    gtk_widget_class_bind_template_child (widget_class, Canvas, across);
    gtk_widget_class_bind_template_child (widget_class, Canvas, down);
    gtk_widget_class_bind_template_callback (widget_class, resize_cb);
    gtk_widget_class_bind_template_callback (widget_class, redraw_all);
    gtk_widget_class_bind_template_callback (widget_class, scrolled_cb);
    gtk_widget_class_bind_template_callback (widget_class, motion_cb);
    gtk_widget_class_bind_template_callback (widget_class, leave_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_end_cb);
    gtk_widget_class_bind_template_callback (widget_class, scroll_cb);
    gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
    gtk_widget_class_bind_template_callback (widget_class, key_released_cb);
    gtk_widget_class_bind_template_callback (widget_class, focus_leave_cb);
    viewport_changed_signal = g_signal_new ("viewport-changed", G_TYPE_FROM_CLASS (class),
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
canvas_init (Canvas *self)
{
    self->view.cell = (CellSize){ 1, 1 };
    gtk_widget_init_template (GTK_WIDGET (self));
    self->motion = motion_new (self->area);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
    canvas_keys_attach (TILESPOOL_PANE (self), self->area);
    g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                             G_CALLBACK (redraw_all), self, G_CONNECT_SWAPPED);
}
