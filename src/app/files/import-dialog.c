#include "app/files/import-dialog.h"

#include "app/files/import-job.h"
#include "app/parts/pixels.h"
#include "app/parts/worker.h"
#include "app/prompts/dialogs.h"
#include "app/prompts/file-chooser.h"
#include "base/error.h"
#include "formats/picture-art.h"
#include "project/reshape.h"

#include <glib/gi18n-lib.h>

#define MOST_ENLARGEMENT 4

G_DECLARE_FINAL_TYPE (ImportDialog, import_dialog, TILESPOOL, IMPORT_DIALOG, AdwWindow)

enum {
    INTO_OPEN,
    INTO_NEW
};

struct _ImportDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    GtkWidget *import_button;
    GtkStack *stack;
    GtkDrawingArea *preview;
    GtkLabel *fault;
    GtkLabel *summary;
    AdwComboRow *into_row;
    AdwComboRow *kind_row;
    GtkStringList *kinds;
    AdwComboRow *sheet_row;
    GtkStringList *sheets;
    GtkWidget *layout_row;
    GtkEditable *size_row;
    GtkEditable *margin_row;
    GtkEditable *spacing_row;
    GtkEditable *key_colour_row;
    GtkWidget *crop_row;
    GtkSwitch *crop;
    GtkWidget *art_row;
    GtkSwitch *art;
    GtkWidget *replace_row;
    GtkSwitch *replace;
    GtkWidget *notes_group;
    GtkListBox *notes;

    MainWindow *window;
    GStrv paths;
    Worker *worker;    /* NULL while the form is being filled in */
    GArray *sheet_ids; /* the sheet row's, after its first */
    gboolean has_had_job;

    /* From the last job, if it went well. */
    Project *before;
    Project *after;
    cairo_surface_t *picture;
};

G_DEFINE_FINAL_TYPE (ImportDialog, import_dialog, ADW_TYPE_WINDOW)

/* NULL if the import is to make a new project. */
static const Project *
target (ImportDialog *self)
{
    Document *document = main_window_document (self->window);

    return document && adw_combo_row_get_selected (self->into_row) == INTO_OPEN
               ? document_project (document)
               : NULL;
}

/* NULL to detect the game from the files. */
static const Game *
chosen_game (ImportDialog *self)
{
    guint position = adw_combo_row_get_selected (self->kind_row);

    return position > 0 ? game_list_kinds ()[position - 1] : NULL;
}

static const Schema *
art_schema (ImportDialog *self)
{
    if (target (self))
        return target (self)->schema;
    return &(chosen_game (self) ? chosen_game (self) : game_list ()[0])->schema;
}

static const char *
sheet_key_at (ImportDialog *self, guint position)
{
    if (position == 0 || position > self->sheet_ids->len)
        return NULL;
    return schema_sheet (art_schema (self), g_array_index (self->sheet_ids, SheetId, position - 1))
        ->key;
}

static char *
dup_text (GtkEditable *entry)
{
    return g_strdup (gtk_editable_get_text (entry));
}

static void
choice_changed_cb (ImportDialog *self)
{
    ImportJob *job;

    if (!self->worker)
        return;
    job = import_job_new (target (self), (const char *const *) self->paths);
    job->may_start_anew = !self->has_had_job;
    self->has_had_job = TRUE;
    job->options.game = chosen_game (self);
    job->options.crop = gtk_switch_get_active (self->crop);
    job->options.take_art = target (self) && (gtk_switch_get_active (self->art) ||
                                              gtk_switch_get_active (self->replace));
    job->options.sheet = sheet_key_at (self, adw_combo_row_get_selected (self->sheet_row));
    job->set = editor_art (main_window_editor (self->window));
    job->layout = (TypedLayout){ dup_text (self->size_row), dup_text (self->margin_row),
                                 dup_text (self->spacing_row), dup_text (self->key_colour_row) };
    gtk_widget_set_sensitive (self->import_button, FALSE);
    worker_submit (self->worker, job);
}

static void
list_sheets (ImportDialog *self)
{
    g_autoptr (Project) project =
        target (self) ? project_copy (target (self)) : project_new (art_schema (self), "");

    g_clear_pointer (&self->sheet_ids, g_array_unref);
    self->sheet_ids = picture_art_list_sheets (project->schema);
    gtk_string_list_splice (self->sheets, 1,
                            g_list_model_get_n_items (G_LIST_MODEL (self->sheets)) - 1, NULL);
    for (guint i = 0; i < self->sheet_ids->len; i++) {
        const SheetKind *kind =
            schema_sheet (project->schema, g_array_index (self->sheet_ids, SheetId, i));

        gtk_string_list_take (self->sheets, kind->owner ? definitions_dup_numbered_name (
                                                              project->definitions, *kind->owner)
                                                        : g_strdup (_ (kind->name)));
    }
}

static gboolean
any_path_has (ImportDialog *self, gboolean (*test) (const Format *format))
{
    for (char **path = self->paths; *path; path++) {
        const Format *format = format_choose (NULL, *path, NULL);

        if (format && test (format))
            return TRUE;
    }
    return FALSE;
}

static gboolean
is_art (const Format *format)
{
    return format->is_art;
}

static gboolean
is_picture (const Format *format)
{
    return format->is_art && !format->lacks_levels;
}

static gboolean
has_tileset (const Format *format)
{
    return format->write_picture != NULL;
}

static void
offer_choices (ImportDialog *self)
{
    gtk_widget_set_visible (GTK_WIDGET (self->into_row),
                            main_window_document (self->window) != NULL);
    gtk_widget_set_visible (GTK_WIDGET (self->kind_row), !target (self));
    gtk_widget_set_visible (GTK_WIDGET (self->sheet_row), any_path_has (self, is_art));
    gtk_widget_set_visible (self->layout_row, any_path_has (self, is_picture));
    gtk_widget_set_visible (self->art_row, target (self) && any_path_has (self, has_tileset));
    gtk_widget_set_visible (self->replace_row, target (self) && any_path_has (self, is_art));
    list_sheets (self);
}

/* Makes the form agree with a job that chose a new project. */
static void
show_new_project_chosen (ImportDialog *self)
{
    Worker *worker = g_steal_pointer (&self->worker);

    adw_combo_row_set_selected (self->into_row, INTO_NEW);
    offer_choices (self);
    self->worker = worker;
}

static void
game_changed_cb (ImportDialog *self)
{
    Worker *worker = g_steal_pointer (&self->worker);

    if (!worker)
        return;
    offer_choices (self);
    self->worker = worker;
    choice_changed_cb (self);
}

static void
show_notes (ImportDialog *self, const ImportJob *job)
{
    list_box_clear (self->notes);
    for (guint i = 0; !job->error && i < job->notes->len; i++)
        gtk_list_box_append (self->notes,
                             g_object_new (GTK_TYPE_LABEL, "label", job->notes->pdata[i], "wrap",
                                           TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                                           "margin-start", 12, "margin-end", 12, "margin-top", 6,
                                           "margin-bottom", 6, NULL));
    gtk_widget_set_visible (self->notes_group, !job->error && job->notes->len > 0);
}

static void
forget_result (ImportDialog *self)
{
    g_clear_pointer (&self->before, project_free);
    g_clear_pointer (&self->after, project_free);
    g_clear_pointer (&self->picture, cairo_surface_destroy);
}

static void
show_result (gpointer owner, gpointer data)
{
    ImportDialog *self = owner;
    ImportJob *job = data;
    g_autofree char *summary = NULL;
    g_autofree char *brought = NULL;

    if (worker_has_waiting_job (self->worker))
        return;
    if (!job->into && target (self))
        show_new_project_chosen (self);
    forget_result (self);
    self->before = g_steal_pointer (&job->into);
    self->after = g_steal_pointer (&job->project);
    self->picture = g_steal_pointer (&job->picture);
    if (self->after) {
        brought = import_dup_summary (self->before, self->after);
        /* Translators: as in "Runner: 3 levels". */
        summary = g_strdup_printf (job->notes->len > 0 ? _ ("%s: %s")
                                                       : _ ("%s: %s, with nothing dropped"),
                                   _ (self->after->schema->name), brought);
    }
    gtk_label_set_text (self->summary, summary ? summary : "");
    gtk_label_set_text (self->fault, job->error ? job->error->message : "");
    gtk_stack_set_visible_child_name (self->stack, job->error ? "fault" : "preview");
    gtk_widget_queue_draw (GTK_WIDGET (self->preview));
    if (g_error_matches (job->error, TILESPOOL_ERROR, TILESPOOL_ERROR_WRONG_SIZE))
        gtk_widget_set_visible (self->crop_row, TRUE);
    show_notes (self, job);
    gtk_widget_set_sensitive (self->import_button, !job->error);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    cairo_surface_t *picture = ((ImportDialog *) data)->picture;
    g_autoptr (cairo_surface_t) stretched = NULL;
    double across, down, scale;

    if (!picture)
        return;
    across = cairo_image_surface_get_width (picture);
    down = cairo_image_surface_get_height (picture);
    scale = MIN (MIN (width / across, height / down), MOST_ENLARGEMENT);
    stretched = pixels_stretch (picture, (int) (across * scale), (int) (down * scale),
                                gtk_widget_get_scale_factor (GTK_WIDGET (area)));
    cairo_set_source_surface (cr, stretched, (int) ((width - across * scale) / 2),
                              (int) ((height - down * scale) / 2));
    cairo_paint (cr);
}

static void
add_to_open_project (ImportDialog *self)
{
    Editor *editor = main_window_editor (self->window);
    const guint n_before = project_n_levels (self->before),
                n_after = project_n_levels (self->after);
    g_autofree char *summary = import_dup_summary (self->before, self->after);
    Project *project = editor_edit (editor);

    project_reshape (project, self->after->schema, (Cell){ 0, 0 }, NULL);
    project_copy_looks (project, self->after);
    project_copy_settings (project, self->after);
    for (guint i = n_before; i < n_after; i++)
        g_ptr_array_add (project->levels, level_ref (project_level (self->after, i)));
    editor_commit (editor, n_after > n_before ? n_before : editor_level_index (editor));
    dialogs_toast (self->window, _ ("Imported %s"), summary);
}

/* Uses a new window if this one has unsaved work. */
static void
open_new_project (ImportDialog *self)
{
    Document *document = main_window_document (self->window);
    g_autofree char *name = g_filename_display_basename (self->paths[0]);
    Document *draft = document_new_draft (g_steal_pointer (&self->after), name);
    MainWindow *window = self->window;

    if (document && document_is_modified (document))
        window = main_window_present_another (window);
    editor_set_document (main_window_editor (window), draft);
}

static void
import_cb (ImportDialog *self)
{
    /* Replacing the document closes a companion window, and this one with it. */
    g_autoptr (ImportDialog) held = g_object_ref (self);

    if (!gtk_widget_get_sensitive (held->import_button))
        return;
    if (self->before && !(target (self) && project_equal (self->before, target (self)))) {
        game_changed_cb (self);
        return;
    }
    (self->before ? add_to_open_project : open_new_project) (self);
    gtk_window_destroy (GTK_WINDOW (self));
}

typedef struct {
    GtkWindow *parent;
    MainWindow *window;
    ImportWish wish;
} Opening;

static void
open_dialog (gpointer data, const char *const *paths)
{
    static const JobKind kind = { import_job_run, show_result, import_job_free };
    const Opening *opening = data;
    const ImportWish wish = opening->wish;
    ImportDialog *self =
        g_object_new (import_dialog_get_type (), "transient-for", opening->parent, NULL);
    guint n_paths = g_strv_length ((char **) paths);
    g_autofree char *subtitle =
        n_paths == 1 ? g_filename_display_basename (paths[0])
                     : g_strdup_printf (ngettext ("%u file", "%u files", n_paths), n_paths);

    self->window = opening->window;
    self->paths = g_strdupv ((char **) paths);
    adw_window_title_set_subtitle (self->heading, subtitle);
    for (const Game *const *game = game_list_kinds (); *game; game++)
        gtk_string_list_append (self->kinds, _ ((*game)->schema.name));
    adw_combo_row_set_selected (self->into_row, wish.as_new ? INTO_NEW : INTO_OPEN);
    offer_choices (self);
    for (guint i = 1; wish.sheet && i <= self->sheet_ids->len; i++)
        if (g_str_equal (sheet_key_at (self, i), wish.sheet))
            adw_combo_row_set_selected (self->sheet_row, i);
    self->worker = worker_new (&kind, self);
    choice_changed_cb (self);
    gtk_window_present (GTK_WINDOW (self));
    /* Enter should import, but GTK has focused Cancel because Import is still insensitive. */
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

void
import_dialog_show (GtkWindow *parent, MainWindow *window, const char *const *paths,
                    ImportWish wish)
{
    const Opening opening = { parent, window, wish };

    file_chooser_reach_neighbours (parent, paths, open_dialog, g_memdup2 (&opening, sizeof opening),
                                   g_free);
}

static void
import_dialog_dispose (GObject *object)
{
    g_clear_pointer (&TILESPOOL_IMPORT_DIALOG (object)->worker, worker_free);
    G_OBJECT_CLASS (import_dialog_parent_class)->dispose (object);
}

static void
import_dialog_finalize (GObject *object)
{
    ImportDialog *self = TILESPOOL_IMPORT_DIALOG (object);

    forget_result (self);
    g_array_unref (self->sheet_ids);
    g_strfreev (self->paths);
    G_OBJECT_CLASS (import_dialog_parent_class)->finalize (object);
}

static void
import_dialog_class_init (ImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = import_dialog_dispose;
    G_OBJECT_CLASS (class)->finalize = import_dialog_finalize;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("import-dialog.ui"));
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, heading);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, import_button);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, stack);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, preview);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, fault);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, summary);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, into_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, kind_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, kinds);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, sheet_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, sheets);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, layout_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, size_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, margin_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, spacing_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, key_colour_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, crop_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, crop);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, art_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, art);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, replace_row);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, replace);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, notes_group);
    gtk_widget_class_bind_template_child (widget_class, ImportDialog, notes);
    gtk_widget_class_bind_template_callback (widget_class, choice_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, game_changed_cb);
    gtk_widget_class_bind_template_callback (widget_class, import_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
import_dialog_init (ImportDialog *self)
{
    gtk_widget_init_template (GTK_WIDGET (self));
    combo_row_show_whole_items (self->into_row);
    combo_row_show_whole_items (self->sheet_row);
    gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
}
