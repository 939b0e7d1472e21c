#include "app/dialogs/difficulty-dialog.h"

#include "app/dialogs/difficulty-chart.h"
#include "app/parts/worker.h"
#include "app/prompts/dialogs.h"
#include "project/level-adder.h"

#include <glib/gi18n-lib.h>

struct _DifficultyDialog {
    AdwWindow parent_instance;
    GtkWidget *chart;
    GtkLabel *level_title;
    GtkLabel *details;
    GtkLabel *status;
    GtkWidget *sort_button;
    Editor *editor;
    Worker *worker;
    gboolean is_rating;
    GHashTable *rated;    /* a Difficulty for each Level, which it holds a reference to */
    GArray *difficulties; /* a Difficulty for each of the project's levels */
};

G_DEFINE_FINAL_TYPE (DifficultyDialog, difficulty_dialog, ADW_TYPE_WINDOW)

typedef struct {
    Project *project;
    guint level;
    Route *route;
    Difficulty difficulty;
} RatingJob;

static void
rating_job_run (gpointer data)
{
    RatingJob *job = data;

    job->difficulty = difficulty_rate (job->project, job->level, job->route);
}

static void
rating_job_free (gpointer data)
{
    RatingJob *job = data;

    project_free (job->project);
    g_byte_array_unref (job->route);
    g_free (job);
}

static Playlist *
sort_levels (DifficultyDialog *self)
{
    return difficulty_sort ((const Difficulty *) self->difficulties->data, self->difficulties->len);
}

static gboolean
is_sorted (DifficultyDialog *self)
{
    g_autoptr (Playlist) order = sort_levels (self);

    for (guint i = 0; i < order->len; i++)
        if (playlist_get (order, i) != i)
            return FALSE;
    return TRUE;
}

static void
show_current_level (DifficultyDialog *self)
{
    const guint level = editor_level_index (self->editor);
    const Difficulty *difficulty = &g_array_index (self->difficulties, Difficulty, level);
    g_autofree char *title = dup_level_title (editor_level (self->editor), level);
    g_autofree char *details = difficulty->rating > 0
                                   ? difficulty_describe (difficulty, editor_project (self->editor))
                                   : g_strdup (_ ("No win has been found yet"));

    gtk_label_set_text (self->level_title, title);
    gtk_label_set_text (self->details, details);
    gtk_widget_queue_draw (self->chart);
}

/* Starts on @level if it is won and the worker is free. */
static void
rate_if_won (DifficultyDialog *self, guint level)
{
    const Clearance *clearance = verdicts_get (editor_verdicts (self->editor), level);
    RatingJob job = { .level = level };

    if (self->is_rating || !clearance || clearance->verdict != VERDICT_WON)
        return;
    job.project = project_copy (editor_project (self->editor));
    job.route = route_copy (clearance->route);
    self->is_rating = TRUE;
    worker_submit (self->worker, g_memdup2 (&job, sizeof job));
}

static void
update (DifficultyDialog *self)
{
    const Project *project = editor_project (self->editor);
    g_autofree char *status = NULL;
    guint n_unrated = 0;

    g_array_set_size (self->difficulties, project_n_levels (project));
    for (guint level = 0; level < project_n_levels (project); level++) {
        const Difficulty *known = g_hash_table_lookup (self->rated, project_level (project, level));

        g_array_index (self->difficulties, Difficulty, level) = known ? *known : (Difficulty){ 0 };
        n_unrated += !known;
        if (!known)
            rate_if_won (self, level);
    }
    status = g_strdup_printf (
        ngettext ("%u level has no rating until it is won, and keeps its place",
                  "%u levels have no rating until they are won, and keep their places", n_unrated),
        n_unrated);
    gtk_label_set_text (self->status, n_unrated && !self->is_rating ? status : "");
    gtk_widget_set_sensitive (self->sort_button, !self->is_rating && !is_sorted (self));
    show_current_level (self);
}

static void
rated_cb (gpointer owner, gpointer data)
{
    DifficultyDialog *self = owner;
    const RatingJob *job = data;

    g_hash_table_insert (self->rated, level_ref (project_level (job->project, job->level)),
                         g_memdup2 (&job->difficulty, sizeof job->difficulty));
    self->is_rating = FALSE;
    update (self);
}

static const JobKind rating_kind = { rating_job_run, rated_cb, rating_job_free };

static void
editor_changed_cb (DifficultyDialog *self, EditorChange change)
{
    if (change & CHANGE_DOCUMENT)
        gtk_window_destroy (GTK_WINDOW (self));
    else if (change & (CHANGE_VERDICTS | CHANGE_PROJECT | CHANGE_LEVEL))
        update (self);
}

static void
sort_cb (DifficultyDialog *self)
{
    g_autoptr (Playlist) order = sort_levels (self);
    g_autoptr (Project) unsorted = project_copy (editor_project (self->editor));
    const Id current = editor_level (self->editor)->id;
    GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
    Editor *editor = self->editor;
    Project *project = editor_edit (editor);
    LevelAdder *adder;

    for (guint i = order->len; i-- > 0;)
        project_remove_level (project, i);
    adder = level_adder_new (project);
    for (guint i = 0; i < order->len; i++)
        level_adder_append (adder, project_level (unsorted, playlist_get (order, i)), NULL);
    level_adder_free (adder);
    editor_commit (editor, project_find_level (project, current));
    gtk_window_close (GTK_WINDOW (self));
    dialogs_offer_undo (parent, editor, _ ("Sorted the levels, easiest first"));
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    DifficultyDialog *self = data;

    difficulty_chart_draw (self->chart, cr, self->difficulties, editor_level_index (self->editor));
}

static void
pressed_cb (DifficultyDialog *self, int n_presses, double x)
{
    editor_show_level (self->editor,
                       (int) difficulty_chart_level_at (self->chart, self->difficulties->len, x));
    if (n_presses == 2)
        gtk_window_close (GTK_WINDOW (self));
}

static gboolean
key_pressed_cb (DifficultyDialog *self, guint key)
{
    const int step = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);

    editor_show_level (self->editor, (int) editor_level_index (self->editor) + step);
    return step != 0;
}

void
difficulty_dialog_show (GtkWindow *parent, Editor *editor)
{
    DifficultyDialog *self =
        g_object_new (difficulty_dialog_get_type (), "transient-for", parent, NULL);

    self->editor = editor;
    g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                             G_CONNECT_SWAPPED);
    update (self);
    gtk_window_present (GTK_WINDOW (self));
    gtk_widget_grab_focus (self->chart);
}

static void
difficulty_dialog_dispose (GObject *object)
{
    DifficultyDialog *self = TILESPOOL_DIFFICULTY_DIALOG (object);

    g_clear_pointer (&self->worker, worker_free);
    G_OBJECT_CLASS (difficulty_dialog_parent_class)->dispose (object);
}

static void
difficulty_dialog_finalize (GObject *object)
{
    g_hash_table_unref (TILESPOOL_DIFFICULTY_DIALOG (object)->rated);
    g_array_unref (TILESPOOL_DIFFICULTY_DIALOG (object)->difficulties);
    G_OBJECT_CLASS (difficulty_dialog_parent_class)->finalize (object);
}

static void
difficulty_dialog_class_init (DifficultyDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = difficulty_dialog_dispose;
    G_OBJECT_CLASS (class)->finalize = difficulty_dialog_finalize;
    gtk_widget_class_set_template_from_resource (widget_class,
                                                 UI_RESOURCE ("difficulty-dialog.ui"));
    gtk_widget_class_bind_template_child (widget_class, DifficultyDialog, chart);
    gtk_widget_class_bind_template_child (widget_class, DifficultyDialog, level_title);
    gtk_widget_class_bind_template_child (widget_class, DifficultyDialog, details);
    gtk_widget_class_bind_template_child (widget_class, DifficultyDialog, status);
    gtk_widget_class_bind_template_child (widget_class, DifficultyDialog, sort_button);
    gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
    gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
    gtk_widget_class_bind_template_callback (widget_class, sort_cb);
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
difficulty_dialog_init (DifficultyDialog *self)
{
    self->worker = worker_new (&rating_kind, self);
    self->rated = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) level_unref, g_free);
    self->difficulties = g_array_new (FALSE, TRUE, sizeof (Difficulty));
    gtk_widget_init_template (GTK_WIDGET (self));
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->chart), draw_chart, self, NULL);
}
