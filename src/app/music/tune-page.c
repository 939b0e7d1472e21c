#include "app/music/tune-page.h"

#include "app/music/order-strip.h"
#include "app/music/piano-roll.h"
#include "app/music/place-button.h"
#include "app/music/tune-actions.h"
#include "app/music/voice-bar.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* For joining changes in one undo step. */
enum {
    NO_FIELD,
    NAME_FIELD,
    NUMBERS_FIELD,
};

struct _TunePage {
    GtkBox parent_instance;
    GtkButton *play;
    GtkToggleButton *repeat;
    GtkEditable *name;
    GtkAdjustment *tempo;
    GtkAdjustment *steps_per_beat;
    GtkAdjustment *n_steps;
    PlaceButton *places;
    GtkWidget *editing;
    OrderStrip *order;
    VoiceBar *voices;
    PianoRoll *roll;
    GtkLabel *status;
    GtkLabel *size;
    Composer *composer;
    Speaker *speaker;
    Tune shown;     /* the one whose settings are shown, and that is heard if any is */
    guint position; /* the one that was last shown */
    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (TunePage, tune_page, GTK_TYPE_BOX)

static gboolean
is_playing (TunePage *self)
{
    return speaker_step (self->speaker) != NOT_PLAYING;
}

static gboolean
repeats_pattern (TunePage *self)
{
    return gtk_toggle_button_get_active (self->repeat);
}

/* @step is in the pattern that is shown. */
static void
play_from (TunePage *self, guint step)
{
    Tune tune = self->shown;

    step %= tune.n_steps;
    if (repeats_pattern (self)) {
        tune.order[0] = tune.order[self->position];
        tune.order_length = 1;
        tune.loop = 0;
    } else {
        step += self->position * tune.n_steps;
    }
    speaker_play_tune (self->speaker, &tune, step);
}

static void
play_on (TunePage *self)
{
    if (is_playing (self))
        play_from (self, speaker_step (self->speaker));
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
    TunePage *self = TILESPOOL_TUNE_PAGE (widget);

    if (is_playing (self))
        speaker_stop (self->speaker);
    else
        play_from (self, 0);
}

/* The roll turns to the pattern that is heard, but not from under a note that is being drawn. */
static void
speaker_moved_cb (TunePage *self)
{
    const int step = speaker_step (self->speaker), n_steps = (int) self->shown.n_steps;
    const guint position =
        is_playing (self) && !repeats_pattern (self) ? (guint) (step / n_steps) : self->position;
    const char *icon =
        is_playing (self) ? "media-playback-stop-symbolic" : "media-playback-start-symbolic";

    if (position != self->position && !composer_is_dragging (self->composer)) {
        self->position = position;
        composer_show_position (self->composer, (int) position);
    }
    piano_roll_set_playhead (
        self->roll, is_playing (self) && position == self->position ? step % n_steps : NOT_PLAYING);
    if (g_strcmp0 (icon, gtk_button_get_icon_name (self->play)) != 0) {
        gtk_button_set_icon_name (self->play, icon);
        widget_set_name_and_tooltip (self->play,
                                     is_playing (self) ? _ ("Stop") : C_ ("tune", "Play"), "F5");
    }
}

static void
sounded_cb (TunePage *self, guint pitch)
{
    if (!is_playing (self))
        speaker_play_note (self->speaker, composer_tune (self->composer),
                           composer_view (self->composer)->voice, pitch);
}

static char *
dup_status (TunePage *self)
{
    const Tune *tune = composer_tune (self->composer);
    const ComposerView *view = composer_view (self->composer);
    const SoundChip chip = speaker_chip (self->speaker);
    const NoteReach reach = chip_reach (chip, tune, view->voice, view->pitch);
    const guint pitch = tune_find_note (tune, view->position, view->voice, view->step).pitch;
    GString *text = g_string_new (NULL);

    g_string_printf (text, _ ("Step %u, %s"), view->step + 1, note_to_text (view->pitch).text);
    if (pitch != NOTE_REST)
        g_string_append_printf (text, " · %s: %s", voice_name (view->voice),
                                note_to_text (pitch).text);
    g_string_append (text, " · ");
    if (reach == REACH_NONE)
        g_string_append_printf (
            text, _ ("The chip cannot reach this note, and plays %s"),
            note_to_text (chip_note_played (chip, tune, view->voice, view->pitch)).text);
    else if (reach == REACH_ROUGH)
        g_string_append (text, _ ("The chip plays this note a little out of tune"));
    else if (pitch == view->pitch)
        g_string_append (text, _ ("Click to erase, or drag to change"));
    else
        g_string_append (text, _ ("Click to add a note, and drag to lengthen it"));
    return g_string_free (text, FALSE);
}

static void
show_status (TunePage *self)
{
    g_autofree char *text = dup_status (self);

    gtk_label_set_text (self->status, text);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->roll),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
show_settings (TunePage *self)
{
    const Tune *tune = &self->shown;
    const long seconds = lround (tune_length (tune) * tune_step_seconds (tune));
    g_autofree char *bytes = dup_byte_count (chip_tune_size (speaker_chip (self->speaker), tune));
    g_autofree char *size = g_strdup_printf ("%ld:%02ld · %s", seconds / 60, seconds % 60, bytes);

    self->is_showing = TRUE;
    if (!g_str_equal (gtk_editable_get_text (self->name), tune->name))
        gtk_editable_set_text (self->name, tune->name);
    gtk_adjustment_set_value (self->tempo, tune->tempo);
    gtk_adjustment_set_value (self->steps_per_beat, tune->steps_per_beat);
    gtk_adjustment_set_value (self->n_steps, tune->n_steps);
    gtk_label_set_text (self->size, size);
    self->is_showing = FALSE;
}

/* An edit is heard as soon as it is made, and play goes on from a pattern that is chosen. */
static void
composer_changed_cb (TunePage *self)
{
    const Tune *tune = composer_tune (self->composer);
    const guint position = composer_view (self->composer)->position;
    gboolean is_edited, has_turned;

    if (!tune || tune->id != self->shown.id)
        speaker_stop (self->speaker);
    if (!tune)
        return;
    show_status (self);
    if (composer_is_dragging (self->composer))
        return;
    is_edited = tune->id != self->shown.id || !tune_equal (tune, &self->shown);
    has_turned = position != self->position;
    self->position = position;
    if (is_edited) {
        self->shown = *tune;
        show_settings (self);
    }
    if (has_turned && is_playing (self))
        play_from (self, 0);
    else if (is_edited)
        play_on (self);
}

static void
chip_changed_cb (TunePage *self)
{
    if (!composer_tune (self->composer))
        return;
    show_settings (self);
    show_status (self);
    play_on (self);
}

static void
name_changed_cb (TunePage *self)
{
    if (self->is_showing || !*gtk_editable_get_text (self->name))
        return;
    tune_set_name (composer_edit (self->composer), gtk_editable_get_text (self->name));
    composer_commit (self->composer, NAME_FIELD);
}

static void
numbers_changed_cb (TunePage *self)
{
    Tune *tune;

    if (self->is_showing)
        return;
    tune = composer_edit (self->composer);
    tune->tempo = (guint) gtk_adjustment_get_value (self->tempo);
    tune->steps_per_beat = (guint) gtk_adjustment_get_value (self->steps_per_beat);
    tune_set_n_steps (tune, (guint) gtk_adjustment_get_value (self->n_steps));
    composer_commit (self->composer, NUMBERS_FIELD);
}

void
tune_page_start (TunePage *self, Composer *composer, Speaker *speaker)
{
    self->composer = g_object_ref (composer);
    self->speaker = g_object_ref (speaker);
    tune_actions_install (GTK_WIDGET (self), self->editing, composer);
    place_button_start (self->places, composer);
    order_strip_start (self->order, composer);
    voice_bar_start (self->voices, composer);
    piano_roll_start (self->roll, composer, speaker);
    g_signal_connect_object (composer, "changed", G_CALLBACK (composer_changed_cb), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (composer, "sounded", G_CALLBACK (sounded_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (speaker, "changed", G_CALLBACK (chip_changed_cb), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (speaker, "moved", G_CALLBACK (speaker_moved_cb), self,
                             G_CONNECT_SWAPPED);
    composer_changed_cb (self);
    speaker_moved_cb (self);
}

void
tune_page_focus (TunePage *self)
{
    gtk_widget_grab_focus (GTK_WIDGET (self->roll));
}

static void
tune_page_finalize (GObject *object)
{
    TunePage *self = TILESPOOL_TUNE_PAGE (object);

    g_clear_object (&self->composer);
    g_clear_object (&self->speaker);
    G_OBJECT_CLASS (tune_page_parent_class)->finalize (object);
}

static void
tune_page_class_init (TunePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = tune_page_finalize;
    g_type_ensure (order_strip_get_type ());
    g_type_ensure (piano_roll_get_type ());
    g_type_ensure (place_button_get_type ());
    g_type_ensure (voice_bar_get_type ());
    gtk_widget_class_install_action (widget_class, "tune.play", NULL, play);
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("tune-page.ui"));
    gtk_widget_class_bind_template_child (widget_class, TunePage, play);
    gtk_widget_class_bind_template_child (widget_class, TunePage, repeat);
    gtk_widget_class_bind_template_child (widget_class, TunePage, name);
    gtk_widget_class_bind_template_child (widget_class, TunePage, tempo);
    gtk_widget_class_bind_template_child (widget_class, TunePage, steps_per_beat);
    gtk_widget_class_bind_template_child (widget_class, TunePage, n_steps);
    gtk_widget_class_bind_template_child (widget_class, TunePage, places);
    gtk_widget_class_bind_template_child (widget_class, TunePage, editing);
    gtk_widget_class_bind_template_child (widget_class, TunePage, order);
    gtk_widget_class_bind_template_child (widget_class, TunePage, voices);
    gtk_widget_class_bind_template_child (widget_class, TunePage, roll);
    gtk_widget_class_bind_template_child (widget_class, TunePage, status);
    gtk_widget_class_bind_template_child (widget_class, TunePage, size);
    gtk_widget_class_bind_template_callback (widget_class, play_on);
    gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, numbers_changed_cb);
}

static void
tune_page_init (TunePage *self)
{
    self->is_showing = TRUE;
    gtk_widget_init_template (GTK_WIDGET (self));
    g_object_set (self->tempo, "lower", (double) TUNE_MIN_TEMPO, "upper", (double) TUNE_MAX_TEMPO,
                  NULL);
    gtk_adjustment_set_upper (self->steps_per_beat, TUNE_MAX_STEPS_PER_BEAT);
    gtk_adjustment_set_upper (self->n_steps, TUNE_MAX_STEPS);
}
