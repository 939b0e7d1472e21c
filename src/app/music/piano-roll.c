#include "app/music/piano-roll.h"

#include "app/music/roll-picture.h"

#define REVEAL_MARGIN (2 * ROLL_ROW_HEIGHT)

struct _PianoRoll {
    GtkDrawingArea parent_instance;
    Composer *composer;
    Speaker *speaker;
    int playhead;
    gboolean has_pointer;
    graphene_point_t pointer; /* in the window */

    /* What was last scrolled into view. */
    Id tune;
    guint position;
    Voice voice;
    guint pitch;
};

G_DEFINE_FINAL_TYPE (PianoRoll, piano_roll, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    PianoRoll *self = TILESPOOL_PIANO_ROLL (area);
    GtkWidget *widget = GTK_WIDGET (self);

    if (composer_tune (self->composer))
        roll_picture_draw (cr, &(RollScene){ widget, composer_tune (self->composer),
                                             composer_view (self->composer),
                                             speaker_chip (self->speaker), self->playhead,
                                             self->has_pointer || gtk_widget_has_focus (widget) });
}

static GtkAdjustment *
scrolling (PianoRoll *self)
{
    return gtk_scrollable_get_vadjustment (
        GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self))));
}

static void
reveal_pitch (PianoRoll *self, guint pitch)
{
    const int y = roll_picture_y (pitch);

    gtk_adjustment_clamp_page (scrolling (self), y - REVEAL_MARGIN,
                               y + ROLL_ROW_HEIGHT + REVEAL_MARGIN);
}

static void
reveal_voice (PianoRoll *self, Voice voice)
{
    const Tune *tune = composer_tune (self->composer);

    for (guint step = 0; step < tune->n_steps; step++) {
        const guint pitch = tune_find_note (tune, self->position, voice, step).pitch;

        if (pitch != NOTE_REST)
            reveal_pitch (self, pitch);
    }
}

/* As many of the notes as there is room for, and above all those of the voice being edited. */
static void
reveal_notes (PianoRoll *self)
{
    const ComposerView *view = composer_view (self->composer);

    if (!composer_tune (self->composer))
        return;
    self->position = view->position;
    for (Voice voice = N_VOICES; voice-- > 0;)
        reveal_voice (self, voice);
    reveal_pitch (self, view->pitch);
    reveal_voice (self, view->voice);
}

static gboolean
reveal_notes_now (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    reveal_notes (TILESPOOL_PIANO_ROLL (widget));
    return G_SOURCE_REMOVE;
}

/* A viewport ignores scrolling while it is being laid out. */
static void
resized_cb (PianoRoll *self)
{
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_notes_now, NULL, NULL);
}

static gboolean
has_cursor_left_view (PianoRoll *self)
{
    const guint pitch = composer_view (self->composer)->pitch;
    const double y = roll_picture_y (pitch) - gtk_adjustment_get_value (scrolling (self));

    return pitch != self->pitch && !composer_is_dragging (self->composer) &&
           (y < -ROLL_ROW_HEIGHT || y > gtk_adjustment_get_page_size (scrolling (self)));
}

static void
composer_changed_cb (PianoRoll *self)
{
    const Tune *tune = composer_tune (self->composer);
    const ComposerView *view = composer_view (self->composer);

    if (tune &&
        (tune->id != self->tune || view->voice != self->voice || has_cursor_left_view (self))) {
        self->tune = tune->id;
        self->voice = view->voice;
        reveal_notes (self);
    } else if (tune && view->position != self->position) {
        self->position = view->position;
        if (self->playhead == NOT_PLAYING)
            reveal_voice (self, view->voice);
    }
    self->pitch = view->pitch;
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
point (PianoRoll *self, double x, double y, void (*act) (Composer *composer, int step, int pitch))
{
    const Tune *tune = composer_tune (self->composer);

    if (tune)
        act (self->composer, roll_picture_step_at (GTK_WIDGET (self), tune, x),
             roll_picture_pitch_at (y));
}

static void
erase_at (Composer *composer, int step, int pitch)
{
    composer_point_at (composer, step, pitch);
    composer_erase (composer);
}

/* A key of the piano only plays its note. */
static void
drag_begin_cb (PianoRoll *self, double x, double y, GtkGestureSingle *drag)
{
    const ComposerView *view = composer_view (self->composer);
    const gboolean draws = gtk_gesture_single_get_current_button (drag) == GDK_BUTTON_PRIMARY;

    gtk_widget_grab_focus (GTK_WIDGET (self));
    if (x >= ROLL_KEYS_WIDTH) {
        point (self, x, y, draws ? composer_press : erase_at);
    } else {
        point (self, x, y, composer_point_at);
        speaker_play_note (self->speaker, composer_tune (self->composer), view->voice, view->pitch);
    }
}

static void
drag_update_cb (PianoRoll *self, double across, double down, GtkGestureDrag *drag)
{
    double x, y;

    gtk_gesture_drag_get_start_point (drag, &x, &y);
    point (self, x + across, y + down, composer_move);
}

static void
drag_end_cb (PianoRoll *self)
{
    composer_release (self->composer);
}

/* GTK reports a motion after each scroll too, which must not undo what the arrow keys did. */
static void
motion_cb (PianoRoll *self, double x, double y)
{
    const graphene_point_t pointer = { (float) x,
                                       (float) (y - gtk_adjustment_get_value (scrolling (self))) };

    if (graphene_point_near (&pointer, &self->pointer, 1))
        return;
    self->pointer = pointer;
    self->has_pointer = TRUE;
    if (!composer_is_dragging (self->composer))
        point (self, x, y, composer_point_at);
}

static void
leave_cb (PianoRoll *self)
{
    self->has_pointer = FALSE;
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
key_pressed_cb (PianoRoll *self, guint key, guint code, GdkModifierType modifiers)
{
    Composer *composer = self->composer;
    const ComposerView *view = composer_view (composer);
    const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int up = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
    const gboolean is_shifted = (modifiers & GDK_SHIFT_MASK) != 0;

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) || composer_is_dragging (composer))
        return FALSE;
    if (across && is_shifted) {
        composer_stretch (composer, across);
    } else if (up && is_shifted) {
        composer_bend (composer, up);
    } else if (across || up) {
        composer_move_cursor (composer, across, up);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        composer_press (composer, (int) view->step, (int) view->pitch);
        composer_release (composer);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        composer_erase (composer);
    } else if (key >= GDK_KEY_1 && key < GDK_KEY_1 + N_VOICES) {
        composer_set_voice (composer, key - GDK_KEY_1);
    } else if (key == GDK_KEY_space) {
        return gtk_widget_activate_action (GTK_WIDGET (self), "tune.play", NULL);
    } else {
        return FALSE;
    }
    reveal_pitch (self, view->pitch);
    return TRUE;
}

void
piano_roll_start (PianoRoll *self, Composer *composer, Speaker *speaker)
{
    self->composer = g_object_ref (composer);
    self->speaker = g_object_ref (speaker);
    g_signal_connect_object (composer, "changed", G_CALLBACK (composer_changed_cb), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (speaker, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (scrolling (self), "notify::page-size", G_CALLBACK (resized_cb), self,
                             G_CONNECT_SWAPPED);
    composer_changed_cb (self);
}

void
piano_roll_set_playhead (PianoRoll *self, int step)
{
    self->playhead = step;
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
piano_roll_finalize (GObject *object)
{
    PianoRoll *self = TILESPOOL_PIANO_ROLL (object);

    g_clear_object (&self->composer);
    g_clear_object (&self->speaker);
    G_OBJECT_CLASS (piano_roll_parent_class)->finalize (object);
}

static void
piano_roll_class_init (PianoRollClass *class)
{
    G_OBJECT_CLASS (class)->finalize = piano_roll_finalize;
    gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
piano_roll_init (PianoRoll *self)
{
    GtkWidget *widget = GTK_WIDGET (self);
    GtkGesture *drag = gtk_gesture_drag_new ();
    GtkEventController *motion = gtk_event_controller_motion_new ();
    GtkEventController *keys = gtk_event_controller_key_new ();

    self->playhead = NOT_PLAYING;
    gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
    g_object_connect (drag, "swapped-signal::drag-begin", drag_begin_cb, self,
                      "swapped-signal::drag-update", drag_update_cb, self,
                      "swapped-signal::drag-end", drag_end_cb, self, NULL);
    g_object_connect (motion, "swapped-signal::motion", motion_cb, self, "swapped-signal::leave",
                      leave_cb, self, NULL);
    g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
    g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
    gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
    gtk_widget_add_controller (widget, motion);
    gtk_widget_add_controller (widget, keys);
    gtk_widget_set_focusable (widget, TRUE);
    gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), ROLL_HEIGHT);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
