#include "app/preview/memory-bar.h"

#include "app/parts/worker.h"
#include "link/link.h"

#include <glib/gi18n-lib.h>

/* Measuring more levels than this may train a codec, so it waits until painting rests. */
#define MOST_LEVELS_AT_ONCE 32
#define REST_MS 600

struct _MemoryBar {
    Pane parent_instance;
    GtkLabel *name;
    GtkLabel *verdict;
    GtkProgressBar *bar;
    GtkLabel *detail;
    MachineId machine;
    Worker *worker;
    guint rest_id;
};

G_DEFINE_FINAL_TYPE (MemoryBar, memory_bar, pane_get_type ())

typedef struct {
    Project *project;
    MachineId machine;
    Budget budget;
} BudgetJob;

static void
budget_job_run (gpointer data)
{
    BudgetJob *job = data;

    job->budget = link_budget (job->project, job->machine, NULL, NULL);
}

static char *
dup_verdict (const Budget *budget, gboolean fits)
{
    gsize used = budget->engine + budget->levels;
    g_autofree char *gap =
        dup_byte_count (MAX (used, budget->capacity) - MIN (used, budget->capacity));

    if (used > budget->capacity)
        return g_strdup_printf (_ ("%s too big"), gap);
    return fits ? g_strdup_printf (_ ("%s free"), gap) : g_strdup (_ ("Too many levels"));
}

static void
budget_job_finish (gpointer owner, gpointer data)
{
    MemoryBar *self = owner;
    const BudgetJob *job = data;
    const Budget *budget = &job->budget;
    gboolean fits = budget->n_fitting == project_n_levels (job->project);
    double fraction = (double) (budget->engine + budget->levels) / (double) budget->capacity;
    g_autofree char *verdict = dup_verdict (budget, fits);
    g_autofree char *detail =
        fits ? g_strdup_printf (_ ("Engine %'zu + levels %'zu (%s) of %'zu"), budget->engine,
                                budget->levels, budget->codec->key, budget->capacity)
             : g_strdup_printf (ngettext ("The first %u level fits", "The first %u levels fit",
                                          budget->n_fitting),
                                budget->n_fitting);

    gtk_label_set_text (self->verdict, verdict);
    gtk_label_set_text (self->detail, detail);
    gtk_progress_bar_set_fraction (self->bar, MIN (fraction, 1));
    widget_set_css_class (self->verdict, "error", !fits);
    widget_set_css_class (self->bar, "overfull", !fits);
}

static void
budget_job_free (gpointer data)
{
    BudgetJob *job = data;

    project_free (job->project);
    g_free (job);
}

static const JobKind budget_job_kind = { budget_job_run, budget_job_finish, budget_job_free,
                                         .niceness = 10 };

static void
measure (gpointer data)
{
    MemoryBar *self = data;
    BudgetJob job = { .machine = self->machine };

    self->rest_id = 0;
    if (!editor_document (pane_editor (self)))
        return;
    job.project = project_copy (editor_project (pane_editor (self)));
    worker_submit (self->worker, g_memdup2 (&job, sizeof job));
}

static void
memory_bar_update (Pane *pane, EditorChange change)
{
    MemoryBar *self = TILESPOOL_MEMORY_BAR (pane);

    g_clear_handle_id (&self->rest_id, g_source_remove);
    if (project_n_levels (editor_project (pane_editor (self))) > MOST_LEVELS_AT_ONCE)
        self->rest_id = g_timeout_add_once (REST_MS, measure, self);
    else
        measure (self);
}

GtkWidget *
memory_bar_new (MachineId machine)
{
    MemoryBar *self = g_object_new (memory_bar_get_type (), NULL);
    g_autofree char *name = g_strdup_printf (_ ("%s memory"), machine_get (machine)->name);

    self->machine = machine;
    gtk_label_set_text (self->name, machine_get (machine)->name);
    widget_set_accessible_name (self->bar, name);
    return GTK_WIDGET (self);
}

static void
clicked_cb (GtkWidget *self)
{
    gtk_widget_activate_action (self, "win.show-memory", NULL);
}

static void
memory_bar_dispose (GObject *object)
{
    g_clear_handle_id (&TILESPOOL_MEMORY_BAR (object)->rest_id, g_source_remove);
    g_clear_pointer (&TILESPOOL_MEMORY_BAR (object)->worker, worker_free);
    G_OBJECT_CLASS (memory_bar_parent_class)->dispose (object);
}

static void
memory_bar_class_init (MemoryBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

    G_OBJECT_CLASS (class)->dispose = memory_bar_dispose;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT;
    TILESPOOL_PANE_CLASS (class)->unhurried = TRUE;
    TILESPOOL_PANE_CLASS (class)->update = memory_bar_update;
    gtk_widget_class_set_template_from_resource (widget_class, UI_RESOURCE ("memory-bar.ui"));
    gtk_widget_class_bind_template_child (widget_class, MemoryBar, name);
    gtk_widget_class_bind_template_child (widget_class, MemoryBar, verdict);
    gtk_widget_class_bind_template_child (widget_class, MemoryBar, bar);
    gtk_widget_class_bind_template_child (widget_class, MemoryBar, detail);
    gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
memory_bar_init (MemoryBar *self)
{
    self->worker = worker_new (&budget_job_kind, self);
    gtk_widget_init_template (GTK_WIDGET (self));
}
