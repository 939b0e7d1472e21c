#include "app/panes/problem-list.h"

#include "app/parts/worker.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>

struct _ProblemList {
    Pane parent_instance;
    GtkListBox *list;
    GPtrArray *problems; /* one a row */
    Worker *worker;
};

G_DEFINE_FINAL_TYPE (ProblemList, problem_list, pane_get_type ())

/* Checking a long level means playing it, so the check runs on another thread. */
typedef struct {
    Project *project;
    guint level;
    GPtrArray *problems;
} CheckJob;

/* In a tall level, only the row tells two problems of a kind apart. */
static char *
dup_text (const Problem *problem, const Level *level)
{
    if (!level->schema->most_height || !level_contains (level, problem->cell))
        return g_strdup (problem->message);
    return g_strdup_printf (_ ("Row %u: %s"), level_row_number (level, problem->cell.y),
                            problem->message);
}

static GtkWidget *
problem_row_new (const Problem *problem, const char *text)
{
    gboolean mild = problem->severity == SEVERITY_WARNING;
    GtkWidget *row = gtk_list_box_row_new ();
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *icon =
        gtk_image_new_from_icon_name (mild ? "dialog-warning-symbolic" : "dialog-error-symbolic");

    gtk_widget_add_css_class (icon, mild ? "warning" : "error");
    gtk_box_append (GTK_BOX (box), icon);
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                                 "xalign", 0.0, NULL));
    gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), box);
    widget_set_accessible_name (row, text);
    return row;
}

static void
row_activated_cb (ProblemList *self, GtkListBoxRow *row)
{
    const Problem *problem = self->problems->pdata[gtk_list_box_row_get_index (row)];

    if (problem->record == NO_ID)
        g_object_set (pane_editor (self), "layer", problem->layer, NULL);
    editor_mark_cell (pane_editor (self), problem->cell);
    if (problem->record != NO_ID)
        gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-record", "s",
                                    id_to_text (problem->record).text);
}

static void
check_job_run (gpointer data)
{
    CheckJob *job = data;

    job->problems = game_check_level (job->project, job->level);
}

static const char *
text_of (GtkListBoxRow *row)
{
    return gtk_label_get_text (
        GTK_LABEL (gtk_widget_get_last_child (gtk_list_box_row_get_child (row))));
}

static gboolean
is_among (const char *text, const GPtrArray *texts, guint first)
{
    for (guint i = first; i < texts->len; i++)
        if (g_str_equal (text, texts->pdata[i]))
            return TRUE;
    return FALSE;
}

/* Wrapping a row's text is slow, so unchanged rows are kept. */
static void
check_job_finish (gpointer owner, gpointer data)
{
    ProblemList *self = owner;
    const CheckJob *job = data;
    g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
    GtkListBoxRow *row;

    g_ptr_array_unref (self->problems);
    self->problems = g_ptr_array_ref (job->problems);
    for (guint i = 0; i < self->problems->len; i++)
        g_ptr_array_add (
            texts, dup_text (self->problems->pdata[i], project_level (job->project, job->level)));
    for (int i = 0;
         (row = gtk_list_box_get_row_at_index (self->list, i)) || i < (int) texts->len;) {
        if (row && !is_among (text_of (row), texts, i))
            gtk_list_box_remove (self->list, GTK_WIDGET (row));
        else if (!row || !g_str_equal (text_of (row), texts->pdata[i]))
            gtk_list_box_insert (self->list,
                                 problem_row_new (self->problems->pdata[i], texts->pdata[i]), i);
        else
            i++;
    }
}

static void
check_job_free (gpointer data)
{
    CheckJob *job = data;

    project_free (job->project);
    g_clear_pointer (&job->problems, g_ptr_array_unref);
    g_free (job);
}

static const JobKind check_job_kind = { check_job_run, check_job_finish, check_job_free,
                                        .follows_frame = TRUE };

static void
problem_list_update (Pane *pane, EditorChange change)
{
    Editor *editor = pane_editor (pane);
    CheckJob job = { project_copy (editor_project (editor)), editor_level_index (editor) };

    worker_submit (TILESPOOL_PROBLEM_LIST (pane)->worker, g_memdup2 (&job, sizeof job));
}

static void
problem_list_dispose (GObject *object)
{
    g_clear_pointer (&TILESPOOL_PROBLEM_LIST (object)->worker, worker_free);
    G_OBJECT_CLASS (problem_list_parent_class)->dispose (object);
}

static void
problem_list_finalize (GObject *object)
{
    g_ptr_array_unref (TILESPOOL_PROBLEM_LIST (object)->problems);
    G_OBJECT_CLASS (problem_list_parent_class)->finalize (object);
}

static void
problem_list_class_init (ProblemListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = problem_list_dispose;
    G_OBJECT_CLASS (class)->finalize = problem_list_finalize;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_LEVEL;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = problem_list_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("problem-list.ui"));
    gtk_widget_class_bind_template_child (widget_class, ProblemList, list);
    gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
problem_list_init (ProblemList *self)
{
    self->problems = problems_new ();
    self->worker = worker_new (&check_job_kind, self);
    gtk_widget_init_template (GTK_WIDGET (self));
}
