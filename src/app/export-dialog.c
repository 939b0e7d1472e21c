#include "app/export-dialog.h"

#include "app/activity.h"
#include "app/dialogs.h"
#include "app/export-job.h"
#include "app/worker.h"
#include "base/files.h"

#include <glib/gi18n-lib.h>

struct _ExportDialog {
    AdwWindow parent_instance;
    Activity *activity;
    GtkWidget *form;
    GtkWidget *export_button;
    AdwComboRow *format_row;
    GtkStringList *formats;
    GtkEditable *levels_row;
    AdwComboRow *codec_row;
    GtkStringList *codecs;
    GtkImage *verdict_icon;
    GtkLabel *verdict;
    GtkButton *fix_button;
    Editor *editor;
    Worker *worker; /* NULL until the form is filled in */
    char *fitting;
};

G_DEFINE_FINAL_TYPE (ExportDialog, export_dialog, ADW_TYPE_WINDOW)

static const Format *
chosen_format (ExportDialog *self)
{
    return format_list ()[adw_combo_row_get_selected (self->format_row)];
}

static ExportJob *
job_new (ExportDialog *self, const char *path)
{
    const Format *format = chosen_format (self);
    guint codec = adw_combo_row_get_selected (self->codec_row);
    ExportJob job = {
        .project = project_copy (editor_project (self->editor)),
        .format = format,
        .codec = format->needs_codec ? editor_game (self->editor)->codecs[codec] : NULL,
        .levels = g_strdup (gtk_editable_get_text (self->levels_row)),
        .path = g_strdup (path),
    };

    return g_memdup2 (&job, sizeof job);
}

static void
choice_changed_cb (ExportDialog *self)
{
    if (!self->worker)
        return;
    gtk_widget_set_visible (GTK_WIDGET (self->codec_row), chosen_format (self)->needs_codec);
    worker_submit (self->worker, job_new (self, NULL));
}

static void
show_verdict (gpointer owner, gpointer data)
{
    ExportDialog *self = owner;
    ExportJob *job = data;

    gtk_label_set_text (self->verdict, job->error ? job->error->message : job->verdict);
    gtk_image_set_from_icon_name (self->verdict_icon,
                                  job->error ? "dialog-error-symbolic" : "emblem-ok-symbolic");
    widget_set_css_class (self->verdict_icon, "error", job->error != NULL);
    widget_set_css_class (self->verdict_icon, "success", !job->error);
    gtk_widget_set_sensitive (self->export_button, !job->error);

    g_free (self->fitting);
    self->fitting = g_steal_pointer (&job->fitting);
    gtk_widget_set_visible (GTK_WIDGET (self->fix_button), self->fitting != NULL);
}

static void
activity_changed_cb (ExportDialog *self)
{
    gtk_widget_set_sensitive (self->form, !activity_is_busy (self->activity));
}

static gboolean
finish_exporting (gpointer self, gpointer data)
{
    const ExportJob *job = data;
    g_autofree char *name = g_filename_display_basename (job->path);

    if (job->error) {
        dialogs_show_error (self, _ ("Could Not Export"), job->error);
        return FALSE;
    }
    dialogs_toast (gtk_window_get_transient_for (self), _ ("Exported “%s”"), name);
    gtk_window_destroy (self);
    return TRUE;
}

static const JobKind trial_kind = { export_job_run, show_verdict, export_job_free };
static const ActivityKind export_kind = { export_job_run, export_job_write, finish_exporting,
                                          export_job_free };

static void
fix_cb (ExportDialog *self)
{
    gtk_editable_set_text (self->levels_row, self->fitting);
}

static void
file_chosen_cb (gpointer data, const char *path)
{
    ExportDialog *self = data;

    activity_run (self->activity, _ ("Exporting “%s”"), path, &export_kind, self,
                  job_new (self, path));
}

static void
export_cb (ExportDialog *self)
{
    Document *document = editor_document (self->editor);
    const Format *format = chosen_format (self);
    g_autofree char *stem = file_dup_stem (document_name (document));
    FileRequest request = { _ ("Export To"), _ (format->name), format->extensions,
                            document_path (document), stem };

    if (gtk_widget_get_sensitive (self->export_button))
        dialogs_choose_file (self, &request, file_chosen_cb, self);
}

/* Chooses the first game for the machine in the preview. */
static void
list_formats (ExportDialog *self)
{
    const Format *const *formats = format_list ();
    guint usual = GTK_INVALID_LIST_POSITION;

    for (guint i = 0; formats[i]; i++) {
        gtk_string_list_take (self->formats, g_strdup_printf ("%s (.%s)", _ (formats[i]->name),
                                                              formats[i]->extensions[0]));
        if (formats[i]->playable && formats[i]->machine == editor_machine (self->editor))
            usual = MIN (usual, i);
    }
    adw_combo_row_set_selected (self->format_row, usual);
}

void
export_dialog_show (GtkWindow *parent, Editor *editor)
{
    ExportDialog *self = g_object_new (export_dialog_get_type (), "transient-for", parent, NULL);
    g_autoptr (Playlist) all = playlist_new_range (0, project_n_levels (editor_project (editor)));
    g_autofree char *levels = playlist_to_string (all, all->len);

    self->editor = editor;
    list_formats (self);
    for (const Codec *const *codec = editor_game (editor)->codecs; *codec; codec++)
        gtk_string_list_append (self->codecs, (*codec)->key);
    gtk_editable_set_text (self->levels_row, levels);
    self->worker = worker_new (&trial_kind, self);
    choice_changed_cb (self);
    gtk_window_present (GTK_WINDOW (self));
    gtk_widget_grab_focus (GTK_WIDGET (self->format_row));
}

/* Stays while it writes, so that a failure is seen. */
static gboolean
export_dialog_close_request (GtkWindow *window)
{
    Activity *activity = TILESPOOL_EXPORT_DIALOG (window)->activity;

    activity_cancel (activity);
    return activity_is_busy (activity);
}

static void
export_dialog_dispose (GObject *object)
{
    ExportDialog *self = TILESPOOL_EXPORT_DIALOG (object);

    g_clear_pointer (&self->worker, worker_free);
    g_clear_pointer (&self->fitting, g_free);
    G_OBJECT_CLASS (export_dialog_parent_class)->dispose (object);
}

static void
export_dialog_class_init (ExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = export_dialog_dispose;
    GTK_WINDOW_CLASS (class)->close_request = export_dialog_close_request;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("export-dialog.ui"));
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, form);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, activity);
    gtk_widget_class_bind_template_callback (widget_class, activity_changed_cb);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, export_button);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, format_row);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, formats);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, levels_row);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, codec_row);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, codecs);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, verdict_icon);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, verdict);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, fix_button);
    gtk_widget_class_bind_template_callback (widget_class, choice_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, fix_cb);
    gtk_widget_class_bind_template_callback (widget_class, export_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
export_dialog_init (ExportDialog *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
}
