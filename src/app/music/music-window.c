#include "app/music/music-window.h"

#include "app/files/import-dialog.h"
#include "app/forms/option-row.h"
#include "app/music/effect-page.h"
#include "app/music/place-button.h"
#include "app/music/tune-page.h"
#include "app/prompts/file-chooser.h"
#include "formats/midi/midi.h"

#include <glib/gi18n-lib.h>

struct _MusicWindow {
    CompanionWindow parent_instance;
    GtkStack *lists;
    GtkListBox *tunes;
    GtkListBox *events;
    GtkWidget *add_buttons;
    GtkStack *pages;
    TunePage *tune_page;
    EffectPage *effect_page;
    GtkDropDown *chip;
    Editor *editor;
    Composer *composer;
    Speaker *speaker;
    Id listed[PROJECT_MAX_TUNES];
    guint n_tunes;
    Id selected;
    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (MusicWindow, music_window, companion_window_get_type ())

static gboolean
shows_tunes (MusicWindow *self)
{
    return g_str_equal (gtk_stack_get_visible_child_name (self->lists), "tunes");
}

static void
show_page (MusicWindow *self)
{
    const char *tune_page = composer_tune (self->composer) ? "tune" : "none";

    gtk_stack_set_visible_child_name (self->pages, shows_tunes (self) ? tune_page : "effect");
}

static void
show_tunes (MusicWindow *self)
{
    const Project *project = editor_project (self->editor);
    const Tune *current = composer_tune (self->composer);
    g_autoptr (GArray) places = project_list_tune_places (project);

    self->is_showing = TRUE;
    self->n_tunes = project_n_tunes (project);
    self->selected = current ? current->id : NO_ID;
    option_list_truncate (self->tunes, self->n_tunes);
    for (guint i = 0; i < self->n_tunes; i++) {
        const Tune *tune = project_tune (project, i);
        g_autofree char *where = dup_tune_places (project, places, tune->id);
        GtkListBoxRow *row =
            option_list_show (self->tunes, self->editor, i,
                              &(Option){ i, tune->name, where ? where : _ ("Plays Nowhere") });

        self->listed[i] = tune->id;
        if (tune->id == self->selected)
            gtk_list_box_select_row (self->tunes, row);
    }
    gtk_widget_set_sensitive (self->add_buttons, self->n_tunes < PROJECT_MAX_TUNES);
    show_page (self);
    self->is_showing = FALSE;
}

static void
show_events (MusicWindow *self)
{
    const Project *project = editor_project (self->editor);
    const SoundList *sounds = project->schema->sounds;

    for (guint i = 0; i < sounds->n_events; i++) {
        const SoundEvent *event = &sounds->events[i];
        const Option option = { i, _ (event->name),
                                project_replaces_effect (project, i) ? _ ("Changed") : NULL };

        gtk_widget_set_visible (
            GTK_WIDGET (option_list_show (self->events, self->editor, i, &option)),
            !event->can_happen || event->can_happen (project));
    }
}

static void
composer_changed_cb (MusicWindow *self)
{
    const Tune *tune = composer_tune (self->composer);

    if ((tune ? tune->id : NO_ID) == self->selected)
        return;
    show_tunes (self);
    if (tune)
        list_box_reveal_selection (self->tunes);
}

/* The project must have more tunes than are listed. */
static Id
find_new_tune (MusicWindow *self, const Project *project)
{
    guint i = 0;

    while (i < self->n_tunes && project_tune (project, i)->id == self->listed[i])
        i++;
    return project_tune (project, i)->id;
}

/* A tune that has just been added, imported or brought back is shown, ready for Space to play it.
 * The chip follows the main window's machine, unless that is silent. */
static void
editor_changed_cb (MusicWindow *self, EditorChange change)
{
    const Project *project;
    gboolean has_new_tune;

    if (change & CHANGE_SHAPE)
        return;
    project = editor_project (self->editor);
    if (change & CHANGE_MACHINE)
        gtk_drop_down_set_selected (self->chip,
                                    editor_add_ons (self->editor) ? CHIP_AY : CHIP_POKEY);
    if (!(change & CHANGE_PROJECT))
        return;
    has_new_tune = project_n_tunes (project) > self->n_tunes;
    if (has_new_tune)
        composer_show_tune (self->composer, find_new_tune (self, project));
    show_tunes (self);
    show_events (self);
    if (has_new_tune && shows_tunes (self))
        tune_page_focus (self->tune_page);
}

static void
list_changed_cb (MusicWindow *self)
{
    if (self->is_showing)
        return;
    speaker_stop (self->speaker);
    show_page (self);
}

static void
tune_selected_cb (MusicWindow *self, GtkListBoxRow *row)
{
    if (row && !self->is_showing)
        composer_show_tune (
            self->composer,
            project_tune (editor_project (self->editor), gtk_list_box_row_get_index (row))->id);
}

static void
event_selected_cb (MusicWindow *self, GtkListBoxRow *row)
{
    if (!row || self->is_showing)
        return;
    effect_page_show (self->effect_page, gtk_list_box_row_get_index (row));
    effect_page_play (self->effect_page);
}

static void
chip_changed_cb (MusicWindow *self)
{
    speaker_set_chip (self->speaker, gtk_drop_down_get_selected (self->chip));
}

static void
add_cb (MusicWindow *self)
{
    Tune tune;

    tune_init (&tune, _ ("New Tune"));
    composer_add_tune (self->composer, &tune);
    tune_page_focus (self->tune_page);
}

static void
file_chosen_cb (gpointer self, const char *path)
{
    import_dialog_show (self, companion_window_main (self), (const char *const[]){ path, NULL },
                        (ImportWish){ 0 });
}

static void
import_cb (MusicWindow *self)
{
    const FileRequest request = { _ ("Import MIDI"), _ (midi_format.name), midi_format.extensions,
                                  document_path (editor_document (self->editor)) };

    file_chooser_show (self, &request, file_chosen_cb, self);
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusicWindow *self = TILESPOOL_MUSIC_WINDOW (widget);

    if (!shows_tunes (self))
        effect_page_play (self->effect_page);
    else if (composer_tune (self->composer))
        gtk_widget_activate_action (GTK_WIDGET (self->tune_page), "tune.play", NULL);
}

static void
start (CompanionWindow *window, Editor *editor)
{
    MusicWindow *self = TILESPOOL_MUSIC_WINDOW (window);

    self->editor = g_object_ref (editor);
    self->composer = composer_new (editor_document (editor));
    self->n_tunes = project_n_tunes (editor_project (editor));
    tune_page_start (self->tune_page, self->composer, self->speaker);
    effect_page_start (self->effect_page, editor, self->speaker);
    show_events (self);
    gtk_list_box_select_row (self->events, gtk_list_box_get_row_at_index (self->events, 0));
    g_signal_connect_object (self->composer, "changed", G_CALLBACK (composer_changed_cb), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                             G_CONNECT_SWAPPED);
    editor_changed_cb (self, CHANGE_PROJECT | CHANGE_MACHINE);
    tune_page_focus (self->tune_page);
}

static gboolean
is_mid_step (CompanionWindow *window)
{
    return composer_is_dragging (TILESPOOL_MUSIC_WINDOW (window)->composer);
}

static void
end_step (CompanionWindow *window)
{
    composer_release (TILESPOOL_MUSIC_WINDOW (window)->composer);
}

void
music_window_present (MainWindow *parent)
{
    companion_window_present (parent, music_window_get_type ());
}

/* The pages are about to go, so nothing may show them again. */
static void
music_window_unrealize (GtkWidget *widget)
{
    MusicWindow *self = TILESPOOL_MUSIC_WINDOW (widget);

    self->is_showing = TRUE;
    speaker_stop (self->speaker);
    g_signal_handlers_disconnect_by_func (self->editor, editor_changed_cb, self);
    g_object_run_dispose (G_OBJECT (self->composer));
    GTK_WIDGET_CLASS (music_window_parent_class)->unrealize (widget);
}

static void
music_window_finalize (GObject *object)
{
    MusicWindow *self = TILESPOOL_MUSIC_WINDOW (object);

    g_clear_object (&self->editor);
    g_clear_object (&self->composer);
    g_clear_object (&self->speaker);
    G_OBJECT_CLASS (music_window_parent_class)->finalize (object);
}

static void
music_window_class_init (MusicWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
    CompanionWindowClass *companion_class = TILESPOOL_COMPANION_WINDOW_CLASS (class);

    G_OBJECT_CLASS (class)->finalize = music_window_finalize;
    widget_class->unrealize = music_window_unrealize;
    companion_class->start = start;
    companion_class->is_mid_step = is_mid_step;
    companion_class->end_step = end_step;
    g_type_ensure (effect_page_get_type ());
    g_type_ensure (tune_page_get_type ());
    gtk_widget_class_install_action (widget_class, "music.play", NULL, play);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F5, 0, "music.play", NULL);
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("music-window.ui"));
    gtk_widget_class_bind_template_child (widget_class, MusicWindow, lists);
    gtk_widget_class_bind_template_child (widget_class, MusicWindow, tunes);
    gtk_widget_class_bind_template_child (widget_class, MusicWindow, events);
    gtk_widget_class_bind_template_child (widget_class, MusicWindow, add_buttons);
    gtk_widget_class_bind_template_child (widget_class, MusicWindow, pages);
    gtk_widget_class_bind_template_child (widget_class, MusicWindow, tune_page);
    gtk_widget_class_bind_template_child (widget_class, MusicWindow, effect_page);
    gtk_widget_class_bind_template_child (widget_class, MusicWindow, chip);
    gtk_widget_class_bind_template_callback (widget_class, list_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, tune_selected_cb);
    gtk_widget_class_bind_template_callback (widget_class, event_selected_cb);
    gtk_widget_class_bind_template_callback (widget_class, chip_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, add_cb);
    gtk_widget_class_bind_template_callback (widget_class, import_cb);
}

static void
music_window_init (MusicWindow *self)
{
    self->is_showing = TRUE;
    self->speaker = speaker_new ();
    gtk_widget_init_template (GTK_WIDGET (self));
}
