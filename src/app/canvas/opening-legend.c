#include "app/canvas/opening-legend.h"

#include "app/canvas/opening-marks.h"
#include "app/parts/worker.h"

#include <glib/gi18n-lib.h>

#define TOKEN_SIDE 18
#define SWATCH_WIDTH 24
#define MOST_TITLE_CHARACTERS 24

struct _OpeningLegend {
    Pane parent_instance;
    Worker *worker;
    OpeningOrder *order; /* or NULL */
    guint n_levels;      /* that it is for */
    gboolean is_wanted;
};

G_DEFINE_FINAL_TYPE (OpeningLegend, opening_legend, pane_get_type ())

static guint changed_signal;

typedef struct {
    Project *project;
    OpeningOrder *order;
} OrderJob;

static void
order_job_run (gpointer data)
{
    OrderJob *job = data;
    const Solver *solver = game_of (job->project->schema)->solver;

    job->order = solver->find_opening ? solver->find_opening (job->project) : NULL;
}

static void
order_job_free (gpointer data)
{
    OrderJob *job = data;

    project_free (job->project);
    g_clear_pointer (&job->order, opening_free);
    g_free (job);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer stage)
{
    opening_marks_draw_token (cr, GRAPHENE_POINT_INIT (width / 2.0, height / 2.0), TOKEN_SIDE,
                              GPOINTER_TO_UINT (stage));
}

/* The swatch has the stage's number, so the label leaves it out. */
static GtkWidget *
entry_new (const OpeningOrder *order, guint stage)
{
    g_autofree char *title = opening_dup_title (order, stage);
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_WIDTH,
                                      "content-height", TOKEN_SIDE, NULL);
    GtkWidget *entry = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE,
                                     "tooltip-text", title, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch,
                                    GUINT_TO_POINTER (stage), NULL);
    gtk_box_append (GTK_BOX (box), swatch);
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", opening_describe (order, stage),
                                  "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                  MOST_TITLE_CHARACTERS, NULL));
    widget_set_accessible_name (entry, title);
    return entry;
}

static GtkWidget *
entries_new (const OpeningOrder *order, guint n_levels)
{
    g_autoptr (Playlist) shut = opening_list_levels (order, n_levels, NEVER_OPENS);
    GtkFlowBox *entries =
        g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "column-spacing", 6,
                      "max-children-per-line", order->means->len + 1, NULL);

    for (guint stage = 1; stage <= order->means->len; stage++)
        gtk_flow_box_append (entries, entry_new (order, stage));
    if (shut->len > 0)
        gtk_flow_box_append (entries, entry_new (order, NEVER_OPENS));
    widget_set_accessible_name (entries, _ ("Order of Opening"));
    return GTK_WIDGET (entries);
}

static void
order_job_finish (gpointer owner, gpointer data)
{
    OpeningLegend *self = owner;
    OrderJob *job = data;

    if (!self->is_wanted || worker_has_waiting_job (self->worker))
        return;
    g_clear_pointer (&self->order, opening_free);
    self->order = g_steal_pointer (&job->order);
    self->n_levels = project_n_levels (job->project);
    adw_bin_set_child (ADW_BIN (self),
                       self->order
                           ? entries_new (self->order, self->n_levels)
                           : g_object_new (GTK_TYPE_LABEL, "label",
                                           _ ("The order is unknown until the errors are fixed"),
                                           "wrap", TRUE, NULL));
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
    g_signal_emit (self, changed_signal, 0);
}

const OpeningOrder *
opening_legend_order (OpeningLegend *self)
{
    return self->n_levels == project_n_levels (editor_project (pane_editor (self))) ? self->order
                                                                                    : NULL;
}

static void
opening_legend_update (Pane *pane, EditorChange change)
{
    OpeningLegend *self = TILESPOOL_OPENING_LEGEND (pane);
    Editor *editor = pane_editor (self);
    const gboolean was_wanted = self->is_wanted;

    self->is_wanted = editor_view (editor)->map && editor_view (editor)->opening;
    if (!self->is_wanted) {
        g_clear_pointer (&self->order, opening_free);
        gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    } else if (!was_wanted || change & CHANGE_PROJECT) {
        const OrderJob job = { project_copy (editor_project (editor)) };

        worker_submit (self->worker, g_memdup2 (&job, sizeof job));
    }
}

static void
opening_legend_dispose (GObject *object)
{
    g_clear_pointer (&TILESPOOL_OPENING_LEGEND (object)->worker, worker_free);
    g_clear_pointer (&TILESPOOL_OPENING_LEGEND (object)->order, opening_free);
    G_OBJECT_CLASS (opening_legend_parent_class)->dispose (object);
}

static void
opening_legend_class_init (OpeningLegendClass *class)
{
    G_OBJECT_CLASS (class)->dispose = opening_legend_dispose;
    TILESPOOL_PANE_CLASS (class)->watches = CHANGE_PROJECT | CHANGE_VIEW;
    TILESPOOL_PANE_CLASS (class)->update = opening_legend_update;
    changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
opening_legend_init (OpeningLegend *self)
{
    static const JobKind kind = { order_job_run, order_job_finish, order_job_free };

    self->worker = worker_new (&kind, self);
    gtk_widget_add_css_class (GTK_WIDGET (self), "legend");
}
