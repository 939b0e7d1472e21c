#include "app/files/export-dialog.h"

#include "app/files/export-job.h"
#include "app/files/tape-dialog.h"
#include "app/parts/activity.h"
#include "app/parts/worker.h"
#include "app/prompts/file-chooser.h"
#include "base/files.h"
#include "formats/receipts.h"
#include "formats/source-code.h"
#include "link/own-program.h"
#include "link/tables.h"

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
    AdwComboRow *ram_row;
    GtkWidget *speed_row;
    GtkCheckButton *ordinary_button;
    GtkCheckButton *fast_button;
    AdwComboRow *table_row;
    GtkStringList *tables;
    GtkEditable *prefix_row;
    GtkEditable *name_row;
    GtkWidget *named_button;
    GtkWidget *forget_button;
    GMenu *named_menu;
    GtkImage *verdict_icon;
    GtkLabel *verdict;
    GtkButton *fix_button;
    GtkWidget *tape_button;
    Editor *editor;
    Worker *worker;         /* NULL until the form is filled in */
    GPtrArray *offered;     /* the format row's Formats */
    GPtrArray *table_kinds; /* the table row's, after its first */
    char *fitting;
    char *path; /* once one has been chosen */
};

G_DEFINE_FINAL_TYPE (ExportDialog, export_dialog, ADW_TYPE_WINDOW)

static const Format *
chosen_format (ExportDialog *self)
{
    return self->offered->pdata[adw_combo_row_get_selected (self->format_row)];
}

/* NULL for the first choice, which lets the export choose the codec. */
static const Codec *
chosen_codec (ExportDialog *self)
{
    guint position = adw_combo_row_get_selected (self->codec_row);

    return position > 0 ? editor_game (self->editor)->codecs[position - 1] : NULL;
}

static const char *
table_key_at (ExportDialog *self, guint position)
{
    return position > 0 ? ((const TableKind *) self->table_kinds->pdata[position - 1])->key
                        : ALL_TABLES;
}

static void
choose_table (ExportDialog *self, const char *key)
{
    for (guint i = 0; i <= self->table_kinds->len; i++)
        if (g_strcmp0 (table_key_at (self, i), key) == 0)
            adw_combo_row_set_selected (self->table_row, i);
}

static gboolean
is_shown (AdwComboRow *row)
{
    return gtk_widget_get_visible (GTK_WIDGET (row));
}

static ExportJob *
job_new (ExportDialog *self, const char *path)
{
    const char *table = table_key_at (self, adw_combo_row_get_selected (self->table_row));
    const char *prefix = gtk_editable_get_text (self->prefix_row);
    ExportJob job = {
        .project = project_copy (editor_project (self->editor)),
        .format = chosen_format (self),
        .codec = is_shown (self->codec_row) ? chosen_codec (self) : NULL,
        .expanded = is_shown (self->ram_row) && adw_combo_row_get_selected (self->ram_row) > 0,
        .is_fast =
            chosen_format (self)->has_fast_form && gtk_check_button_get_active (self->fast_button),
        .table = is_shown (self->table_row) ? g_strdup (table) : NULL,
        .prefix = chosen_format (self)->is_source && !g_str_equal (prefix, USUAL_PREFIX)
                      ? g_strdup (prefix)
                      : NULL,
        .levels = g_strdup (gtk_editable_get_text (self->levels_row)),
        .art = editor_art (self->editor),
        .path = g_strdup (path),
        .name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_row))),
    };

    return g_memdup2 (&job, sizeof job);
}

static char *
dup_codec_summary (ExportDialog *self, gboolean is_own)
{
    if (chosen_codec (self))
        return g_strdup_printf ("%s · %s", chosen_codec (self)->key,
                                _ (chosen_codec (self)->summary));
    if (is_own)
        return g_strdup (_ ("The codec that your own program reads"));
    if (chosen_format (self)->playable)
        return g_strdup (_ ("The fastest that fits"));
    return g_strdup_printf (_ ("The default, %s"), editor_game (self->editor)->codecs[0]->key);
}

static void
choice_changed_cb (ExportDialog *self)
{
    const Format *format;
    gboolean is_own;
    g_autofree char *summary = NULL;

    if (!self->worker)
        return;
    format = chosen_format (self);
    is_own = format->playable && own_program_is_for (editor_project (self->editor), format->target);
    summary = dup_codec_summary (self, is_own);
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self->codec_row), summary);
    gtk_widget_set_visible (GTK_WIDGET (self->codec_row),
                            (format->playable || format->needs_codec) &&
                                editor_game (self->editor)->codecs[1]);
    gtk_widget_set_visible (GTK_WIDGET (self->ram_row), format_is_expandable (format) && !is_own);
    gtk_widget_set_visible (self->speed_row, format->has_fast_form);
    gtk_widget_set_visible (GTK_WIDGET (self->table_row), format->usual_table != NULL);
    gtk_widget_set_visible (GTK_WIDGET (self->prefix_row), format->is_source);
    gtk_widget_set_visible (GTK_WIDGET (self->levels_row), !format->lacks_levels);
    worker_submit (self->worker, job_new (self, NULL));
}

static void
format_changed_cb (ExportDialog *self)
{
    if (self->worker)
        choose_table (self, chosen_format (self)->usual_table);
    choice_changed_cb (self);
}

/* @time is NULL if there is no such tape. */
static void
label_speed (GtkCheckButton *button, const char *speed, const char *time)
{
    g_autofree char *label = g_strjoin (", ", speed, time, NULL);

    gtk_check_button_set_label (button, label);
}

static void
show_verdict (gpointer owner, gpointer data)
{
    ExportDialog *self = owner;
    ExportJob *job = data;
    g_autofree char *notes = export_job_dup_notes (job);
    g_autofree char *text = g_strjoin ("\n", job->error ? job->error->message : job->verdict,
                                       *notes ? notes : NULL, NULL);
    const char *icon = *notes ? "dialog-warning-symbolic" : "emblem-ok-symbolic";

    label_speed (self->ordinary_button, C_ ("tape speed", "Ordinary"), job->ordinary_time);
    label_speed (self->fast_button, C_ ("tape speed", "Fast"), job->fast_time);
    gtk_label_set_text (self->verdict, text);
    gtk_image_set_from_icon_name (self->verdict_icon, job->error ? "dialog-error-symbolic" : icon);
    widget_set_css_class (self->verdict_icon, "error", job->error != NULL);
    widget_set_css_class (self->verdict_icon, "warning", *notes);
    widget_set_css_class (self->verdict_icon, "success", !job->error && !*notes);
    gtk_widget_set_sensitive (self->export_button, !job->error);
    gtk_widget_set_visible (self->tape_button, !job->error && format_is_tape (job->format));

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
    if (!export_job_conclude (data, self, TILESPOOL_EXPORT_DIALOG (self)->editor))
        return FALSE;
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
tape_cb (ExportDialog *self)
{
    tape_dialog_show (GTK_WINDOW (self), job_new (self, NULL));
}

/* Calls @answered at once, as if the user had agreed, if the job puts no file at risk. */
static void
ask_if_at_risk (gpointer window, Editor *editor, const ExportJob *job, gboolean is_path_agreed,
                AnswerFunc answered)
{
    g_autofree char *name =
        export_job_dup_file_at_risk (job, editor_document (editor), is_path_agreed);
    g_autofree char *body = NULL;

    if (!name) {
        answered (window, ANSWER_DESTRUCTIVE);
        return;
    }
    body =
        g_strdup_printf (_ ("“%s” has been changed since it was exported, or came from somewhere "
                            "else. If you replace it, what it holds is lost."),
                         name);
    dialogs_ask (window,
                 &(Question){ _ ("Replace the File?"), body, _ ("_Cancel"), _ ("_Replace"),
                              _ ("Export _As…") },
                 answered, window);
}

static void export_cb (ExportDialog *self);

static void
picture_answered_cb (gpointer data, Answer answer)
{
    ExportDialog *self = data;

    if (answer == ANSWER_DESTRUCTIVE)
        activity_run (self->activity, _ ("Exporting “%s”"), self->path, &export_kind, self,
                      job_new (self, self->path));
    else if (answer == ANSWER_SUGGESTED)
        export_cb (self);
}

static void
file_chosen_cb (gpointer data, const char *path)
{
    ExportDialog *self = data;
    ExportJob *job = job_new (self, path);

    g_free (self->path);
    self->path = g_strdup (path);
    ask_if_at_risk (self, self->editor, job, TRUE, picture_answered_cb);
    export_job_free (job);
}

static void
export_cb (ExportDialog *self)
{
    Document *document = editor_document (self->editor);
    const Format *format = chosen_format (self);
    const ExportSettings *settings = &editor_project (self->editor)->exporting;
    const int named = named_export_find (settings, gtk_editable_get_text (self->name_row));
    const char *last = named >= 0 ? named_export (settings, named)->file : settings->last.file;
    g_autofree char *stem = *last ? file_dup_stem (last) : document_dup_stem (document);
    FileRequest request = { _ ("Export To"),
                            _ (format->name),
                            format->extensions,
                            *last ? last : document_path (document),
                            stem,
                            format };

    if (gtk_widget_get_sensitive (self->export_button))
        file_chooser_show (self, &request, file_chosen_cb, self);
}

/* Chooses the first game for the machine in the preview. */
static void
list_formats (ExportDialog *self)
{
    guint usual = GTK_INVALID_LIST_POSITION;

    self->offered = g_ptr_array_new ();
    for (const Format *const *each = format_list (); *each; each++) {
        const Format *format = *each;

        if (!format->write || !format_suits (format, editor_game (self->editor), NULL))
            continue;
        if (format->playable && format->target == editor_played_target (self->editor))
            usual = MIN (usual, self->offered->len);
        g_ptr_array_add (self->offered, (gpointer) format);
        gtk_string_list_take (
            self->formats, g_strdup_printf ("%s (.%s)", _ (format->name), format->extensions[0]));
    }
    adw_combo_row_set_selected (self->format_row, usual);
}

static void
list_codecs_and_tables (ExportDialog *self)
{
    for (const Codec *const *codec = editor_game (self->editor)->codecs; *codec; codec++)
        gtk_string_list_append (self->codecs, (*codec)->key);
    self->table_kinds = tables_list (editor_game (self->editor));
    for (guint i = 0; i < self->table_kinds->len; i++)
        gtk_string_list_append (self->tables,
                                _ (((const TableKind *) self->table_kinds->pdata[i])->name));
}

static void
show_all_levels (ExportDialog *self)
{
    g_autoptr (Playlist) all =
        playlist_new_range (0, project_n_levels (editor_project (self->editor)));
    g_autofree char *levels = playlist_to_string (all, all->len);

    gtk_editable_set_text (self->levels_row, levels);
}

static void
show_choices (ExportDialog *self, const ExportJob *job)
{
    guint codec = 0;

    for (guint i = 0; i < self->offered->len; i++)
        if (self->offered->pdata[i] == job->format)
            adw_combo_row_set_selected (self->format_row, i);
    for (guint i = 0; editor_game (self->editor)->codecs[i]; i++)
        if (editor_game (self->editor)->codecs[i] == job->codec)
            codec = i + 1;
    adw_combo_row_set_selected (self->codec_row, codec);
    if (*job->levels)
        gtk_editable_set_text (self->levels_row, job->levels);
    else
        show_all_levels (self);
    adw_combo_row_set_selected (self->ram_row, job->expanded);
    gtk_check_button_set_active (job->is_fast ? self->fast_button : self->ordinary_button, TRUE);
    choose_table (self, job->table ? job->table : job->format->usual_table);
    gtk_editable_set_text (self->prefix_row, job->prefix ? job->prefix : USUAL_PREFIX);
}

static ExportJob *
new_last_job (Editor *editor)
{
    return export_job_new_repeat (editor_project (editor),
                                  &editor_project (editor)->exporting.last);
}

/* Restores the last export's choices, unless that was a game for another machine. */
static void
recall_last_export (ExportDialog *self)
{
    ExportJob *last = new_last_job (self->editor);

    if (last && (!last->format->playable ||
                 target_get (last->format->target)->base == editor_target (self->editor)))
        show_choices (self, last);
    g_clear_pointer (&last, export_job_free);
}

static void
list_named_exports (ExportDialog *self)
{
    const ExportSettings *settings = &editor_project (self->editor)->exporting;

    g_menu_remove_all (self->named_menu);
    for (guint i = 0; i < settings->named->len; i++) {
        g_autofree char *file = g_filename_display_basename (named_export (settings, i)->file);
        g_autofree char *action = g_strdup_printf ("export.recall(%u)", i);
        g_autoptr (GString) label = g_string_new (NULL);

        g_string_printf (label, "%s · %s", named_export (settings, i)->name, file);
        g_string_replace (label, "_", "__", 0);
        g_menu_append (self->named_menu, label->str, action);
    }
    gtk_widget_set_visible (self->named_button, settings->named->len > 0);
}

static void
recall_named (GtkWidget *widget, const char *action, GVariant *index)
{
    ExportDialog *self = TILESPOOL_EXPORT_DIALOG (widget);
    const Project *project = editor_project (self->editor);
    const ExportRecipe *recipe = named_export (&project->exporting, g_variant_get_int32 (index));
    ExportJob *job = export_job_new_repeat (project, recipe);

    gtk_editable_set_text (self->name_row, recipe->name);
    if (job)
        show_choices (self, job);
    g_clear_pointer (&job, export_job_free);
}

static int
find_typed_name (ExportDialog *self)
{
    return named_export_find (&editor_project (self->editor)->exporting,
                              gtk_editable_get_text (self->name_row));
}

static void
name_changed_cb (ExportDialog *self)
{
    gtk_widget_set_visible (self->forget_button, find_typed_name (self) >= 0);
}

static void
forget_cb (ExportDialog *self)
{
    const int index = find_typed_name (self);

    g_array_remove_index (editor_edit (self->editor)->exporting.named, index);
    editor_commit (self->editor, editor_level_index (self->editor));
    gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
    gtk_editable_set_text (self->name_row, "");
    list_named_exports (self);
}

void
export_dialog_show (GtkWindow *parent, Editor *editor)
{
    ExportDialog *self = g_object_new (export_dialog_get_type (), "transient-for", parent, NULL);

    self->editor = editor;
    list_formats (self);
    list_codecs_and_tables (self);
    if (editor_has_rooms (editor))
        adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->levels_row),
                                       _ ("Rooms, as in 1-20,31"));
    show_all_levels (self);
    list_named_exports (self);
    recall_last_export (self);
    self->worker = worker_new (&trial_kind, self);
    choice_changed_cb (self);
    gtk_window_present (GTK_WINDOW (self));
    gtk_widget_grab_focus (GTK_WIDGET (self->format_row));
}

static gboolean
finish_repeating (gpointer window, gpointer job)
{
    return export_job_conclude (job, window, main_window_editor (window));
}

static void
repeat_answered_cb (gpointer window, Answer answer)
{
    static const ActivityKind kind = { export_job_run, export_job_write, finish_repeating,
                                       export_job_free };
    Editor *editor = main_window_editor (window);
    ExportJob *job = NULL;

    if (answer == ANSWER_SUGGESTED) {
        export_dialog_show (window, editor);
    } else if (answer == ANSWER_DESTRUCTIVE && (job = new_last_job (editor))) {
        job->art = editor_art (editor);
        activity_run (main_window_activity (window), _ ("Exporting “%s”"), job->path, &kind, window,
                      job);
    }
}

void
export_dialog_repeat (MainWindow *window)
{
    Editor *editor = main_window_editor (window);
    ExportJob *job = new_last_job (editor);

    if (job && receipts_trust (editor_document (editor), job->format, job->path))
        ask_if_at_risk (window, editor, job, FALSE, repeat_answered_cb);
    else
        export_dialog_show (GTK_WINDOW (window), editor);
    g_clear_pointer (&job, export_job_free);
}

/* The dialog stays open while it writes, so that the user sees any failure. */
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
    g_clear_pointer (&self->offered, g_ptr_array_unref);
    g_clear_pointer (&self->table_kinds, g_ptr_array_unref);
    g_clear_pointer (&self->fitting, g_free);
    g_clear_pointer (&self->path, g_free);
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
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, ram_row);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, speed_row);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, ordinary_button);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, fast_button);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, table_row);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, tables);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, prefix_row);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, name_row);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, named_button);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, forget_button);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, named_menu);
    gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, forget_cb);
    gtk_widget_class_bind_template_callback (widget_class, format_changed_cb);
    gtk_widget_class_install_action (widget_class, "export.recall", "i", recall_named);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, verdict_icon);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, verdict);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, fix_button);
    gtk_widget_class_bind_template_child (widget_class, ExportDialog, tape_button);
    gtk_widget_class_bind_template_callback (widget_class, tape_cb);
    gtk_widget_class_bind_template_callback (widget_class, choice_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, fix_cb);
    gtk_widget_class_bind_template_callback (widget_class, export_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
export_dialog_init (ExportDialog *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_editable_set_text (self->prefix_row, USUAL_PREFIX);
    combo_row_show_whole_items (self->format_row);
    combo_row_show_whole_items (self->ram_row);
    combo_row_show_whole_items (self->table_row);
}
