#include "app/canvas/map-view.h"

#include "app/canvas/dead-end-marks.h"
#include "app/canvas/map-marks.h"
#include "app/canvas/opening-legend.h"
#include "app/canvas/opening-marks.h"
#include "app/pictures/marks.h"
#include "app/pictures/size-marks.h"
#include "app/prompts/dialogs.h"
#include "games/room-edits.h"
#include "project/references.h"
#include "project/rooms.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define HANDLE_RADIUS 5
#define BUTTON_RADIUS 11
#define LEAST_DRAG 6
#define CARRIED_ALPHA 0.75

typedef enum {
    HOLD_NOTHING,
    HOLD_MAP,
    HOLD_ROOM,
    HOLD_LINK,
    HOLD_STAIRS,
} Hold;

struct _MapView {
    Pane parent_instance;
    GtkWidget *area;
    OpeningLegend *legend;
    MapPicture picture;
    graphene_point_t middle; /* the point of the map, in places, at the middle of the view */
    graphene_point_t pointer;
    graphene_point_t pressed; /* where the drag began */
    Cell cursor;              /* the place that the pointer or the arrows are on */
    gboolean shows_cursor;
    Hold hold;
    Side held_side;
    Id held_stairs;
    gboolean has_moved; /* far enough to be a drag and not a click */
};

G_DEFINE_FINAL_TYPE (MapView, map_view, pane_get_type ())

static int
room_at (MapView *self, Cell place)
{
    g_autoptr (RoomMap) map = room_map_new (editor_project (pane_editor (self)));

    return room_map_find (map, place);
}

static Cell
current_place (MapView *self)
{
    return editor_level (pane_editor (self))->room.place;
}

static void
pan_by (MapView *self, double across, double down)
{
    MapPicture *picture = &self->picture;

    self->middle = GRAPHENE_POINT_INIT (
        CLAMP (self->middle.x + across / picture->pitch.width, -ROOM_MAP_REACH, ROOM_MAP_REACH),
        CLAMP (self->middle.y + down / picture->pitch.height, -ROOM_MAP_REACH, ROOM_MAP_REACH));
    picture->origin = GRAPHENE_POINT_INIT (
        gtk_widget_get_width (self->area) / 2.0 - (double) self->middle.x * picture->pitch.width,
        gtk_widget_get_height (self->area) / 2.0 - (double) self->middle.y * picture->pitch.height);
    gtk_widget_queue_draw (self->area);
}

static int
overhang (int start, int length, int space)
{
    return start < 0 ? start : MAX (start + length - space, 0);
}

static void
reveal (MapView *self, Cell place)
{
    GdkRectangle room = map_picture_find_room (&self->picture, place);

    pan_by (self, overhang (room.x, room.width, gtk_widget_get_width (self->area)),
            overhang (room.y, room.height, gtk_widget_get_height (self->area)));
}

static void
lay_out (MapView *self)
{
    Editor *editor = pane_editor (self);
    graphene_point_t middle;

    if (!editor_document (editor) || !editor_view (editor)->map)
        return;
    middle = map_picture_fit (&self->picture, editor, self->area);
    if (editor_view (editor)->zoom <= 0)
        self->middle = middle;
    pan_by (self, 0, 0);
    reveal (self, current_place (self));
}

static void
draw_drag (MapView *self, cairo_t *cr)
{
    MapPicture *picture = &self->picture;
    GdkRectangle carried = map_picture_find_room (picture, current_place (self));

    mark_outline (cr, map_picture_find_room (picture, self->cursor), 2, &frame_colour);
    carried.x += (int) (self->pointer.x - self->pressed.x);
    carried.y += (int) (self->pointer.y - self->pressed.y);
    if (self->hold == HOLD_ROOM)
        map_picture_draw_room (picture, cr, editor_level (pane_editor (self)), carried,
                               CARRIED_ALPHA, self->area);
    else if (self->hold == HOLD_STAIRS)
        mark_arrow (cr, self->pressed, self->pointer, 0);
    else
        map_picture_draw_link (picture, cr, self->pressed, self->held_side, self->pointer);
}

static void
draw_free_place (MapView *self, cairo_t *cr)
{
    GdkRectangle at = map_picture_find_room (&self->picture, self->cursor);

    cairo_save (cr);
    cairo_set_dash (cr, (const double[]){ 4 }, 1, 0);
    mark_outline (cr, at, -2, &accent_colour);
    cairo_restore (cr);
    mark_add_button (cr, GRAPHENE_POINT_INIT (at.x + at.width / 2.0, at.y + at.height / 2.0),
                     MIN (BUTTON_RADIUS, at.height / 2.0));
}

/* Small rooms have no handles, which would cover them. */
static gboolean
has_handles (MapView *self)
{
    return self->picture.room.height >= 6 * HANDLE_RADIUS;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    MapView *self = data;
    const Project *project = editor_project (pane_editor (self));
    const OpeningOrder *opening = opening_legend_order (self->legend);

    if (!opening) /* the maps' tints would be taken for stages */
        map_marks_draw_ground (&self->picture, cr, project);
    map_picture_draw (&self->picture, cr, pane_editor (self), self->area);
    if (!editor_view (pane_editor (self))->sizes)
        map_marks_draw_links (&self->picture, cr, project,
                              (int) editor_level_index (pane_editor (self)));
    map_marks_draw (&self->picture, cr, project, self->area);
    if (opening)
        opening_marks_draw (&self->picture, cr, project, opening);
    for (guint i = 0; i < project_n_levels (project); i++)
        size_marks_draw_level (
            cr, pane_editor (self), project_level (project, i),
            map_picture_find_room (&self->picture, project_level (project, i)->room.place),
            self->area);
    dead_end_marks_draw_on_map (cr, pane_editor (self), &self->picture);
    if (has_handles (self))
        map_marks_draw_handles (&self->picture, cr, project);
    for (Side side = 0; has_handles (self) && side < N_SIDES; side++)
        mark_handle (cr, map_picture_find_side (&self->picture, current_place (self), side),
                     HANDLE_RADIUS);
    if (self->has_moved && self->hold >= HOLD_ROOM)
        draw_drag (self, cr);
    else if (self->shows_cursor && room_at (self, self->cursor) == NO_ROOM_INDEX)
        draw_free_place (self, cr);
}

static void
add_room (MapView *self, const Level *model)
{
    Editor *editor = pane_editor (self);
    g_autoptr (GError) error = NULL;
    guint index = project_n_levels (editor_project (editor));
    Id map = editor_level (editor)->room.map;

    if (!model)
        map = project_find_map_around (editor_project (editor), self->cursor, map);
    if (!(model ? game_add_room : game_add_room_like) (editor_edit (editor),
                                                       model ? model : editor_level (editor), map,
                                                       self->cursor, &error)) {
        dialogs_show_error (self, _ ("Could Not Add a Room"), error);
        index = editor_level_index (editor);
    }
    editor_commit (editor, index);
}

static void
bring_room_to_cursor (MapView *self, gboolean as_copy)
{
    Editor *editor = pane_editor (self);

    if (as_copy) {
        add_room (self, editor_level (editor));
    } else if (place_is_on_map (self->cursor)) {
        project_move_room (editor_edit (editor), editor_level_index (editor), self->cursor);
        editor_commit (editor, editor_level_index (editor));
    }
}

static void
link_to_cursor (MapView *self)
{
    Editor *editor = pane_editor (self);
    guint index = editor_level_index (editor);

    if (room_at (self, self->cursor) == NO_ROOM_INDEX)
        project_edit_level (editor_edit (editor), index)->room.links[self->held_side] =
            (RoomLink){ LINK_NOWHERE };
    else
        project_link_room (editor_edit (editor), index, self->held_side, self->cursor);
    editor_commit (editor, index);
}

/* Stairs that are dragged to an empty place lead nowhere, as a door does. */
static void
link_stairs_to_pointer (MapView *self)
{
    Editor *editor = pane_editor (self);
    int from, to = room_at (self, self->cursor);
    const Record *stairs = project_find_record (editor_project (editor), self->held_stairs, &from);

    if (!stairs || to == from)
        return;
    if (to == NO_ROOM_INDEX)
        project_set_reference (editor_edit (editor), stairs->id,
                               record_kind_find_mutual (stairs->kind), NO_ID);
    else
        project_link_into_level (editor_edit (editor), stairs->id, to,
                                 map_picture_cell_at (&self->picture, self->pointer));
    editor_commit (editor, editor_level_index (editor));
}

static void
choose_room_at_cursor (MapView *self)
{
    int index = room_at (self, self->cursor);

    if (index != NO_ROOM_INDEX)
        editor_show_level (pane_editor (self), index);
}

static void
open_or_add_room (MapView *self)
{
    choose_room_at_cursor (self);
    if (room_at (self, self->cursor) == NO_ROOM_INDEX)
        add_room (self, NULL);
    else
        g_object_set (pane_editor (self), "show-map", FALSE, NULL);
}

static void
motion_cb (MapView *self, double x, double y)
{
    graphene_point_t point = GRAPHENE_POINT_INIT (x, y);

    /* GTK repeats the last motion event after a relayout, which would undo an arrow key's move. */
    if (graphene_point_equal (&point, &self->pointer))
        return;
    if (self->hold == HOLD_MAP)
        pan_by (self, self->pointer.x - x, self->pointer.y - y);
    self->has_moved |= self->hold != HOLD_NOTHING &&
                       graphene_point_distance (&point, &self->pressed, NULL, NULL) >= LEAST_DRAG;
    self->pointer = point;
    self->cursor = map_picture_place_at (&self->picture, point);
    self->shows_cursor = TRUE;
    gtk_widget_queue_draw (self->area);
}

static void
leave_cb (MapView *self)
{
    self->shows_cursor = FALSE;
    gtk_widget_queue_draw (self->area);
}

static Hold
take_hold (MapView *self)
{
    for (Side side = 0; has_handles (self) && side < N_SIDES; side++) {
        graphene_point_t handle =
            map_picture_find_side (&self->picture, current_place (self), side);

        if (graphene_point_distance (&handle, &self->pointer, NULL, NULL) <= HANDLE_RADIUS + 2) {
            self->held_side = side;
            return HOLD_LINK;
        }
    }
    choose_room_at_cursor (self);
    self->held_stairs =
        map_marks_find_stairs (&self->picture, editor_project (pane_editor (self)), self->pointer);
    if (self->held_stairs != NO_ID && has_handles (self))
        return HOLD_STAIRS;
    return room_at (self, self->cursor) == NO_ROOM_INDEX ? HOLD_MAP : HOLD_ROOM;
}

static void
drag_begin_cb (MapView *self, double x, double y, GtkGestureSingle *gesture)
{
    gtk_widget_grab_focus (self->area);
    self->pressed = self->pointer = GRAPHENE_POINT_INIT (x, y);
    self->cursor = map_picture_place_at (&self->picture, self->pointer);
    self->hold = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY
                     ? take_hold (self)
                     : HOLD_MAP;
}

static void
let_go (MapView *self)
{
    self->hold = HOLD_NOTHING;
    self->has_moved = FALSE;
    gtk_widget_queue_draw (self->area);
}

static void
drag_end_cb (MapView *self, double offset_x, double offset_y, GtkEventController *gesture)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state (gesture);

    if (self->has_moved && self->hold == HOLD_ROOM)
        bring_room_to_cursor (self, (state & GDK_CONTROL_MASK) != 0);
    else if (self->has_moved && self->hold == HOLD_LINK)
        link_to_cursor (self);
    else if (self->has_moved && self->hold == HOLD_STAIRS)
        link_stairs_to_pointer (self);
    let_go (self);
}

static void
released_cb (MapView *self, int n_presses)
{
    if (n_presses == 2)
        open_or_add_room (self);
}

static gboolean
scroll_cb (MapView *self, double across, double down, GtkEventControllerScroll *controller)
{
    GdkModifierType state =
        gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
    double unit = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
                      ? self->picture.pitch.height / 2.0
                      : 1;

    if (state & GDK_CONTROL_MASK)
        editor_zoom_by (pane_editor (self), (int) -CLAMP (round (down), -1, 1));
    else if (state & GDK_SHIFT_MASK)
        pan_by (self, down * unit, across * unit);
    else
        pan_by (self, across * unit, down * unit);
    return GDK_EVENT_STOP;
}

static void
arrow_pressed (MapView *self, Side side, GdkModifierType state)
{
    gboolean carries = (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
    Cell next = cell_beside (carries ? current_place (self) : self->cursor, side);

    if (!place_is_on_map (next))
        return;
    self->cursor = next;
    self->shows_cursor = TRUE;
    if (carries)
        bring_room_to_cursor (self, (state & GDK_CONTROL_MASK) != 0);
    else
        choose_room_at_cursor (self);
    reveal (self, next);
}

static gboolean
key_pressed_cb (MapView *self, guint key, guint code, GdkModifierType state)
{
    static const guint arrows[N_SIDES] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

    if (state & GDK_ALT_MASK || (state & GDK_CONTROL_MASK && state & GDK_SHIFT_MASK))
        return GDK_EVENT_PROPAGATE;
    for (Side side = 0; side < N_SIDES; side++)
        if (key == arrows[side]) {
            arrow_pressed (self, side, state);
            return GDK_EVENT_STOP;
        }
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        open_or_add_room (self);
    else if (key == GDK_KEY_Delete)
        gtk_widget_activate_action (self->area, "win.delete-level", NULL);
    else if (key == GDK_KEY_Escape && self->hold != HOLD_NOTHING)
        let_go (self);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void
map_view_update (Pane *pane, EditorChange change)
{
    MapView *self = TILESPOOL_MAP_VIEW (pane);

    if (!editor_view (pane_editor (self))->map)
        return;
    if (change == CHANGE_VERDICTS || change == CHANGE_OVERVIEW) {
        gtk_widget_queue_draw (self->area); /* for the steps of a dead end, and the sizes */
        return;
    }
    if (change & (CHANGE_LEVEL | CHANGE_VIEW))
        self->cursor = current_place (self);
    if ((change & ~CHANGE_TILESET) == CHANGE_LEVEL)
        reveal (self, self->cursor);
    else
        lay_out (self);
}

static gboolean
map_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static gboolean
map_view_grab_focus (GtkWidget *widget)
{
    return gtk_widget_grab_focus (TILESPOOL_MAP_VIEW (widget)->area);
}

static void
map_view_finalize (GObject *object)
{
    map_picture_clear (&TILESPOOL_MAP_VIEW (object)->picture);
    G_OBJECT_CLASS (map_view_parent_class)->finalize (object);
}

static void
map_view_class_init (MapViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = map_view_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL | CHANGE_MACHINE |
                                            CHANGE_VIEW | CHANGE_VERDICTS | CHANGE_OVERVIEW;
    TILESPOOL_PANE_CLASS (class)->update = map_view_update;
    widget_class->focus = map_view_focus;
    widget_class->grab_focus = map_view_grab_focus;
    g_type_ensure (opening_legend_get_type ());
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("map-view.ui"));
    gtk_widget_class_bind_template_child (widget_class, MapView, area);
    gtk_widget_class_bind_template_child (widget_class, MapView, legend);
    gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
    gtk_widget_class_bind_template_callback (widget_class, lay_out);
    gtk_widget_class_bind_template_callback (widget_class, motion_cb);
    gtk_widget_class_bind_template_callback (widget_class, leave_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
    gtk_widget_class_bind_template_callback (widget_class, drag_end_cb);
    gtk_widget_class_bind_template_callback (widget_class, released_cb);
    gtk_widget_class_bind_template_callback (widget_class, scroll_cb);
    gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
map_view_init (MapView *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
}
