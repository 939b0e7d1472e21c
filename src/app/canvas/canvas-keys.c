#include "app/canvas/canvas-keys.h"

#include "app/canvas/thing-marks.h"
typedef struct {
    Pane *pane;
    gboolean enter_is_down; /* a held key arrives as presses without releases */
} Keys;

static Cell
add (Cell cell, Cell step)
{
    return (Cell){ cell.x + step.x, cell.y + step.y };
}

static Cell
step_cursor (Editor *editor, Cell from, Cell step)
{
    const Cell next = add (from, step);

    editor_point_at (editor, room_grid_contains (editor_grid (editor), next) ? next : from);
    return editor_reveal_cursor (editor);
}

static void
extend_selection (Editor *editor, Cell step)
{
    Painter *painter = editor_painter (editor);
    Cell cursor = editor_reveal_cursor (editor);
    Area area =
        painter_has_selection (painter) ? painter->selection : area_between (cursor, cursor);
    Cell corner = { cursor.x <= area.x ? area.x : area.x + area.width - 1,
                    cursor.y <= area.y ? area.y : area.y + area.height - 1 };

    painter_select (painter, area_between (area_mirror (area, corner, AXIS_BOTH),
                                           step_cursor (editor, corner, step)));
}

static void
move_selection (Editor *editor, Cell step)
{
    Painter *painter = editor_painter (editor);
    Cell cursor = area_clamp (painter->selection, editor_reveal_cursor (editor));
    Area before = painter->selection;

    painter_move_selection (painter, step);
    step_cursor (editor, cursor,
                 (Cell){ painter->selection.x - before.x, painter->selection.y - before.y });
}

static void
move_among_things (Editor *editor, Cell step, gboolean carries)
{
    Arranger *arranger = editor_arranger (editor);

    if (carries && arranger_selection (arranger) && arranger->grip == GRIP_NONE) {
        arranger_step (arranger, step);
        editor_point_at (editor, arranger_selection (arranger)->cell);
    } else {
        arranger_drag (arranger, step_cursor (editor, editor_reveal_cursor (editor), step));
    }
}

static void
arrow_pressed (Editor *editor, Cell step, gboolean shift)
{
    Painter *painter = editor_painter (editor);

    if (painter->drag == DRAG_NONE && !painter_has_selection (painter) && shift &&
        !editor_shows_things (editor))
        editor_enter_pointed_room (editor);
    if (editor_shows_things (editor))
        move_among_things (editor, step, shift);
    else if (painter->drag == DRAG_NONE && shift)
        extend_selection (editor, step);
    else if (painter->drag == DRAG_NONE && painter_has_selection (painter))
        move_selection (editor, step);
    else
        painter_drag (painter, step_cursor (editor, editor_reveal_cursor (editor), step));
}

static gboolean
is_enter (guint key)
{
    return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter;
}

static gboolean
key_pressed_cb (Keys *keys, guint key, guint code, GdkModifierType state)
{
    static const struct {
        guint key, keypad_key;
        Cell step;
    } arrows[] = {
        { GDK_KEY_Left, GDK_KEY_KP_Left, { -1, 0 } },
        { GDK_KEY_Right, GDK_KEY_KP_Right, { 1, 0 } },
        { GDK_KEY_Up, GDK_KEY_KP_Up, { 0, -1 } },
        { GDK_KEY_Down, GDK_KEY_KP_Down, { 0, 1 } },
    };
    Editor *editor = pane_editor (keys->pane);
    Painter *painter = editor_painter (editor);
    gboolean shift = (state & GDK_SHIFT_MASK) != 0;

    if (!editor_is_painting (editor) || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
        if (key == arrows[i].key || key == arrows[i].keypad_key) {
            arrow_pressed (editor, arrows[i].step, shift);
            return GDK_EVENT_STOP;
        }
    if (is_enter (key) && !keys->enter_is_down) {
        const Cell cursor = editor_enter_pointed_room (editor);

        keys->enter_is_down = TRUE;
        if (editor_shows_things (editor))
            thing_marks_press (editor, cursor, shift);
        else
            painter_press (painter, painter->tool, cursor, shift);
    }
    if (key == GDK_KEY_Escape)
        return editor_shows_things (editor) ? arranger_cancel (editor_arranger (editor))
                                            : painter_cancel (painter);
    return is_enter (key);
}

void
canvas_keys_release (Pane *pane)
{
    Editor *editor = pane_editor (pane);

    painter_release (editor_painter (editor));
    if (arranger_release (editor_arranger (editor)) && editor_selected_thing (editor) &&
        editor_selected_thing (editor)->kind->n_properties > 0)
        gtk_widget_activate_action (GTK_WIDGET (pane), "win.edit-thing", NULL);
}

static void
let_go (Keys *keys)
{
    if (!keys->enter_is_down)
        return;
    keys->enter_is_down = FALSE;
    canvas_keys_release (keys->pane);
}

static void
key_released_cb (Keys *keys, guint key)
{
    if (is_enter (key))
        let_go (keys);
}

void
canvas_keys_attach (Pane *pane, GtkWidget *widget)
{
    GtkEventController *controller = gtk_event_controller_key_new ();
    GtkEventController *focus = gtk_event_controller_focus_new ();
    Keys *keys = g_new (Keys, 1);

    *keys = (Keys){ pane, FALSE };
    g_object_set_data_full (G_OBJECT (widget), "keys", keys, g_free);
    g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (key_pressed_cb), keys);
    g_signal_connect_swapped (controller, "key-released", G_CALLBACK (key_released_cb), keys);
    g_signal_connect_swapped (focus, "leave", G_CALLBACK (let_go), keys);
    gtk_widget_add_controller (widget, controller);
    gtk_widget_add_controller (widget, focus);
}
