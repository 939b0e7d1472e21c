#include "app/music/voice-bar.h"

#define VOLUME_FIELD 100 /* and on: for joining a slider's moves in one undo step */

struct _VoiceBar {
    GtkBox parent_instance;
    GtkBox *voices;
    GtkDropDown *instrument;
    GtkStringList *instruments;
    GtkAdjustment *volume;
    GtkDropDown *scale;
    GtkToggleButton *buttons[N_VOICES];
    Composer *composer;
    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (VoiceBar, voice_bar, GTK_TYPE_BOX)

static Voice
current_voice (VoiceBar *self)
{
    return composer_view (self->composer)->voice;
}

static void
composer_changed_cb (VoiceBar *self)
{
    const Tune *tune = composer_tune (self->composer);

    if (!tune)
        return;
    self->is_showing = TRUE;
    for (Voice voice = 0; voice < N_VOICES; voice++)
        gtk_toggle_button_set_active (self->buttons[voice], voice == current_voice (self));
    gtk_drop_down_set_selected (self->instrument, tune->instruments[current_voice (self)]);
    gtk_adjustment_set_value (self->volume, tune->volumes[current_voice (self)]);
    self->is_showing = FALSE;
}

static void
voice_clicked_cb (VoiceBar *self, GtkToggleButton *button)
{
    for (Voice voice = 0; voice < N_VOICES; voice++)
        if (self->buttons[voice] == button)
            composer_set_voice (self->composer, voice);
}

static void
instrument_changed_cb (VoiceBar *self)
{
    if (self->is_showing)
        return;
    composer_edit (self->composer)->instruments[current_voice (self)] =
        gtk_drop_down_get_selected (self->instrument);
    composer_commit (self->composer, 0);
    composer_sound_cursor (self->composer);
}

static void
volume_changed_cb (VoiceBar *self)
{
    if (self->is_showing)
        return;
    composer_edit (self->composer)->volumes[current_voice (self)] =
        (guint) gtk_adjustment_get_value (self->volume);
    composer_commit (self->composer, VOLUME_FIELD + current_voice (self));
    composer_sound_cursor (self->composer);
}

static void
scale_changed_cb (VoiceBar *self)
{
    if (!self->is_showing)
        composer_set_scale (self->composer, gtk_drop_down_get_selected (self->scale));
}

void
voice_bar_start (VoiceBar *self, Composer *composer)
{
    self->composer = g_object_ref (composer);
    self->is_showing = FALSE;
    g_signal_connect_object (composer, "changed", G_CALLBACK (composer_changed_cb), self,
                             G_CONNECT_SWAPPED);
    composer_changed_cb (self);
}

static void
voice_bar_finalize (GObject *object)
{
    g_clear_object (&TILESPOOL_VOICE_BAR (object)->composer);
    G_OBJECT_CLASS (voice_bar_parent_class)->finalize (object);
}

static void
voice_bar_class_init (VoiceBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = voice_bar_finalize;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("voice-bar.ui"));
    gtk_widget_class_bind_template_child (widget_class, VoiceBar, voices);
    gtk_widget_class_bind_template_child (widget_class, VoiceBar, instrument);
    gtk_widget_class_bind_template_child (widget_class, VoiceBar, instruments);
    gtk_widget_class_bind_template_child (widget_class, VoiceBar, volume);
    gtk_widget_class_bind_template_child (widget_class, VoiceBar, scale);
    gtk_widget_class_bind_template_callback (widget_class, instrument_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, volume_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, scale_changed_cb);
}

static void
voice_bar_init (VoiceBar *self)
{
    self->is_showing = TRUE;
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_adjustment_set_upper (self->volume, MAX_VOLUME);
    for (Instrument instrument = 0; instrument < N_INSTRUMENTS; instrument++)
        gtk_string_list_append (self->instruments, instrument_name (instrument));
    for (Voice voice = 0; voice < N_VOICES; voice++) {
        GtkWidget *button = gtk_toggle_button_new_with_label (voice_name (voice));
        const char key[] = { (char) ('1' + voice), 0 };

        widget_set_name_and_tooltip (button, voice_name (voice), key);
        gtk_widget_add_css_class (button, voice_key (voice));
        gtk_widget_set_focus_on_click (button, FALSE);
        g_signal_connect_swapped (button, "clicked", G_CALLBACK (voice_clicked_cb), self);
        gtk_box_append (self->voices, button);
        self->buttons[voice] = GTK_TOGGLE_BUTTON (button);
    }
}
