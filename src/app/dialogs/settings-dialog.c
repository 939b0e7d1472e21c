#include "app/dialogs/settings-dialog.h"

#include "formats/text-notices.h"

struct _SettingsDialog {
    AdwWindow parent_instance;
    GtkEditable *game_title;
    GtkEditable *author;
    GtkLabel *notices;
    GtkWidget *lives_row;
    GtkSpinButton *lives;
    GtkSpinButton *speed;
    GtkWidget *high_scores_row;
    GtkSwitch *high_scores;
    Editor *editor;
};

G_DEFINE_FINAL_TYPE (SettingsDialog, settings_dialog, ADW_TYPE_WINDOW)

static void
read_text (GtkEditable *entry, char **text)
{
    g_free (*text);
    *text = g_strdup (gtk_editable_get_text (entry));
}

static void
text_changed_cb (SettingsDialog *self)
{
    g_autoptr (Project) typed = project_copy (editor_project (self->editor));
    g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
    g_autofree char *text = NULL;

    read_text (self->game_title, &typed->title);
    read_text (self->author, &typed->author);
    for (TargetId target = 0; target < N_TARGETS; target++)
        g_ptr_array_extend_and_steal (notices, text_notices_list (typed, target));
    g_ptr_array_add (notices, NULL);
    text = g_strjoinv ("\n", (char **) notices->pdata);
    gtk_label_set_text (self->notices, text);
    gtk_widget_set_visible (GTK_WIDGET (self->notices), *text != '\0');
}

static guint
read_number (GtkSpinButton *button)
{
    gtk_spin_button_update (button);
    return gtk_spin_button_get_value_as_int (button);
}

static void
apply_cb (SettingsDialog *self)
{
    Project *project = editor_edit (self->editor);

    read_text (self->game_title, &project->title);
    read_text (self->author, &project->author);
    project->lives = read_number (self->lives);
    project->speed_percent = read_number (self->speed);
    project->has_high_scores = gtk_switch_get_active (self->high_scores);
    editor_commit (self->editor, editor_level_index (self->editor));
    gtk_window_close (GTK_WINDOW (self));
}

void
settings_dialog_show (GtkWindow *parent, Editor *editor)
{
    SettingsDialog *self =
        g_object_new (settings_dialog_get_type (), "transient-for", parent, NULL);
    const Project *project = editor_project (editor);

    self->editor = editor;
    gtk_editable_set_text (self->game_title, project->title);
    gtk_editable_set_text (self->author, project->author);
    gtk_spin_button_set_value (self->lives, project->lives);
    gtk_spin_button_set_value (self->speed, project->speed_percent);
    gtk_switch_set_active (self->high_scores, project->has_high_scores);
    gtk_widget_set_visible (self->high_scores_row, editor_game (editor)->offers_high_scores);
    gtk_widget_set_visible (self->lives_row, game_can_be_won (editor_game (editor)));
    gtk_window_present (GTK_WINDOW (self));
    gtk_widget_grab_focus (GTK_WIDGET (self->game_title));
}

static void
settings_dialog_class_init (SettingsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("settings-dialog.ui"));
    gtk_widget_class_bind_template_child (widget_class, SettingsDialog, game_title);
    gtk_widget_class_bind_template_child (widget_class, SettingsDialog, author);
    gtk_widget_class_bind_template_child (widget_class, SettingsDialog, notices);
    gtk_widget_class_bind_template_child (widget_class, SettingsDialog, lives_row);
    gtk_widget_class_bind_template_child (widget_class, SettingsDialog, lives);
    gtk_widget_class_bind_template_child (widget_class, SettingsDialog, speed);
    gtk_widget_class_bind_template_child (widget_class, SettingsDialog, high_scores_row);
    gtk_widget_class_bind_template_child (widget_class, SettingsDialog, high_scores);
    gtk_widget_class_bind_template_callback (widget_class, apply_cb);
    gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
settings_dialog_init (SettingsDialog *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_spin_button_set_range (self->lives, 1, PROJECT_MAX_LIVES);
    gtk_spin_button_set_range (self->speed, PROJECT_MIN_SPEED, PROJECT_MAX_SPEED);
}
